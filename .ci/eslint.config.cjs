// eslint's recommended rules, for the scripts of the HTML page and of the tools.
const fs = require("node:fs");
const path = require("node:path");
const js = require("@eslint/js");
const globals = require("globals");

const ASSETS = path.join(__dirname, "../formats/html/assets");
const GAME_SCRIPTS = ["squares.js", "typing.js", "progress.js", "game.js"];

// The page joins the game's scripts into one module, so each is checked with the others after it, for the names that
// they share. Only the messages about its own lines are kept.
const read = (name) => fs.readFileSync(path.join(ASSETS, name), "utf8");
const asOneModule = {
  preprocess(text, file) {
    const others = GAME_SCRIPTS.filter((name) => name !== path.basename(file));
    return [[text, ...others.map(read)].join("\n")];
  },
  postprocess([messages], file) {
    const lines = read(path.basename(file)).split("\n").length;
    return messages.filter((message) => message.line <= lines);
  },
};

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: GAME_SCRIPTS.map((name) => `formats/html/assets/${name}`), processor: asOneModule },
];
