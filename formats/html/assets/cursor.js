// The cursor in a grid of words: where it goes, and how it is shown with its clue.

// In rem. A clue that does not fit the bar is set in the next of these, and scrolls only at the last.
const CLUE_SIZES = [1, 0.875, 0.75];

const cursor = { stop: null, isRebus: false, shownEntry: null, lit: new Map() };
const field = byId("pen");

// Touches only the elements that gain or lose the class, as a large grid is slow to restyle.
function light(name, elements) {
  const now = new Set(elements.filter(Boolean));
  for (const element of cursor.lit.get(name) ?? []) if (!now.has(element)) element.classList.remove(name);
  for (const element of now) element.classList.toggle(name, true);
  cursor.lit.set(name, now);
}

// Only a list that scrolls by itself is moved, never the page.
function scrollToItem(item) {
  const list = item.parentElement;
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - list.clientHeight / 3;
}

function showClue(entry) {
  const clue = byId("clue");
  cursor.shownEntry = entry;
  clue.replaceChildren(make("b", {}, entry.name()), " ", entry.item?.querySelector(".text").cloneNode(true) ?? "");
  for (const size of CLUE_SIZES) {
    clue.style.fontSize = `${size}rem`;
    if (clue.scrollHeight <= clue.clientHeight) break;
  }
}

function showCursor() {
  const { square, entry, index } = cursor.stop;
  const items = square.stops.map((stop) => stop.entry.item).filter(Boolean);
  light("current", [square.element]);
  light("in-entry", [entry.item, ...entry.squares.map((each) => each.element)]);
  light("crossing", items.filter((item) => item !== entry.item));
  field.style.setProperty("--row", square.row);
  field.style.setProperty("--column", square.column);
  byId("rebus").setAttribute("aria-pressed", String(cursor.isRebus));
  if (entry !== cursor.shownEntry) showClue(entry);
  const position = phrase("position", index + 1, entry.squares.length);
  field.setAttribute("aria-label", `${byId("clue").textContent}, ${position}, ${square.description()}`);
  items.forEach(scrollToItem);
}

function followCursor() {
  const { square, entry } = cursor.stop;
  keepInView(square.element, entry.squares[0].element, entry.squares.at(-1).element);
}

// ---- Moving ----

function neighbour(step) {
  return cursor.stop.entry.stops[cursor.stop.index + step];
}

// The cursor keeps its direction where it can, and then its entry.
function stopAt(square, isDown = cursor.stop.isDown) {
  const along = square.stops.filter((stop) => stop.isDown === isDown);
  return along.find((stop) => stop.entry === cursor.stop.entry) ?? along[0] ?? square.stops[0];
}

function firstGap(entry) {
  return entry.stops.find((stop) => stop.square.isMissing()) ?? entry.stops[0];
}

function turned() {
  const stops = cursor.stop.square.stops;
  return stops[(stops.indexOf(cursor.stop) + 1) % stops.length];
}

function inNextEntry(step) {
  const position = clued.indexOf(cursor.stop.entry);
  if (clued.length === 0) return cursor.stop;
  return firstGap(clued[position < 0 ? 0 : (position + step + clued.length) % clued.length]);
}

// Among clues, an arrow across the current entry first turns the cursor.
function towards(down, right) {
  const isDown = down !== 0;
  const along = stopAt(cursor.stop.square, isDown);
  if (clued.length > 0 && along.isDown === isDown && cursor.stop.isDown !== isDown) return along;
  let next = cursor.stop.square;
  do next = rows[next.row + down]?.[next.column + right];
  while (next && !next.isOpen);
  return next ? stopAt(next, isDown) : cursor.stop;
}
