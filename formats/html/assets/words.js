// The game of typing words: what the keys and the buttons do, and what is saved.

const pen = new Pen(field, {
  moved(stop, isFinal) {
    cursor.stop = stop;
    if (isFinal) startPen();
    showCursor();
    followCursor();
  },
  backspaced() {
    const { square } = cursor.stop;
    const isKept = !square.isInput || square.mark === "revealed";
    if (isKept || !square.text) select(neighbour(-1) ?? cursor.stop);
    erase();
  },
  spaced: () => select(turned()),
});

function startPen() {
  pen.settle();
  pen.start(cursor.stop.entry.stops.slice(cursor.stop.index), cursor.isRebus);
}

function select(stop, isRebus = false) {
  const isNewEntry = stop.entry !== cursor.stop.entry;
  Object.assign(cursor, { stop, isRebus });
  startPen();
  showCursor();
  followCursor();
  speak(isNewEntry ? field.getAttribute("aria-label") : stop.square.description());
}

// ---- Changing letters ----

function changeSquares(some, action) {
  change(() => some.forEach(action));
  startPen();
  showCursor();
}

const erase = () => changeSquares([cursor.stop.square], (square) => square.write(""));
const secretOf = (square) => `${square.row},${square.column}`;
const wasShown = (square) => work.seen.has(secretOf(square));

function reveal(some) {
  changeSquares(some, (square) => {
    square.reveal();
    if (square.mark === "revealed") work.seen.add(secretOf(square));
  });
}

function check() {
  const wrong = inputs.filter((square) => square.text && !square.isRight());
  const empty = inputs.filter((square) => square.isMissing());
  changeSquares(wrong, (square) => square.show(square.text, "wrong"));
  if (wrong.length + empty.length > 0) tell(phrase("checked", wrong.length, empty.length));
}

function toggleBlock() {
  if (!cursor.stop.square.is("blockable")) return;
  changeSquares([cursor.stop.square], (square) => square.write(square.isBlocked() ? "" : BLOCK));
  if (cursor.stop.square.isBlocked()) select(neighbour(1) ?? cursor.stop);
}

// The cursor leaves a rebus that has been typed, or the next letter would replace it.
function toggleRebus() {
  if (!cursor.isRebus) return select(cursor.stop, true);
  select(pen.written > 0 ? (neighbour(1) ?? inNextEntry(1)) : cursor.stop);
}

// ---- The work ----

function wordsVerdict() {
  for (const entry of clued) entry.item.classList.toggle("filled", !entry.squares.some((square) => square.isMissing()));
  if (inputs.some((square) => square.isMissing())) return "";
  if (!byId("check")) return byId("save") ? phrase("full") : "";
  if (!inputs.every((square) => square.isRight())) return phrase("flawed");
  const revealed = inputs.filter(wasShown).length;
  return revealed > 0 ? phrase("helped", revealed, inputs.length) : phrase("solved");
}

// A square in the picture that pzl/scene.h specifies for an attempt.
function pictureLetter(square) {
  if (!square.isOpen || square.isBlocked()) return square.is("void") ? "_" : "#";
  const first = lettersOf(square.text)[0] ?? ".";
  return square.text && "#._".includes(first) ? "?" : first;
}

function fillWords(attempt) {
  attempt.player = rows.map((row) => `${row.map(pictureLetter).join("")}\n`).join("");
  for (const square of squares.filter((each) => each.isOpen && each.text && !each.isBlocked())) {
    const cell = {};
    if (square.text !== pictureLetter(square)) cell.player = square.text;
    if (wasShown(square)) cell.marks = ["revealed"];
    if (Object.keys(cell).length > 0) (attempt.cells ??= []).push({ at: [square.row, square.column], ...cell });
  }
}

// ---- Keys, taps and buttons ----

const WORD_KEYS = {
  ArrowLeft: () => select(towards(0, -1)),
  ArrowRight: () => select(towards(0, 1)),
  ArrowUp: () => select(towards(-1, 0)),
  ArrowDown: () => select(towards(1, 0)),
  Home: () => select(cursor.stop.entry.stops[0]),
  End: () => select(cursor.stop.entry.stops.at(-1)),
  Enter: (step) => (cursor.isRebus ? toggleRebus() : select(inNextEntry(step))),
  Tab: (step) => select(inNextEntry(step)),
  " ": () => select(turned()),
  Delete: erase,
  Insert: toggleRebus,
  Escape: () => document.querySelector(".controls button").focus(),
};

field.addEventListener("keydown", (event) => {
  const isPlain = !event.isComposing && !event.ctrlKey && !event.altKey && !event.metaKey;
  if (!isPlain || !Object.hasOwn(WORD_KEYS, event.key)) return;
  const step = event.shiftKey ? -1 : 1;
  // Past the last clue, Tab leaves the grid.
  if (event.key === "Tab" && !clued[clued.indexOf(cursor.stop.entry) + step]) return;
  event.preventDefault();
  WORD_KEYS[event.key](step);
});

for (const square of squares.filter((each) => each.isOpen)) {
  const isAgain = () => square === cursor.stop.square && document.activeElement === field;
  onTap(square.element, () => select(isAgain() ? turned() : stopAt(square)));
}
for (const entry of clued) onTap(entry.item, () => select(firstGap(entry)));
onTap(byId("previous"), () => select(inNextEntry(-1)));
onTap(byId("next"), () => select(inNextEntry(1)));
onTap(byId("rebus"), toggleRebus);
onTap(byId("makeBlock"), toggleBlock);
onTap(byId("revealSquare"), () => reveal([cursor.stop.square]));
onTap(byId("revealEntry"), () => reveal(cursor.stop.entry.squares));
onTap(byId("revealAll"), () => confirm(phrase("confirmReveal")) && reveal(inputs));
onTap(byId("check"), check);

// Some phones lay their keyboard over the page and slide the page under the top of the screen.
function fitToViewport() {
  byId("prompt").style.top = `${visualViewport.offsetTop}px`;
}
visualViewport.addEventListener("scroll", fitToViewport);
visualViewport.addEventListener("resize", () => {
  fitToViewport();
  if (document.activeElement === field && visualViewport.scale === 1) followCursor();
});

const firstEntry = clued[0] ?? inputs[0].stops[0].entry;
cursor.stop = firstEntry.stops[0];
byId("prompt").hidden = clued.length === 0;

// With neither clues nor answers, two puzzles of one pattern differ only in their files' names.
const isAnonymous = !byId("check") && !clued.some((entry) => entry.item.querySelector(".text").textContent);
begin(
  {
    state: () => inputs.map((square) => (square.mark ? [square.text, square.mark] : square.text)),
    restore(state) {
      inputs.forEach((square, index) => {
        const [text, mark = ""] = [state[index]].flat();
        square.show(text, mark);
      });
      showCursor();
    },
    empty: inputs.map(() => ""),
    secrets: () => inputs.filter((square) => !square.isRight()).map(secretOf),
    verdict: wordsVerdict,
    fill: fillWords,
    resume() {
      startPen();
      field.focus({ preventScroll: true });
    },
  },
  isAnonymous ? location.pathname : "",
);
cursor.stop = firstGap(firstEntry);
startPen();
showCursor();
