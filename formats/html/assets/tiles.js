// The board of a scene that has `play` (see pzl/scene.h): its tiles, and a cursor that the arrow keys move among them.

const play = JSON.parse(byId("game").dataset.play);
const stage = byId("stage");

// Of a cell, in the pictures' own units.
const SIDE = Number(stage.dataset.side);

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function draw(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

// `size` is a part of a cell's side. A long text is set smaller.
function drawText({ x, y }, text, size, attributes = {}) {
  const fitted = SIDE * Math.min(size, 1.4 / Array.from(text).length);
  return draw("text", { x, y, "font-size": fitted, class: "lettering", ...attributes }, text);
}

function middleOf(points) {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return { x, y };
}

// A cell or a polygon. `value` and `text` are what the checks see. Its `layer` lies over the picture.
class Tile {
  constructor(element) {
    this.element = element;
    this.picture = element.ownerSVGElement;
    this.points = Array.from(element.points, ({ x, y }) => [x, y]);
    Object.assign(this, middleOf(this.points));
    this.row = Number(element.dataset.row);
    this.column = Number(element.dataset.column);
    this.text = element.dataset.text ?? element.dataset.symbol ?? "";
    this.value = Number(this.text) || 0;
    this.layer = this.picture.querySelector(".over").appendChild(draw("g", {}));
  }

  is(kind) {
    return this.element.classList.contains(kind);
  }

  place() {
    const caption = this.picture.closest("figure").querySelector("figcaption")?.textContent;
    const place = this.element.dataset.row && phrase("place", this.row + 1, this.column + 1);
    return [caption, place, this.element.dataset.clues].filter(Boolean).join(", ");
  }

  description() {
    return `${this.place()}, ${this.text || phrase(this.is("block") ? "block" : "blank")}`;
  }

  outline() {
    return draw("polygon", { points: this.points.join(" ") });
  }
}

const tiles = Array.from(stage.querySelectorAll(".tile"), (element) => new Tile(element));
const tileOfElement = new Map(tiles.map((tile) => [tile.element, tile]));

// A picture has the texts of its cells already, but not those of polygons.
for (const tile of tiles.filter((each) => each.is("unlettered") && each.element.dataset.text)) {
  tile.layer.append(drawText(tile, tile.text, 0.45));
}

function tileUnder(event) {
  return tileOfElement.get(document.elementFromPoint(event.clientX, event.clientY));
}

// A finger that starts on such a tile drags it. Anywhere else it scrolls the page.
function dragsWhere(isDragged) {
  stage.addEventListener("touchstart", (event) => {
    const tile = event.touches.length === 1 && tileUnder(event.touches[0]);
    if (tile && isDragged(tile) && event.cancelable) event.preventDefault();
  });
}

// ---- The cursor. It goes among stops, which have a picture, x, y, outline() and description() as a tile does. ----

const pointer = { stop: null, ring: draw("g", { class: "ring" }) };

function pointAt(stop) {
  pointer.stop = stop;
  pointer.ring.replaceChildren(stop.outline());
  stop.picture.append(pointer.ring);
}

function onScreen(stop, frame = stop.picture.getScreenCTM()) {
  return new DOMPoint(stop.x, stop.y).matrixTransform(frame);
}

// The nearest stop in a direction, where straying from it counts for more than going far. The little that the middles
// of a row of triangles stray does not count.
function stopTowards(stops, [right, down]) {
  const STRAYING = 4;
  const slack = 0.3 * SIDE * pointer.stop.picture.getScreenCTM().a;
  const frames = new Map(Array.from(stage.querySelectorAll("svg"), (picture) => [picture, picture.getScreenCTM()]));
  const from = onScreen(pointer.stop);
  let best = { stop: pointer.stop, cost: Infinity };
  for (const stop of stops) {
    const { x, y } = onScreen(stop, frames.get(stop.picture));
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const cost = ahead + STRAYING * Math.max(0, Math.abs((x - from.x) * down + (y - from.y) * right) - slack);
    if (ahead > 1 && cost < best.cost) best = { stop, cost };
  }
  return best.stop;
}

function walk(stops, arrow) {
  pointAt(stopTowards(stops, ARROWS[arrow]));
  keepInView(pointer.ring);
  speak(pointer.stop.description());
}

// `action` returns false for a key that it has no use for.
function onKey(action) {
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    stage.classList.add("by-keys");
    if (action(event) !== false) event.preventDefault();
  });
}
stage.addEventListener("keyup", (event) => event.key === "Tab" && stage.classList.add("by-keys"));
addEventListener("pointerdown", () => stage.classList.remove("by-keys"));

// The Latin letter of a key, also while the keyboard is set to another script.
function letterOf(event) {
  return /^[!-~]$/.test(event.key) ? event.key.toUpperCase() : (/^Key(.)$/.exec(event.code)?.[1] ?? event.key);
}

// ---- The game ----

const praise = () => phrase(work.seen.size > 0 ? "solvedAfterLook" : "solved");

// The game has state, restore and verdict as for begin(), and isSolved() and answer().
function beginOnTiles(game) {
  begin({
    ...game,
    secrets: () => (game.isSolved() ? [] : ["solution"]),
    fill(attempt) {
      if (work.seen.size > 0) attempt.revealed = true;
      const keys = play.saves.split(".");
      const holder = keys.slice(0, -1).reduce((map, key) => (map[key] ??= {}), attempt);
      holder[keys.at(-1)] = game.answer();
    },
    // Someone who goes from button to button with Tab keeps their place.
    resume(byKey) {
      if (!byKey || !document.activeElement.matches("#game button")) stage.focus({ preventScroll: true });
    },
  });
}
