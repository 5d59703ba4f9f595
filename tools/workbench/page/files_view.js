// The first screen: taking puzzles in, and the list of them.
import { openComparison, openMarking } from "./comparing.js";
import { button, card, checkbox, element, filePicker, fill, hint, menu, primary, row, table } from "./dom.js";
import { offerFile, openDownload } from "./download.js";
import { droppedFiles, takeFiles, takeText } from "./intake.js";
import { addPuzzles, announce, onChangeElsewhere, stemOf, storedPuzzles } from "./library.js";
import { runLong } from "./notices.js";
import { findingList, verdictOf } from "./reports.js";
import { go, linkTo } from "./routes.js";
import { removeFile, whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const EXAMPLE = {
  type: "crossword",
  title: "An example",
  grid: "CAT\nA#O\nBOW\n",
  clues: { across: { 1: "Mouser", 3: "Ribbon knot" }, down: { 1: "Taxi", 2: "Pull behind" } },
};

const badness = (report) => (report.ok ? 0 : 1000) + report.findings.length;
const COLUMNS = [
  { heading: "Name", key: (entry) => entry.name, cell: (entry) => linkTo(stemOf(entry.name), "puzzle", entry.name) },
  { heading: "Title", key: (entry) => entry.report.title ?? "" },
  { heading: "Type", key: (entry) => entry.report.type ?? "" },
  { heading: "Verdict", key: (entry) => badness(entry.report), cell: (entry) => verdictOf(entry.report) },
  { heading: "Changed", key: (entry) => entry.changed, cell: (entry) => dateOf(entry.changed) },
];
const dateOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

const waysToStart = () =>
  element(
    "div",
    { className: "options" },
    card(linkTo(say("Build a crossword by hand"), "make", "crossword"), hint(say("With words that fit, and filling."))),
    card(linkTo(say("A crossword for a class"), "class"), hint(say("From your word list to worksheets and keys."))),
    card(linkTo(say("Make a puzzle"), "make", "sudoku"), hint(say("Sudoku, cubes, packings and more."))),
  );

class PuzzleList {
  element = element("div");
  entries = [];
  ticked = new Set();
  order = { column: COLUMNS.at(-1), sign: -1 };

  async load() {
    const files = await storedPuzzles();
    const words = ["verify", "--duplicates", ...files.map((file) => file.name)];
    const result = files.length ? await runLong(say("Checking"), { words }) : { reports: [] };
    const reports = new Map(result.reports.map((report) => [report.file, report]));
    const unchecked = { ok: false, findings: [{ severity: "error" }] };
    this.entries = files.map((file) => ({ ...file, report: reports.get(file.name) ?? unchecked }));
    this.draw();
  }

  heading(column) {
    const { column: current, sign } = this.order;
    return button(
      `${say(column.heading)}${column === current ? ` ${sign > 0 ? "↑" : "↓"}` : ""}`,
      () => {
        this.order = { column, sign: column === current ? -sign : 1 };
        this.draw();
        this.element.querySelectorAll("th button")[COLUMNS.indexOf(column)].focus();
      },
      { className: "link" },
    );
  }

  // With nothing ticked, an action is for all.
  actions() {
    const ticked = this.entries.filter((entry) => this.ticked.has(entry.name));
    const chosen = ticked.length ? ticked : this.entries;
    const names = chosen.map((entry) => entry.name);
    const remove = async () => {
      for (const name of names) await removeFile(name);
      announce();
      await this.load();
    };
    const catalogue = async () =>
      offerFile(
        "puzzles.csv",
        await runLong(say("Checking"), { words: ["verify", "--duplicates", "--to=csv", ...names] }),
      );
    return [
      button(ticked.length ? say("Download…") : say("Download all…"), () =>
        openDownload(
          names,
          chosen.map((entry) => entry.report.type),
        ),
      ),
      button(say("Compare"), () => openComparison(names), { disabled: ticked.length !== 2 }),
      button(
        say("Mark attempts"),
        () =>
          openMarking(
            names,
            this.entries.map((entry) => entry.name),
          ),
        { disabled: !ticked.length },
      ),
      button(say("Download the table"), catalogue),
      button(say("Remove"), remove, { disabled: !ticked.length }),
    ];
  }

  draw() {
    const { column, sign } = this.order;
    const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
    this.entries.sort((one, other) => sign * collator.compare(column.key(one), column.key(other)));
    const actions = row(this.actions());
    const boxes = this.entries.map((entry) =>
      checkbox({
        checked: this.ticked.has(entry.name),
        "aria-label": stemOf(entry.name),
        onchange: (event) => {
          this.ticked[event.target.checked ? "add" : "delete"](entry.name);
          fill(actions, this.actions());
        },
      }),
    );
    const all = checkbox({
      "aria-label": say("All"),
      onchange: () => boxes.filter((box) => box.checked !== all.checked).forEach((box) => box.click()),
    });
    const rows = this.entries.map((entry, index) => [
      boxes[index],
      ...COLUMNS.map(({ key, cell = key }) => cell(entry)),
    ]);
    const headings = [all, ...COLUMNS.map((each) => this.heading(each))];
    fill(this.element, rows.length > 0 ? card(say("Your puzzles"), actions, table(headings, rows)) : waysToStart());
  }
}

export async function filesView(main, signal) {
  const list = new PuzzleList();
  const found = element("div");

  async function taken(work) {
    try {
      const { names, findings } = await work;
      if (names.length === 1 && findings.length === 0) return go("puzzle", names[0]);
      fill(found, findingList(findings));
    } finally {
      if (!signal.aborted) await list.load();
    }
  }

  const withLines = (await whatIsInstalled()).types.filter((type) => type.example);
  const pasted = element("textarea", {
    rows: 2,
    name: "pasted",
    "aria-label": say("Or paste a puzzle, a scramble or an address"),
    placeholder: say("Or paste a puzzle, a scramble or an address"),
  });
  const type = menu([["", say("Any type")], ...withLines.map((each) => each.name)], { "aria-label": say("Type") });
  const onfiles = (files) => taken(takeFiles(files));
  const zone = card(
    null,
    element("h1", {}, say("Drop puzzle files or a folder here")),
    hint(say("They stay on this computer, and are saved as you work.")),
    row(
      primary(say("Try an example"), async () => go("puzzle", (await addPuzzles(say("Example"), [EXAMPLE]))[0])),
      filePicker(say("Choose files…"), onfiles, { multiple: true }),
      filePicker(say("Choose a folder…"), onfiles, { webkitdirectory: true }),
    ),
    element(
      "div",
      { className: "row paste" },
      pasted,
      type,
      button(say("Read it"), () => taken(takeText(pasted.value, type.value))),
    ),
    found,
  );
  zone.classList.add("drop");
  document.addEventListener(
    "drop",
    async (event) => {
      if (event.dataTransfer.files.length) await onfiles(await droppedFiles(event.dataTransfer));
    },
    { signal },
  );
  onChangeElsewhere(() => document.hidden || list.load(), signal);
  document.addEventListener("visibilitychange", () => document.hidden || list.load(), { signal });
  fill(main, zone, list.element);
  await list.load();
}
