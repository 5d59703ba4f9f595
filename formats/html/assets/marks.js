// The game of filling spots: each is given one of the `choices`, or goes through the marks of a `cycle`.

const options = (play.choices ?? play.cycle).map(String);
const isWritten = Boolean(play.choices);
const spots = play.spots.map(spotNamed);
const sides = spots.filter((spot) => spot instanceof Side);
const stops = [...tiles.filter((tile) => !tile.is("void")), ...sides];

// A spot's `option` is a position in `options`, or EMPTY. Its `notes` are such positions too.
const EMPTY = -1;
for (const spot of spots) {
  Object.assign(spot, { option: EMPTY, notes: [], isSpot: true, value: 0, printed: spot.text });
  spot.layer.classList.add("mark");
}

// ---- Drawing ----

function starPoints({ x, y }, radius) {
  const CORNERS = 10;
  return Array.from({ length: CORNERS }, (_, corner) => {
    const reach = radius * (corner % 2 ? 0.46 : 1.15);
    const angle = (2 * Math.PI * corner) / CORNERS;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  }).join(" ");
}

function strokeThrough({ x, y }, across, down) {
  return `M${x - across} ${y - down}L${x + across} ${y + down}`;
}

function drawLine(spot) {
  const [across, down] = (spot.heading?.() ?? [1, 0]).map((reach) => (reach * SIDE) / 2);
  return draw("path", { class: "line", d: strokeThrough(spot, across, down) });
}

const SHAPES = {
  shade: (spot) => draw("g", { class: "shade" }, spot.outline()),
  line: drawLine,
  link: drawLine,
  dot: (spot, radius) => draw("circle", { cx: spot.x, cy: spot.y, r: radius * 0.3 }),
  disc: (spot, radius) => draw("circle", { cx: spot.x, cy: spot.y, r: radius }),
  ring: (spot, radius) => draw("circle", { class: "stroke", cx: spot.x, cy: spot.y, r: radius }),
  star: (spot, radius) => draw("polygon", { points: starPoints(spot, radius) }),
  cross: (spot, radius) => {
    const reach = radius * 0.55;
    return draw("path", { class: "stroke", d: strokeThrough(spot, reach, reach) + strokeThrough(spot, reach, -reach) });
  },
};

const isShape = (option) => !isWritten && Object.hasOwn(SHAPES, option);
const visible = (text) => text.replace(" ", "␣");

// Each choice has its own place among the notes.
function drawNote(spot, option) {
  const across = Math.ceil(Math.sqrt(options.length));
  const offset = (index) => ((index + 0.5) / across - 0.5) * SIDE * 0.9;
  const at = { x: spot.x + offset(option % across), y: spot.y + offset(Math.floor(option / across)) };
  return drawText(at, visible(options[option]), 0.85 / across);
}

function drawSpot(spot) {
  const option = options[spot.option];
  if (option === undefined) return spot.notes.map((note) => drawNote(spot, note));
  if (isShape(option)) return [SHAPES[option](spot, SIDE * (spot instanceof Side ? 0.18 : 0.34))];
  return [drawText(spot, visible(option), 0.62)];
}

function put(spot, option, notes = []) {
  if (option === spot.option && String(notes) === String(spot.notes)) return;
  const text = options[option] ?? spot.printed;
  Object.assign(spot, { option, notes, text: isShape(text) ? phrase(text) : text });
  spot.value = isWritten ? Number(text) || 0 : Number(option === 0);
  spot.layer.replaceChildren(...drawSpot(spot));
}

// ---- The work ----

// What is wrong however the puzzle goes on: a text twice, or too many marks.
function clashes() {
  return failing(["distinct", "most"]).flatMap((each) => {
    const twice = (spot) => spot.text && each.spots.some((other) => other !== spot && other.text === spot.text);
    const repeated = each.distinct ? each.spots.filter(twice) : [];
    return repeated.length > 0 ? repeated : marked(each.spots);
  });
}

const isFilled = () => !isWritten || spots.every((spot) => spot.option !== EMPTY);

function marksVerdict() {
  const clashing = new Set(clashes());
  for (const spot of spots) spot.layer.classList.toggle("clash", clashing.has(spot));
  if (!isFilled()) return clashing.size > 0 ? phrase("clash") : "";
  if (isSolved()) return praise();
  if (isWritten) return phrase(checks.length > 0 ? "flawed" : "full");
  return clashing.size > 0 ? phrase("clash") : "";
}

function cellsPicture() {
  const lines = [];
  for (const tile of tiles) {
    if (!tile.column) lines.push([]);
    lines.at(-1).push(tile);
  }
  const [unmarked, mark] = Array.from(play.symbols ?? ".#");
  const symbol = (tile) => {
    if (tile.is("block")) return "#";
    if (isWritten) return tile.text || ".";
    return tile.isSpot && tile.value ? mark : unmarked;
  };
  const gap = isWritten && options.some((option) => /^[ -~]{2,}$/.test(option)) ? " " : "";
  return lines.map((line) => line.map(symbol).join(gap)).join("\n");
}

function sidesPicture() {
  const rim = options[0] === "link" ? 0 : 1;
  const halves = (last) => 2 * (last + rim) + 1;
  const { row, column } = tiles.at(-1);
  const lines = Array.from({ length: halves(row) }, () => Array(halves(column)).fill("."));
  for (const side of marked(sides)) {
    const line = lines[side.down + rim];
    if (line?.[side.across + rim]) line[side.across + rim] = side.heading()[0] ? "-" : "|";
  }
  return lines.map((line) => line.join("")).join("\n");
}

const marksGame = {
  state: () => spots.map((spot) => (spot.notes.length > 0 ? spot.notes : spot.option)),
  empty: spots.map(() => EMPTY),
  restore(state) {
    state.forEach((held, index) => (Array.isArray(held) ? put(spots[index], EMPTY, held) : put(spots[index], held)));
  },
  isSolved: () => isFilled() && isSolved(),
  verdict: marksVerdict,
  answer: sides.length > 0 && !isWritten ? sidesPicture : cellsPicture,
};
