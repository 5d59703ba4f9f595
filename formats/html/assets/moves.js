// The game of making `moves`, each of which carries the looks of some tiles round in cycles.

const undone = ({ back, cycles }) => ({ name: back, cycles: cycles.map((cycle) => [...cycle].reverse()) });
const moves = new Map();
for (const move of play.moves) {
  const pair = move.back ? [move, undone(move)] : [move];
  for (const each of pair) moves.set(each.name, each);
  byId("moves").append(make("span", { className: "pair" }, ...pair.map(moveButton)));
}

const firstLooks = tiles.map(({ element, text }) => ({
  fill: element.getAttribute("fill"),
  ink: element.dataset.ink,
  size: element.dataset.text ? 0.55 : 0.32,
  text,
}));

// The names of the player's moves.
let made = [];

function showAfter(sequence) {
  const looks = [...firstLooks];
  for (const cycle of sequence.flatMap((move) => move.cycles)) {
    const before = cycle.map((position) => looks[position]);
    cycle.forEach((position, index) => (looks[position] = before.at(index - 1)));
  }
  looks.forEach((look, position) => {
    const tile = tiles[position];
    if (look === tile.look || tile.is("void")) return;
    Object.assign(tile, { look, text: look.text, value: Number(look.text) || 0 });
    tile.element.setAttribute("fill", look.fill);
    tile.layer.replaceChildren(drawText(tile, look.text, look.size, { fill: look.ink }));
  });
}

// ---- The solution, which is shown on the board but leaves the player's moves as they are ----

function showSteps(isShown) {
  byId("stepThrough")?.setAttribute("aria-pressed", String(isShown));
  byId("stepper").replaceChildren();
  if (!isShown) return;
  const show = (count) => {
    showAfter(play.steps.slice(0, count));
    return play.steps[count - 1]?.name;
  };
  byId("stepper").append(makeStepper(play.steps.length, show));
}

byId("stepThrough")?.addEventListener("click", () => {
  if (byId("stepper").firstChild) restoreMoves(made);
  else showSteps(true);
  tell(byId("stepper").firstChild ? "" : movesVerdict());
});

// ---- Making moves ----

function restoreMoves(names) {
  made = names;
  showSteps(false);
  showAfter(made.map((name) => moves.get(name)));
  byId("made").textContent = made.length > 0 ? phrase("made", made.length, made.join(" ")) : "";
}

function movesVerdict() {
  return isSolved() ? phrase(made.length > 0 ? "solved" : "alreadySolved") : "";
}

function makeMoves(names) {
  change(() => restoreMoves([...made, ...names]));
  speak(names.join(" "));
}

// Pointing at a button shows which tiles it moves.
function moveButton(move) {
  const button = makeButton(move.name, null);
  const hint = (isOn) => move.cycles.flat().forEach((position) => tiles[position].element.classList.toggle("hinted", isOn));
  onTap(button, () => makeMoves([move.name]));
  button.addEventListener("pointerenter", () => hint(true));
  button.addEventListener("pointerleave", () => hint(false));
  return button;
}

// A word is a move's name, perhaps with a number of times before its prime, as in R2'.
function namesIn(word) {
  const [, base, times, prime] = /^(.*?)(\d{0,2})('?)$/.exec(word);
  if (moves.has(word)) return [word];
  return times && moves.has(base + prime) ? Array(Number(times)).fill(base + prime) : null;
}

byId("sequence").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  const words = event.target.value.replace(/[’′]/g, "'").split(/[\s,]+/).filter(Boolean);
  const unknown = words.find((word) => !namesIn(word));
  if (unknown) return tell(phrase("noSuchMove", unknown));
  makeMoves(words.flatMap(namesIn));
  event.target.value = "";
});

onKey((event) => {
  if (Object.hasOwn(ARROWS, event.key)) return walk(tiles.filter((tile) => !tile.is("void")), event.key);
  const named = (name) => play.moves.find((each) => each.name === name);
  const move = named(letterOf(event)) ?? named(letterOf(event).toLowerCase());
  return move ? makeMoves([(event.shiftKey && move.back) || move.name]) : false;
});

restoreMoves([]);
pointAt(tiles.find((tile) => !tile.is("void")));
beginOnTiles({ state: () => made, restore: restoreMoves, verdict: movesVerdict, answer: () => made.join(" ") });
