// Runs other programs' crossword readers for formats.py and readers.py.
//
//     node peers.mjs describe|time PEER FORMAT HOME FOLDER [ROUNDS]
//
// HOME is the folder with node_modules, or the peer's own. `describe` prints a line of JSON for each file of FOLDER, in
// name order. `time` reads all of them ROUNDS times, and prints the CPU seconds of each round.
import fs from "node:fs";
import module from "node:module";
import path from "node:path";
import url from "node:url";
import vm from "node:vm";

const [action, peer, format, home, folder, rounds] = process.argv.slice(2);

function load(name) {
    return import(url.pathToFileURL(path.join(home, "node_modules", name, "dist/index.mjs")));
}

async function xwordParser() {
    const library = await load("@xwordly/xword-parser");
    const parse = {puz: library.parsePuz, ipuz: library.parseIpuz, jpz: library.parseJpz, xd: library.parseXd}[format];
    return {
        read: (bytes) => parse(format === "puz" ? bytes : bytes.toString()),
        describe(bytes) {
            const puzzle = library.parse(bytes, {filename: `puzzle.${format}`});
            return {
                grid: puzzle.grid.cells.map((row) => row.map((cell) => (cell.isBlack ? "#" : cell.solution ?? "?"))),
                clues: [...puzzle.clues.across, ...puzzle.clues.down].map((clue) => clue.text),
            };
        },
    };
}

async function xdTools() {
    const tools = await load("xd-crossword-tools");
    const parser = await load("xd-crossword-tools-parser");
    const toXd = {puz: tools.puzToXD, jpz: (bytes) => tools.jpzToXD(bytes.toString()), xd: String}[format];
    return {
        read: {
            puz: tools.puzDecode,
            jpz: toXd,
            xd: (bytes) => parser.xdToJSON(bytes.toString()),
            amuse: (bytes) => tools.amuseToXD({data: {attributes: {amuse_data: JSON.parse(bytes)}}}),
            uclick: (bytes) => tools.uclickXMLToXD(`<feed>${bytes}</feed>`), // it wants an element around the root
        }[format],
        describe(bytes) {
            const puzzle = parser.xdToJSON(toXd(bytes));
            if (!puzzle.report.success)
                throw new Error(puzzle.report.errors[0].message);
            const show = (tile) => (tile.type === "blank" ? "#" : tile.word ?? tile.letter ?? "?");
            return {
                grid: puzzle.tiles.map((row) => row.map(show)),
                clues: [...puzzle.clues.across, ...puzzle.clues.down].map((clue) => clue.body),
            };
        },
    };
}

async function jscrossword() {
    const {xw_read_cfp: read} = await import(url.pathToFileURL(path.join(home, "src/formats/cfp.js")));
    return {
        read,
        describe(bytes) {
            const {metadata, cells, clues} = read(bytes);
            const letters = cells.map((cell) => cell.solution ?? "#");
            return {
                grid: Array.from({length: metadata.height}, () => letters.splice(0, metadata.width)),
                clues: clues.flatMap((list) => list.clue.map((clue) => clue.text)),
            };
        },
    };
}

function bareJson() {
    return {read: (bytes) => JSON.parse(bytes.toString())};
}

function bareXml() {
    const {XMLParser} = module.createRequire(path.join(home, "/"))("fast-xml-parser");
    return {read: (bytes) => new XMLParser({ignoreAttributes: false}).parse(bytes.toString())};
}

// Exolve parses and draws in one go. These are the steps that parse, which need no browser.
function exolve() {
    Object.assign(globalThis, {
        window: {},
        document: {getElementsByTagName: () => []},
        navigator: {userAgent: ""},
        Option: class {
            style = {};
        },
    });
    vm.runInThisContext(fs.readFileSync(path.join(home, "exolve-m.js"), "utf8"));
    const {Exolve} = globalThis;
    Exolve.prototype.throwErr = (message) => {
        throw new Error(message);
    };
    Exolve.prototype.createPuzzle = function () {
        for (const step of ["parseOverall", "parseRelabel", "parseGrid", "markClueStartsUsingGrid", "parseClueLists",
                            "processClueChildren", "parseAlternatives"])
            this[step]();
    };
    const read = (bytes) => new Exolve(bytes.toString());
    return {
        read,
        describe(bytes) {
            const puzzle = read(bytes);
            const show = (cell) => (cell.isLight && !(cell.isDgmless && cell.solution === "1")
                ? puzzle.stateToDisplayChar(cell.solution) || "?" : "#");
            return {
                grid: puzzle.grid.map((row) => row.map(show)),
                clues: puzzle.allClueIndices.map((index) => puzzle.clues[index].clue),
            };
        },
    };
}

const readers = {"xword-parser": xwordParser, "xd-crossword-tools": xdTools, Exolve: exolve, jscrossword,
                 "JSON.parse": bareJson, "fast-xml-parser": bareXml};
const reader = await readers[peer]();
const files = fs.readdirSync(folder).sort().map((name) => path.join(folder, name));
const print = (value) => fs.writeSync(process.stdout.fd, `${JSON.stringify(value)}\n`);
console.log = console.warn = () => {};

if (action === "describe") {
    for (const file of files) {
        try {
            print(reader.describe(fs.readFileSync(file)));
        } catch (error) {
            print({error: error.message});
        }
    }
} else {
    for (let round = 0; round < Number(rounds); round++) {
        const before = process.cpuUsage();
        for (const file of files)
            reader.read(fs.readFileSync(file));
        const used = process.cpuUsage(before);
        print((used.user + used.system) / 1e6);
    }
}
