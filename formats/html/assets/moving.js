// Choosing moves: by their buttons, by their names, or by taking a tile to where one would carry it.

// A destination is a `move` and the tile that it carries `from` `to`. `pressed` is the tile under a pointer that
// is down, and `aimed` the destination that it was before that.
const picking = { from: null, destinations: [], pressed: null, aimed: null, hinted: null, dots: [] };

// Shows which tiles a move carries.
function hint(move) {
  if (move === picking.hinted) return;
  for (const [each, isOn] of [[picking.hinted, false], [move, true]]) {
    for (const position of each?.cycles.flat() ?? []) tiles[position].element.classList.toggle("hinted", isOn);
  }
  picking.hinted = move;
}

// ---- Tiles ----

// Of two moves that take it to one place, the one that disturbs less comes first.
function destinationsOf(tile) {
  const position = tiles.indexOf(tile);
  const destinations = Array.from(moves.values()).flatMap((move) => {
    const cycle = move.cycles.find((each) => each.includes(position));
    return cycle ? [{ move, to: tiles[cycle[(cycle.indexOf(position) + 1) % cycle.length]] }] : [];
  });
  return destinations.sort((one, other) => one.move.cycles.flat().length - other.move.cycles.flat().length);
}

function pick(tile) {
  for (const dot of picking.dots) dot.remove();
  const destinations = tile ? destinationsOf(tile) : [];
  const dots = destinations.map(({ to }) =>
    to.picture.appendChild(draw("circle", { class: "destination", cx: to.x, cy: to.y, r: SIDE * 0.3 })),
  );
  if (destinations.length > 0) dots.push(tile.picture.appendChild(draw("g", { class: "destination" }, tile.outline())));
  Object.assign(picking, { from: tile, destinations, dots });
  hint(null);
}

const destinationAt = (tile) => picking.destinations.find((destination) => destination.to === tile);

function choose(names) {
  pick(null);
  makeMoves(names);
}

// The destination that is nearest to the pointer, once that is nearer than where it came from.
function destinationNear(event) {
  const distance = (tile) => {
    const { x, y } = onScreen(tile);
    return Math.hypot(x - event.clientX, y - event.clientY);
  };
  const nearer = picking.destinations.filter((destination) => distance(destination.to) < distance(picking.from));
  return nearer.sort((one, other) => distance(one.to) - distance(other.to))[0];
}

stage.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  const tile = tileUnder(event);
  Object.assign(picking, { pressed: tile, aimed: destinationAt(tile) });
  pick(tile);
});

addEventListener("pointermove", (event) => picking.pressed && hint(destinationNear(event)?.move));

addEventListener("pointerup", (event) => {
  const { pressed, aimed } = picking;
  picking.pressed = null;
  const destination = pressed && (tileUnder(event) === pressed ? aimed : destinationNear(event));
  if (destination) choose([destination.move.name]);
});
addEventListener("pointercancel", () => (picking.pressed = null));
dragsWhere((tile) => destinationsOf(tile).length > 0);

// ---- Buttons and keys ----

function moveButton(name) {
  const button = makeButton(name, null);
  onTap(button, () => choose([name]));
  button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && hint(moves.get(name)));
  button.addEventListener("pointerleave", () => hint(null));
  return button;
}

for (const { name, back } of play.moves) {
  byId("moves").append(make("span", { className: "pair" }, ...[name, back].filter(Boolean).map(moveButton)));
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
  choose(words.flatMap(namesIn));
  event.target.value = "";
});

onKey((event) => {
  if (Object.hasOwn(ARROWS, event.key)) return walk(tiles.filter((tile) => !tile.is("void")), event.key);
  if (event.key === "Escape") return pick(null);
  if (event.key === "Enter" || event.key === " ") {
    const destination = destinationAt(pointer.stop);
    return destination ? choose([destination.move.name]) : pick(pointer.stop);
  }
  const move = moves.get(letterOf(event)) ?? moves.get(letterOf(event).toLowerCase());
  return move ? choose([(event.shiftKey && move.back) || move.name]) : false;
});

restoreMoves([]);
pointAt(tiles.find((tile) => !tile.is("void")));
beginOnTiles({
  state: () => made,
  restore: restoreMoves,
  isSolved,
  verdict: movesVerdict,
  answer: () => made.join(" "),
});
