// The game of making `moves`, each of which carries the looks of some tiles round in cycles.

const moves = new Map();
for (const { name, back, cycles } of play.moves) {
  moves.set(name, { name, back, cycles });
  if (back) moves.set(back, { name: back, back: name, cycles: cycles.map((cycle) => [...cycle].reverse()) });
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

const isStepping = () => Boolean(byId("stepper").firstChild);

function showSteps(isShown) {
  byId("stepThrough")?.setAttribute("aria-pressed", String(isShown));
  byId("stepper").replaceChildren();
  byId("moves").hidden = byId("sequence").hidden = isShown;
  if (!isShown) return;
  const show = (count) => {
    showAfter(play.steps.slice(0, count));
    return play.steps[count - 1]?.name;
  };
  byId("stepper").append(makeStepper(0, play.steps.length, show));
}

byId("stepThrough")?.addEventListener("click", () => {
  if (isStepping()) {
    restoreMoves(made);
  } else {
    noteSolutionSeen();
    showSteps(true);
    byId("stepper").querySelector("button:last-of-type").focus({ preventScroll: true });
  }
  showVerdict();
});

// ---- Making moves ----

function restoreMoves(names) {
  made = names;
  showSteps(false);
  showAfter(made.map((name) => moves.get(name)));
  byId("made").textContent = made.length > 0 ? phrase("made", made.length, made.join(" ")) : "";
}

function movesVerdict() {
  if (isStepping() || !isSolved()) return "";
  if (made.length > (play.longest ?? Infinity)) return phrase("roundabout");
  return made.length > 0 ? praise() : phrase("alreadySolved");
}

function makeMoves(names) {
  change(() => {
    const sequence = [...made];
    for (const name of names) {
      if (sequence.length > 0 && sequence.at(-1) === moves.get(name).back) sequence.pop();
      else sequence.push(name);
    }
    restoreMoves(sequence);
  });
  speak(names.join(" "));
}
