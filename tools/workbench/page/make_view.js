// Generating a puzzle of any installed type, or starting an empty crossword.
import { card, element, field, fill, hint, primary, row } from "./dom.js";
import { optionForm, optionsFor } from "./forms.js";
import { addPuzzles } from "./library.js";
import { MOST_PUZZLES, notify, runLong } from "./notices.js";
import { findingList } from "./reports.js";
import { go, linkTo } from "./routes.js";
import { whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const HOST_OPTIONS = [
  { name: "puzzles", kind: "int", min: 1, max: MOST_PUZZLES, help: "how many to make (1)" },
  { name: "seed", kind: "text", help: "a whole number; the same one makes the same puzzle" },
];
const [USUAL_SIDE, LONGEST_SIDE] = [15, 40];

// A form checks its numbers, and takes Enter.
function form(onsubmit, label, ...children) {
  const submit = (event) => {
    event.preventDefault();
    return onsubmit();
  };
  return element("form", { onsubmit: submit }, children, row(primary(label, undefined, { type: "submit" })));
}

function emptyCrossword() {
  const side = (name) =>
    element("input", { type: "number", name, value: USUAL_SIDE, min: 2, max: LONGEST_SIDE, required: true });
  const [rows, columns] = [side("rows"), side("columns")];
  const start = async () => {
    const grid = `${".".repeat(columns.valueAsNumber)}\n`.repeat(rows.valueAsNumber);
    go("edit", (await addPuzzles(say("Crossword"), [{ pzl: 1, type: "crossword", grid }]))[0]);
  };
  return card(
    say("Build a crossword by hand"),
    form(start, say("Start from an empty grid"), row(field(say("Rows"), rows), field(say("Columns"), columns))),
  );
}

function generator(type) {
  const declared = optionsFor(type, "generate");
  // An option of every command, such as a limit on memory, matters least here, unless the plugin put it first.
  const general = declared.filter((option, index) => index > 0 && !option.commands);
  const options = optionForm([...declared.filter((option) => !general.includes(option)), ...HOST_OPTIONS, ...general]);
  const found = element("div");

  async function generate() {
    const result = await runLong(say("Making"), { words: ["generate", type.name, ...options.words()], trees: true });
    fill(found, findingList(result.findings));
    const names = await addPuzzles(result.puzzles[0]?.title ?? type.name, result.puzzles);
    if (names.length === 0) return;
    result.findings.slice(0, 3).forEach((finding) => notify(finding.message, finding.severity));
    if (names.length === 1) go("puzzle", names[0]);
    else go("files");
  }

  return card(type.name, hint(type.summary), form(generate, say("Make it"), options.element), found);
}

export async function makeView(main, signal, name) {
  const types = (await whatIsInstalled()).types.filter((type) => type.generates);
  types.sort((one, other) => one.name.localeCompare(other.name));
  const chosen = types.find((type) => type.name === name) ?? types[0];
  const links = types.map((type) => linkTo(type.name, "make", type.name));
  links[types.indexOf(chosen)]?.setAttribute("aria-current", "page");
  fill(
    main,
    element("h1", {}, say("Make a puzzle")),
    element("nav", { className: "chips", "aria-label": say("Type") }, links),
    chosen?.name === "crossword" && emptyCrossword(),
    chosen && generator(chosen),
  );
}
