// The game of laying `pieces` on `holes`: where they fit, and how they look.

const holes = new Map();
for (const hole of play.holes) {
  const tile = tiles[hole.cell];
  holes.set(String(inSpace(hole.at)), { kind: 0, form: 0, ...hole, tile, printed: tile.element.dataset.text ?? "" });
}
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
  const { kinds, forms } = poseOf(placement);
  const takes = (hole, index) => hole.form === (forms?.[index] ?? 0) && (!kinds || kinds[index].includes(hole.kind));
  if (!under.every((hole, index) => hole && !hole.covered && takes(hole, index))) return false;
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

function isPacked() {
  const isWanted = (piece) => play.snug && countLeft(piece) > 0 && fitsSomewhere(piece);
  return failing().length === 0 && pieces.every(({ least }, piece) => countLaid(piece) >= least && !isWanted(piece));
}

function piecesVerdict() {
  if (!isPacked()) return "";
  return laid.length > 0 ? praise() : phrase("alreadySolved");
}

// ---- Drawing ----

// Over each of the board's pictures, one group for the pieces and one for the shadow of the piece in the hand.
const layers = new Map(
  Array.from(stage.querySelectorAll("svg"), (picture) => {
    const [lying, shadow] = [draw("g", {}), draw("g", { class: "shadow" })];
    picture.querySelector(".over").append(lying, shadow);
    return [picture, { lying, shadow }];
  }),
);

const projectHole = (hole) => (hole.projected ??= project(inSpace(hole.at), hole.form));

// A solid is also seen as a whole, with its pieces in front of the shape that they are to make.
function addWhole() {
  const cells = Array.from(holes.values(), (hole) => ({ ...projectHole(hole), colour: "#ffffff" }));
  const { x, y, width, height } = boundsOf(cells);
  const [across, down] = ["--columns", "--rows"].map((name) => stage.style.getPropertyValue(name));
  const built = draw("g", {});
  const size = { viewBox: `${x - 2} ${y - 2} ${width + 4} ${height + 4}`, "aria-hidden": true };
  const style = `--across:${across};aspect-ratio:${across}/${down}`;
  const picture = draw("svg", { ...size, style }, draw("g", { class: "wanted" }, ...drawCells(cells)), built);
  stage.append(make("figure", { id: "whole" }, make("figcaption", {}, phrase("whole")), picture));
  return built;
}
const whole = isSolid ? addWhole() : null;

// `shadow` is where the piece in the hand would come to lie, if it fits there.
function showWhole(shadow = null) {
  const cellsOf = (placement) => {
    const look = { colour: pieces[placement.piece].colour, attributes: placement === shadow && { opacity: 0.7 } };
    return holesUnder(placement).map((hole) => ({ ...projectHole(hole), ...look }));
  };
  whole?.replaceChildren(...drawCells([...laid, shadow].filter(Boolean).flatMap(cellsOf)));
}

// In each layer the piece has its name in the first cell that has nothing else to say.
function drawLaid(placement) {
  const { name, colour } = pieces[placement.piece];
  const under = holesUnder(placement);
  const cells = under.map(({ tile }, index) => ({
    picture: tile.picture,
    faces: [tile],
    nearness: 0,
    colour,
    text: poseOf(placement).texts?.[index],
  }));
  for (const picture of new Set(cells.map((cell) => cell.picture))) {
    const patch = cells.filter((cell) => cell.picture === picture);
    const plain = patch.find((cell) => !cell.text);
    if (plain) plain.text = name;
    layers.get(picture).lying.append(...drawPatch(patch));
  }
}

function showLaid() {
  const cover = (hole, placement) => {
    hole.covered = placement;
    Object.assign(hole.tile, { value: placement ? 1 : 0, text: pieces[placement?.piece]?.name ?? hole.printed });
  };
  for (const hole of holes.values()) cover(hole, null);
  for (const placement of laid) holesUnder(placement).forEach((hole) => cover(hole, placement));
  for (const { lying } of layers.values()) lying.replaceChildren();
  laid.forEach(drawLaid);
  showWhole();
}

function projectPose(held) {
  const { cells, forms, texts } = poseOf(held);
  return cells.map((at, index) => ({
    ...project(at, forms?.[index]),
    colour: pieces[held.piece].colour,
    text: texts?.[index],
    attributes: { "data-cell": index },
  }));
}

// A piece by itself, in the middle of a square of this side.
function drawPose(held, side) {
  const cells = projectPose(held);
  const { x, y, width, height } = boundsOf(cells);
  const viewBox = `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`;
  return draw("svg", { viewBox, class: "pose", "aria-hidden": true }, ...(isSolid ? drawCells : drawPatch)(cells));
}

function placementsLaid() {
  return laid.map((each) => ({ piece: pieces[each.piece].name, cells: holesUnder(each).map((hole) => hole.at) }));
}
