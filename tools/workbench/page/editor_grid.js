// The editor's grid: drawing the scene, the cursor and the selection, and taking keys.
import { element, fill, update } from "./dom.js";
import { say } from "./words.js";

const FEW_WORDS = 10;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const letters = (text) => [...new Intl.Segmenter().segment(text)].map((part) => part.segment);

// It sends "move" when the cursor has moved or turned.
export class Grid extends EventTarget {
  cursor = 0;
  anchor = 0;
  down = false;
  #typed = new Map(); // letters that show before the server has answered
  #squares = [];

  constructor(draft) {
    super();
    this.draft = draft;
    this.input = element("input", {
      type: "text",
      className: "typing",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: false,
      "aria-label": say("The grid"),
      "aria-describedby": "grid-place",
      onkeydown: (event) => this.#press(event),
      onbeforeinput: (event) => this.#beforeInput(event),
      oncompositionupdate: (event) => this.#compose(event.data),
      oncompositionend: (event) => this.#compose("", event.data),
    });
    this.place = element("p", { id: "grid-place", className: "place", "aria-live": "polite" });
    this.board = element("div", {
      className: "board",
      "aria-hidden": "true",
      onpointerdown: (event) => this.#point(event, true),
      onpointermove: (event) => event.buttons && event.pointerType === "mouse" && this.#point(event, false),
      onmousedown: (event) => event.preventDefault(),
    });
    this.element = element("div", { className: "grid" }, this.board, this.input);
    draft.addEventListener("change", () => {
      if (!draft.busy) this.#typed.clear();
      this.draw();
    });
  }

  get columns() {
    return this.draft.grid.columns;
  }

  // The entry at the cursor, in the cursor's direction if there is one.
  get entry() {
    const through = this.draft.entries.filter((entry) => entry.cells.includes(this.cursor));
    return through.find((entry) => entry.entry.endsWith(this.down ? "d" : "a")) ?? through[0];
  }

  get hasSelection() {
    return this.anchor !== this.cursor;
  }

  #at(index) {
    return [Math.floor(index / this.columns), index % this.columns];
  }

  // A cell, and the selection, as edits name them.
  nameOf(index = this.cursor) {
    return this.#at(index)
      .map((number) => number + 1)
      .join(",");
  }

  get selection() {
    const [one, other] = [this.#at(this.anchor), this.#at(this.cursor)];
    const corner = (pick) => pick(one[0], other[0]) * this.columns + pick(one[1], other[1]);
    return [corner(Math.min), corner(Math.max)];
  }

  get selectionName() {
    return this.selection.map((index) => this.nameOf(index)).join(" ");
  }

  moveTo(index, { down = this.down, extend = false } = {}) {
    Object.assign(this, { cursor: index, anchor: extend ? this.anchor : index, down });
    this.draw();
    this.#squares[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    this.dispatchEvent(new Event("move"));
  }

  #neighbour([rows, columns]) {
    const [row, column] = this.#at(this.cursor).map((number, axis) => number + (axis ? columns : rows));
    const index = row * this.columns + column;
    return column >= 0 && column < this.columns && this.draft.grid.cells[index] ? index : this.cursor;
  }

  #along(sign) {
    return this.#neighbour(this.down ? [sign, 0] : [0, sign]);
  }

  #point(event, pressed) {
    const index = this.#squares.indexOf(document.elementFromPoint(event.clientX, event.clientY)?.closest(".square"));
    if (index < 0) return;
    this.input.focus({ preventScroll: true });
    const again = pressed && index === this.cursor && !this.hasSelection;
    if (pressed || index !== this.cursor)
      this.moveTo(index, { down: this.down !== again, extend: !pressed || event.shiftKey });
  }

  write(text) {
    this.#typed.set(this.cursor, text.toUpperCase());
    this.draft.type(`letter ${this.nameOf()} ${text}`);
  }

  toggleBlock() {
    this.draft.edit(`block ${this.nameOf()}`);
  }

  #type(text) {
    for (const letter of letters(text)) {
      const next = this.#along(1);
      if (letter === " ") {
        this.moveTo(this.cursor, { down: !this.down });
      } else if (letter === "." || letter === "#") {
        this.toggleBlock();
        this.moveTo(next);
      } else if (/[\p{L}\p{N}]/u.test(letter) && !this.draft.grid.cells[this.cursor].block) {
        this.write(letter);
        this.moveTo(this.draft.grid.cells[next].block ? this.cursor : next);
      }
    }
  }

  #erase(backwards) {
    if (this.hasSelection) return this.draft.edit(`clear ${this.selectionName}`);
    const isEmpty = () => !(this.#typed.get(this.cursor) ?? this.draft.grid.cells[this.cursor].text);
    if (backwards && isEmpty()) this.moveTo(this.#along(-1));
    if (!isEmpty()) this.write("");
    this.draw();
  }

  // An input method builds a syllable in steps, which show in the square until it is finished.
  #compose(unfinished, finished = "") {
    this.#typed.delete(this.cursor);
    if (unfinished) this.#typed.set(this.cursor, unfinished);
    this.#type(finished);
    this.draw();
  }

  #beforeInput(event) {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    this.input.value = "";
    if (event.inputType.startsWith("delete")) this.#erase(true);
    else this.#type(event.data ?? "");
  }

  #press(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const down = arrow[0] !== 0;
      const turning = down !== this.down && !event.shiftKey && !this.draft.grid.cells[this.cursor].block;
      this.moveTo(turning ? this.cursor : this.#neighbour(arrow), {
        down: event.shiftKey ? this.down : down,
        extend: event.shiftKey,
      });
    } else if (event.key === "Enter") {
      const entries = this.draft.entries.filter((entry) => entry.entry.endsWith(this.down ? "d" : "a"));
      const next = entries.at((entries.indexOf(this.entry) + (event.shiftKey ? -1 : 1)) % entries.length);
      if (next) this.moveTo(next.cells[0]);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      this.#erase(event.key === "Backspace");
    } else {
      return;
    }
    event.preventDefault();
  }

  // For each cell, the fewest words that any unfinished entry through it has left.
  #scarcity() {
    const fewest = new Map();
    for (const entry of this.draft.entries.filter((each) => each.letters.includes("."))) {
      for (const cell of entry.cells) fewest.set(cell, Math.min(fewest.get(cell) ?? Infinity, entry.candidates));
    }
    return fewest;
  }

  draw() {
    const cells = this.draft.grid?.cells;
    if (!cells) return;
    if (this.#squares.length !== cells.length) {
      this.cursor = this.anchor = 0;
      this.#squares = cells.map(() => element("div", {}, element("small"), element("span")));
      fill(this.board, this.#squares);
    }
    this.element.style.setProperty("--columns", this.columns);
    this.element.style.setProperty("--rows", cells.length / this.columns);
    const [first, last] = this.selection.map((index) => this.#at(index));
    const [entry, fewest] = [this.entry, this.#scarcity()];
    cells.forEach((cell, index) => {
      const text = this.#typed.get(index) ?? cell.text ?? "";
      const inside = this.#at(index).every((number, axis) => number >= first[axis] && number <= last[axis]);
      const states = {
        square: true,
        block: cell.block,
        void: cell.void,
        circle: cell.circle,
        long: text.length > 2,
        none: fewest.get(index) === 0,
        few: fewest.get(index) < FEW_WORDS,
        cursor: index === this.cursor,
        current: this.hasSelection ? inside : entry?.cells.includes(index),
      };
      const square = this.#squares[index];
      update(
        square,
        "className",
        [...Object.keys(states).filter((name) => states[name]), ...(cell.bars ?? [])].join(" "),
      );
      square.style.setProperty("--shade", cell.colour ?? "");
      update(square.firstChild, "textContent", cell.label ?? "");
      update(square.lastChild, "textContent", text);
    });
    this.place.textContent = entry ? `${entryName(entry)}  ${entry.letters}` : this.nameOf();
  }
}

export const entryName = ({ entry }) => say(entry.endsWith("a") ? "{0} across" : "{0} down", entry.slice(0, -1));
