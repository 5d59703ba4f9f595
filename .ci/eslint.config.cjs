// eslint's recommended rules, for the scripts of the HTML page and of the tools.
const fs = require("node:fs");
const path = require("node:path");
const js = require("@eslint/js");
const globals = require("globals");

const PAGE = path.join(__dirname, "../formats/html");
const read = (name) => fs.readFileSync(path.join(PAGE, name), "utf8");

// The build embeds the scripts in groups, and each kind of page joins some of those into one module.
const embedded = read("CMakeLists.txt").matchAll(/^embed\((\w+)_JS (.*)\)$/gm);
const GROUPS = Object.fromEntries(Array.from(embedded, ([, name, files]) => [name, files.split(" ")]));
const MODULES = [["WORDS"], ["TILES", "MARKS"], ["TILES", "MOVES"], ["TILES", "PIECES"]].map((names) =>
  ["PAGE", "GAME", ...names].flatMap((name) => GROUPS[name]),
);

// A script is checked in each module that has it, with the others after it for the names that they share. Only the
// messages about its own lines are kept, and a name is unused only if no module uses it.
const inItsModules = {
  preprocess(text, file) {
    const name = path.basename(file);
    const others = (module) => module.filter((other) => other !== name).map((other) => read(`assets/${other}`));
    return MODULES.filter((module) => module.includes(name)).map((module) => [text, ...others(module)].join("\n"));
  },
  postprocess(lists, file) {
    const lines = read(`assets/${path.basename(file)}`).split("\n").length;
    const isInAll = ({ message }) => lists.every((list) => list.some((other) => other.message === message));
    const counts = (found) => found.fatal || (found.line <= lines && (found.ruleId !== "no-unused-vars" || isInAll(found)));
    return lists.flat().filter(counts);
  },
};

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["formats/html/assets/*.js"], processor: inItsModules, rules: { "max-len": ["error", 120] } },
];
