// Drawing cells away from the board, as the scene's `view` says: a piece by itself, or a solid as a whole.

// Pieces have layers, which are 0 on a flat board.
const inSpace = ([row, column, layer = 0]) => [row, column, layer];
const plus = (at, shift) => at.map((coordinate, axis) => coordinate + shift[axis]);
const minus = (at, shift) => at.map((coordinate, axis) => coordinate - shift[axis]);

const HUNDREDTHS = 100;
const SQUARES = {
  axes: [[0, 100, 0], [100, 0, 0], [30, 30, -100]],
  forms: [{ at: [0, 0], polygons: [{ points: [0, 0, 100, 0, 100, 100, 0, 100] }] }],
};
const view = play.view ?? SQUARES;
const isSolid = play.holes[0].at.length > 2;

// A cell in the view: how near it is, and its faces, each with its corners and the light that falls on it.
function project(at, formIndex = 0) {
  const form = view.forms[formIndex];
  const way = minus(at, inSpace(form.at));
  const moved = (measure) => way.reduce((sum, steps, axis) => sum + steps * (view.axes[axis][measure] ?? 0), 0);
  const [right, down, nearer] = [0, 1, 2].map(moved);
  const faces = form.polygons.map(({ points, colour = "#ffffff" }) => ({
    light: colour,
    points: Array.from({ length: points.length / 2 }, (_, index) =>
      [points[2 * index] + right, points[2 * index + 1] + down].map((length) => (length * SIDE) / HUNDREDTHS),
    ),
  }));
  return { nearness: (form.nearness ?? 0) + nearer, faces };
}

function boundsOf(cells) {
  const points = cells.flatMap((cell) => cell.faces.flatMap((face) => face.points));
  const ends = (pick) => points.reduce((end, point) => end.map((length, axis) => pick(length, point[axis])));
  const [least, most] = [ends(Math.min), ends(Math.max)];
  return { x: least[0], y: least[1], width: most[0] - least[0], height: most[1] - least[1] };
}

// Both are "#rrggbb".
function inLight(colour, light) {
  const channel = (text, index) => parseInt(text.slice(index, index + 2), 16);
  return `rgb(${[1, 3, 5].map((index) => Math.round((channel(colour, index) * channel(light, index)) / 255))})`;
}

// From the back to the front. Each cell has a `colour`, and perhaps a `text`, and `attributes` for its element.
function drawCells(cells) {
  return [...cells].sort((one, other) => one.nearness - other.nearness).map(({ faces, colour, text, attributes }) => {
    const polygons = faces.map(({ points, light = "#ffffff" }) =>
      draw("polygon", { points: points.join(" "), fill: inLight(colour, light) }),
    );
    const lettering = text ? [drawText(middleOf(faces.flatMap((face) => face.points)), text, 0.45)] : [];
    return draw("g", { class: "cell", ...attributes }, ...polygons, ...lettering);
  });
}

// Every cell has a thick line around it, and the cells then cover all of that but the rim of the whole.
function drawPatch(cells) {
  const outlines = cells.map((cell) => `M${cell.faces[0].points.join("L")}Z`);
  return [draw("path", { class: "rim", d: outlines.join("") }), ...drawCells(cells)];
}
