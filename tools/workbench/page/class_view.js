// From a teacher's word list to worksheets, keys and pages to mail.
import { button, card, element, field, filePicker, fill, hint, primary, row, table } from "./dom.js";
import { convert, offerFile } from "./download.js";
import { addList, addPuzzles } from "./library.js";
import { notify, runLong } from "./notices.js";
import { findingList, pictureOf } from "./reports.js";
import { whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const HANDOUTS = [
  { label: "Worksheets", format: "pdf", words: [] },
  { label: "Keys", format: "pdf", words: ["--key-only"] },
  { label: "Pages to mail", format: "html", words: ["--no-solution"], apart: true },
];

// What is typed here outlasts a reload.
function kept(tag, name, more = {}) {
  const oninput = (event) => localStorage.setItem(`class ${name}`, event.target.value);
  return element(tag, { name, value: localStorage.getItem(`class ${name}`) ?? "", oninput, ...more });
}

async function handOut(names, title, { label, format, words, apart }) {
  const writer = (await whatIsInstalled()).formats.find((each) => each.name === format);
  const { result, suffix } = await convert(names, writer, words, apart && names.length > 1);
  if (result.status === 0) offerFile(`${title} - ${say(label)}.${suffix}`, result);
  else notify(result.problem, "error");
}

export function classView(main, signal) {
  const typed = kept("textarea", "words", { rows: 8, placeholder: "cat, Mouser\ndog, Barker" });
  const [title, pupils] = [kept("input", "title", { type: "text" }), kept("textarea", "pupils", { rows: 4 })];
  const columns = ["answer-column", "clue-column", "sheet"].map((name) => element("input", { type: "text", name }));
  const [preview, made] = [element("div"), element("div")];
  const given = (inputs) => inputs.filter((input) => input.value).map((input) => `--${input.name}=${input.value}`);
  const make = primary(say("Make the crossword"), generate, { disabled: true });
  let list;

  async function showList(name = list) {
    list = name;
    const result = await runLong(say("Reading"), {
      words: ["dict", "match", "*", "--json", `--dict=${list}`, ...given(columns)],
    });
    make.disabled = result.lines.length === 0;
    fill(
      preview,
      element(
        "div",
        { className: "row", onchange: () => showList() },
        field(say("Column of the words"), columns[0]),
        field(say("Column of the clues"), columns[1]),
        field(say("Sheet"), columns[2]),
      ),
      hint(say("A heading, or a number from 1. Leave them empty if the list below is right.")),
      findingList(result.findings),
      table(
        [say("Word"), say("Clue")],
        result.lines.map((entry) => [entry.word, entry.clue ?? ""]),
      ),
    );
  }

  async function generate() {
    const roster = pupils.value.trim() && (await addList(`${say("Pupils")}.txt`, pupils.value));
    const words = [
      "generate",
      "crossword",
      `--words=${list}`,
      ...given([title, ...columns]),
      roster && `--roster=${roster}`,
    ];
    const result = await runLong(say("Making"), { words: words.filter(Boolean), trees: true });
    const name = title.value || say("Crossword");
    const names = await addPuzzles(name, result.puzzles);
    fill(
      made,
      findingList(result.findings),
      names.length > 0 && [
        row(HANDOUTS.map((handout) => button(say(handout.label), () => handOut(names, name, handout)))),
        hint(
          say("To mark the pupils' saved files, drop them on the first screen, tick them, and choose Mark attempts."),
        ),
        await pictureOf(names[0], { signal }),
      ],
    );
  }

  fill(
    main,
    element("h1", {}, say("A crossword for a class")),
    element(
      "div",
      { className: "split" },
      card(
        say("1. The words"),
        field(say("A word and its clue on each line, or cells copied from a spreadsheet"), typed),
        row(
          button(say("Read it"), async () => showList(await addList(`${say("Words")}.txt`, typed.value))),
          filePicker(say("Upload…"), async ([file]) => showList(await addList(file.name, file))),
        ),
        preview,
      ),
      card(
        say("2. The sheets"),
        field(say("Title"), title),
        field(say("Pupils, one on each line, if each is to have a different grid"), pupils),
        row(make),
        made,
      ),
    ),
  );
}
