// Asks the npm package `cubing` about a shipped twisty puzzle, for cube.py.
//
//     node cubing.mjs HOME PUZZLE
//
// HOME is the folder with node_modules. Each line of standard input is moves, and is answered with whether they leave
// the puzzle solved, however it is held.
import fs from "node:fs";
import path from "node:path";
import url from "node:url";

const [home, name] = process.argv.slice(2);
const entry = path.join(home, "node_modules/cubing/dist/lib/cubing/puzzles/index.js");
const puzzle = await (await import(url.pathToFileURL(entry))).puzzles[name].kpuzzle();
const rotations = {pyraminx: ["Uv", "Rv"], skewb: ["x", "y"], megaminx: ["Uv", "Fv"]}[name];

// The turn of a centre of one colour does not show.
function look(pattern) {
    const orbits = Object.entries(pattern.patternData);
    return JSON.stringify(orbits.map(([orbit, data]) => [data.pieces, orbit === "CENTERS" ? [] : data.orientation]));
}

const solved = new Map([[look(puzzle.defaultPattern()), puzzle.defaultPattern()]]);
for (const pattern of solved.values()) {
    for (const turned of rotations.map((rotation) => pattern.applyMove(rotation))) {
        if (!solved.has(look(turned))) solved.set(look(turned), turned);
    }
}
for (const moves of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    console.log(solved.has(look(puzzle.defaultPattern().applyAlg(moves))));
}
