// A grid of words as the page's markup states it: squares, and the entries that run through them.

// What a player writes in a square that may be made a block.
const BLOCK = "#";

const segmenter = Intl.Segmenter ? new Intl.Segmenter() : null;

// A letter is a grapheme, so a Hangul syllable or an accented letter fills one square.
function lettersOf(text) {
  if (text.length <= 1) return Array.from(text.normalize("NFC"));
  const composed = text.normalize("NFC");
  return segmenter ? Array.from(segmenter.segment(composed), (part) => part.segment) : Array.from(composed);
}

// A letter whose capital is two letters, like the sharp s, stays as it is.
function capital(letter) {
  const upper = letter.toUpperCase();
  return lettersOf(upper).length === 1 ? upper : letter;
}

class Square {
  constructor(element, row, column) {
    this.element = element;
    this.row = row;
    this.column = column;
    this.label = element.querySelector(".label")?.textContent ?? "";
    this.isOpen = !this.is("block") && !this.is("void");
    this.isInput = this.is("input");
    this.answers = JSON.parse(element.dataset.answers ?? "null");
    this.stops = [];
    this.text = element.querySelector(".letter").textContent;
    this.mark = "";
    this.draw();
  }

  is(kind) {
    return this.element.classList.contains(kind);
  }

  isBlocked() {
    return this.text === BLOCK && this.is("blockable");
  }

  draw() {
    const letter = this.element.querySelector(".letter");
    const count = lettersOf(this.text).length;
    letter.textContent = this.text;
    letter.style.setProperty("--letters", count > 1 ? count : "");
    this.element.dataset.mark = this.mark;
    this.element.classList.toggle("blocked", this.isBlocked());
    this.element.setAttribute("aria-label", this.description());
  }

  // The mark is "", "wrong" or "revealed".
  show(text, mark) {
    if (text === this.text && mark === this.mark) return;
    Object.assign(this, { text, mark });
    this.draw();
  }

  // What the puzzle gives, and what has been revealed, cannot be typed over.
  write(typed) {
    const text = typed === "." && this.is("blockable") ? BLOCK : typed;
    if (this.isInput && this.mark !== "revealed" && text !== this.text) this.show(text, "");
  }

  // The answer of a hidden block is "".
  reveal() {
    if (!this.answers) return;
    const answer = this.answers[0] || (this.is("blockable") ? BLOCK : "");
    if (this.text !== answer) this.show(answer, "revealed");
  }

  // As in other solving programs, the first letter of a rebus will do.
  isRight() {
    const typed = this.isBlocked() ? "" : this.text.toUpperCase();
    const fits = (answer) => typed === answer.toUpperCase() || typed === lettersOf(answer.toUpperCase())[0];
    return !this.answers || this.answers.some(fits);
  }

  isMissing() {
    return this.isInput && !this.text && this.answers?.[0] !== "";
  }

  description() {
    const content = this.isOpen && !this.isBlocked() ? this.text || phrase("blank") : phrase("block");
    const traits = ["circle", "shaded"].filter((trait) => this.is(trait)).concat(this.mark || []);
    const parts = [phrase("place", this.row + 1, this.column + 1), this.label, content];
    return parts.concat(traits.map((trait) => phrase(trait))).filter(Boolean).join(", ");
  }
}

const rows = Array.from(document.querySelectorAll("#game [role=row]"), (element, row) =>
  Array.from(element.children, (cell, column) => new Square(cell, row, column)),
);
const squares = rows.flat();
const inputs = squares.filter((square) => square.isInput);

function runsDownAt(path, index) {
  const { row, column } = path[index];
  const touches = (other) => other && Math.abs(other.row - row) + Math.abs(other.column - column) === 1;
  return [path[index - 1], path[index + 1]].find(touches)?.column === column;
}

// Squares that are typed in one after the other. `item` is the clue's element, if there is one. A linked entry may turn
// corners and come to a square twice, so the cursor is not on a square but on a stop: one place in one entry.
class Entry {
  constructor(path, item = null) {
    this.squares = path;
    this.item = item;
    this.stops = path.map((square, index) => ({ entry: this, square, index, isDown: runsDownAt(path, index) }));
    for (const stop of this.stops) stop.square.stops.push(stop);
  }

  // A label such as "5, 12 Down" or "5/3A" has its direction already.
  name() {
    const label = this.item?.querySelector(".label").textContent ?? "";
    const heading = this.item?.closest("section").querySelector("h2")?.textContent ?? "";
    const hasDirection = /\d.*\p{L}$/u.test(label) || label.toLowerCase().includes(heading.toLowerCase());
    return hasDirection ? label : phrase("entry", label, heading).trim();
  }
}

function cluedEntries() {
  return Array.from(document.querySelectorAll("#lists [data-cells]")).flatMap((item) => {
    const path = JSON.parse(item.dataset.cells).map((index) => squares[index]);
    const open = path.filter((square) => square?.isOpen);
    return open.length > 0 ? [new Entry(open, item)] : [];
  });
}

// Runs of open squares that no clue covers can be typed along too. That is all there is in a grid without clues.
// Among clues a thick line ends a run; without any, it may as well be the edge of a box.
function addUncluedEntries(lines, isDown) {
  const endsRun = (square) => clued.length > 0 && square.is(isDown ? "thick-bottom" : "thick-right");
  for (const line of lines) {
    let run = [];
    for (const square of [...line, null]) {
      const isFree = square?.isOpen && !square.stops.some((stop) => stop.isDown === isDown);
      if (isFree) run.push(square);
      if (isFree && !endsRun(square)) continue;
      if (run.length > 1) new Entry(run);
      run = [];
    }
  }
}

const clued = cluedEntries();
addUncluedEntries(rows, false);
addUncluedEntries(rows[0].map((_, column) => rows.map((row) => row[column])), true);
for (const square of squares) if (square.isOpen && square.stops.length === 0) new Entry([square]);
