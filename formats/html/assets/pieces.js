// The game of laying `pieces` on `holes`: where they fit, and how they look.

// Pieces have layers, which are 0 on a flat board.
const inSpace = ([row, column, layer = 0]) => [row, column, layer];
const plus = (at, shift) => at.map((coordinate, axis) => coordinate + shift[axis]);
const minus = (at, shift) => at.map((coordinate, axis) => coordinate - shift[axis]);

const holes = new Map(play.holes.map((hole) => [String(inSpace(hole.at)), { ...hole, tile: tiles[hole.cell] }]));
const holeOfTile = new Map(Array.from(holes.values(), (hole) => [hole.tile, hole]));
const pieces = play.pieces.map((piece) => ({
  least: 0,
  most: Infinity,
  ...piece,
  poses: piece.poses.map((pose) => ({ ...pose, cells: pose.cells.map(inSpace) })),
}));

// Each is {piece, pose, shift}: positions in `pieces` and its `poses`, and what is added to the pose's coordinates.
let laid = [];

const poseOf = ({ piece, pose }) => pieces[piece].poses[pose];
const holesUnder = (placement) => poseOf(placement).cells.map((at) => holes.get(String(plus(at, placement.shift))));
const countLaid = (piece) => laid.filter((placement) => placement.piece === piece).length;
const countLeft = (piece) => pieces[piece].most - countLaid(piece);

const STEPS = [[-1, 0, 0], [0, 1, 0], [1, 0, 0], [0, -1, 0], [0, 0, -1], [0, 0, 1]];

function fits(placement) {
  const under = holesUnder(placement);
  const { kinds } = poseOf(placement);
  if (!under.every((hole, index) => hole && !hole.covered && (!kinds || kinds[index].includes(hole.kind ?? 0)))) return false;
  const neighbours = (hole) => STEPS.map((step) => holes.get(String(plus(inSpace(hole.at), step))));
  return !play.snug || under.flatMap(neighbours).every((hole) => !hole || under.includes(hole));
}

// The placement that has a pose's cell on a hole.
function placementOn(hole, { piece, pose }, cell) {
  return { piece, pose, shift: minus(inSpace(hole.at), poseOf({ piece, pose }).cells[cell]) };
}

function fitsSomewhere(piece) {
  const open = Array.from(holes.values()).filter((hole) => !hole.covered);
  return pieces[piece].poses.some((_, pose) => open.some((hole) => fits(placementOn(hole, { piece, pose }, 0))));
}

function piecesVerdict() {
  const isDone = (piece, index) => countLaid(index) >= piece.least && !(play.snug && countLeft(index) > 0 && fitsSomewhere(index));
  return failing().length === 0 && pieces.every(isDone) ? phrase("solved") : "";
}

// ---- Drawing ----

// A square with a thick line on each side that the piece does not go on from.
function drawCell({ x, y }, at, cells, colour) {
  const half = SIDE / 2;
  const corners = [[-half, -half], [half, -half], [half, half], [-half, half]].map(([right, down]) => [x + right, y + down]);
  const isRim = (side) => !cells.has(String(plus(at, STEPS[side])));
  const rim = [0, 1, 2, 3].filter(isRim).map((side) => `M${corners[side]}L${corners[(side + 1) % 4]}`);
  return [draw("polygon", { class: "cell", points: corners.join(" "), fill: colour }), draw("path", { class: "rim", d: rim.join("") })];
}

function drawLaid(placement) {
  const { name, colour } = pieces[placement.piece];
  const { cells } = poseOf(placement);
  const own = new Set(cells.map(String));
  holesUnder(placement).forEach((hole, index) => {
    hole.covered = placement;
    Object.assign(hole.tile, { value: 1, text: name });
    hole.tile.layer.append(...drawCell(hole.tile, cells[index], own, colour));
    const isFirstInLayer = cells.findIndex((at) => at[2] === cells[index][2]) === index;
    if (isFirstInLayer) hole.tile.layer.append(drawText(hole.tile, name, 0.45));
  });
}

function showLaid() {
  for (const hole of holes.values()) {
    hole.covered = null;
    Object.assign(hole.tile, { value: 0, text: "" });
    hole.tile.layer.replaceChildren();
  }
  laid.forEach(drawLaid);
}

// A piece by itself, with its layers side by side. `side` is a cell's size on the screen.
function drawPose(held, side) {
  const { cells } = poseOf(held);
  const [height, width, depth] = [0, 1, 2].map((axis) => Math.max(...cells.map((at) => at[axis])) + 1);
  const across = depth * (width + 0.5) - 0.5;
  const own = new Set(cells.map(String));
  const frames = Array.from({ length: depth > 1 ? depth : 0 }, (_, layer) =>
    draw("rect", { class: "frame", x: layer * (width + 0.5) * SIDE, width: width * SIDE, height: height * SIDE }),
  );
  const squares = cells.map((at, index) => {
    const centre = { x: (at[2] * (width + 0.5) + at[1] + 0.5) * SIDE, y: (at[0] + 0.5) * SIDE };
    return draw("g", { "data-cell": index }, ...drawCell(centre, at, own, pieces[held.piece].colour));
  });
  const size = { width: across * side, height: height * side, viewBox: `0 0 ${across * SIDE} ${height * SIDE}` };
  return draw("svg", { ...size, class: "pose", "aria-hidden": true }, ...frames, ...squares);
}

function placementsLaid() {
  return laid.map((each) => ({ piece: pieces[each.piece].name, cells: holesUnder(each).map((hole) => hole.at) }));
}
