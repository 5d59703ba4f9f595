// Telling from the rules alone whether a puzzle is solved: the `checks` of pzl/scene.h.

// From a cell's centre to the middle of each side, in half cells.
const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };

// The line between two cells, or along the rim. `across` and `down` are in half cells.
class Side {
  constructor(tile, name, across, down) {
    const [right, below] = SIDES[name];
    Object.assign(this, { tile, name, across, down, picture: tile.picture, value: 0, text: "" });
    this.x = tile.x + (right * SIDE) / 2;
    this.y = tile.y + (below * SIDE) / 2;
    this.reach = [Math.abs(below), Math.abs(right)];
    this.layer = tile.layer.parentNode.appendChild(draw("g", {}));
  }

  // The way that its mark runs: along it, or for a link across it.
  heading() {
    return play.cycle?.[0] === "link" ? [...this.reach].reverse() : this.reach;
  }

  ends() {
    const [right, below] = this.heading();
    return [-1, 1].map((way) => `${this.across + way * right} ${this.down + way * below}`);
  }

  description() {
    return `${this.tile.place()}, ${phrase(this.name)}, ${this.text || phrase("blank")}`;
  }

  outline() {
    const [width, height] = this.reach.map((reach) => SIDE * (reach ? 0.9 : 0.36));
    return draw("rect", { x: this.x - width / 2, y: this.y - height / 2, width, height, rx: SIDE / 8 });
  }
}

const pictures = Array.from(stage.querySelectorAll("svg"));
const placeKey = (picture, across, down) => `${pictures.indexOf(picture)} ${across} ${down}`;

// The tiles and the sides that have been named, by their places in half cells.
const placed = new Map(tiles.map((tile) => [placeKey(tile.picture, 2 * tile.column, 2 * tile.row), tile]));

function beside(tile, name, halves) {
  const [right, below] = SIDES[name];
  return placed.get(placeKey(tile.picture, 2 * tile.column + halves * right, 2 * tile.row + halves * below));
}

// A side has two names, and is one spot under both.
function spotNamed(text) {
  const [position, name] = String(text).split(" ");
  const tile = tiles[position];
  if (!name) return tile;
  const [across, down] = [2 * tile.column + SIDES[name][0], 2 * tile.row + SIDES[name][1]];
  if (!beside(tile, name, 1)) placed.set(placeKey(tile.picture, across, down), new Side(tile, name, across, down));
  return beside(tile, name, 1);
}

function groupsOf(spots, neighboursOf) {
  const left = new Set(spots);
  const groups = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) group.push(...neighboursOf(member).filter((other) => left.delete(other)));
    groups.push(group);
  }
  return groups;
}

const areasOf = (cells) => groupsOf(cells, (tile) => Object.keys(SIDES).map((name) => beside(tile, name, 2)));
const marked = (spots) => spots.filter((spot) => spot.value);
const sumOf = (spots) => spots.reduce((sum, spot) => sum + spot.value, 0);
const textsOf = (spots) => spots.map((spot) => spot.text);

function runsOf(spots) {
  const marks = spots.map((spot) => (spot.value ? "#" : " ")).join("");
  return marks.split(" ").map((run) => run.length).filter(Boolean);
}

function isOneLoop(sides) {
  const meeting = new Map();
  for (const side of sides) for (const end of side.ends()) meeting.set(end, [...(meeting.get(end) ?? []), side]);
  const loops = groupsOf(sides, (side) => side.ends().flatMap((end) => meeting.get(end)));
  return loops.length === 1 && Array.from(meeting.values()).every((some) => some.length === 2);
}

function areIslands(cells, islands) {
  const sizes = new Map(islands.map(([position, size]) => [tiles[position], size]));
  const areas = areasOf(cells.filter((tile) => !tile.value || sizes.has(tile)));
  return areas.every((area) => {
    const clues = area.filter((tile) => sizes.has(tile));
    return clues.length === 1 && (sizes.get(clues[0]) ?? area.length) === area.length;
  });
}

// FNV-1a, as in pzl/hash.h.
function digestOf(text) {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(step, 0xcbf29ce484222325n).toString(16).padStart(16, "0");
}

const TESTS = {
  least: (spots, least) => sumOf(spots) >= least,
  most: (spots, most) => sumOf(spots) <= most,
  distinct: (spots) => new Set(textsOf(spots).filter(Boolean)).size === textsOf(spots).filter(Boolean).length,
  alike: (spots) => new Set(textsOf(spots)).size <= 1,
  texts: (spots, texts) => spots.every((spot, index) => spot.text === String(texts[index])),
  digest: (spots, digest) => digestOf(textsOf(spots).join("")) === digest,
  runs: (spots, runs) => String(runsOf(spots)) === String(runs.filter(Boolean)),
  joined: (spots) => areasOf(marked(spots)).length <= 1,
  loop: (spots) => isOneLoop(marked(spots)),
  islands: areIslands,
};

const checks = (play.checks ?? []).map((each) => ({ ...each, spots: each.spots.map(spotNamed) }));

// The checks that fail one of these tests.
function failing(names = Object.keys(TESTS)) {
  const fails = (each, name) => name in each && each[name] !== false && !TESTS[name](each.spots, each[name]);
  return checks.filter((each) => names.some((name) => fails(each, name)));
}

const isSolved = () => checks.length > 0 && failing().length === 0;
