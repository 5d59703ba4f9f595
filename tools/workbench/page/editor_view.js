// The crossword editor: its tools, and the panels beside the grid.
import { button, checkbox, dialog, element, field, filePicker, fill, hint, menu, primary, row, tick } from "./dom.js";
import { openDownload } from "./download.js";
import { Draft } from "./draft.js";
import { cluesPanel } from "./editor_clues.js";
import { Grid } from "./editor_grid.js";
import { wordsPanel } from "./editor_words.js";
import { listNames } from "./forms.js";
import { addList, onChangeElsewhere, Stored, stemOf } from "./library.js";
import { findingList, statistics } from "./reports.js";
import { linkTo } from "./routes.js";
import { say } from "./words.js";

const SYMMETRIES = [
  ["half-turn", "Half turn"],
  ["mirror", "Mirror"],
  ["up-down", "Upside down"],
  ["quarter-turn", "Quarter turn"],
  ["diagonal", "Diagonal"],
  ["none", "No symmetry"],
];
const STYLES = [
  ["", "Any style"],
  ["american", "American"],
  ["british", "British"],
  ["lattice", "Lattice"],
];
const CLUE_FINDINGS = ["answer-in-clue", "bad-reference", "clue-missing", "dupe", "stale-clue"];
const translated = (choices) => choices.map(([value, label]) => [value, say(label)]);

function askForRebus(grid) {
  const text = element("input", { type: "text", autofocus: true });
  const onsubmit = () => grid.write(text.value.trim());
  dialog(
    say("Rebus"),
    say("Close"),
    element(
      "form",
      { method: "dialog", onsubmit },
      field(say("The letters of this square"), text),
      row(primary(say("Apply"), undefined, { type: "submit" })),
    ),
  );
  text.focus();
}

function toolbar(draft, grid) {
  const tool = (label, act) =>
    button(say(label), () => {
      grid.input.focus({ preventScroll: true });
      act();
    });
  const region = (verb) => () => draft.edit(grid.hasSelection ? `${verb} ${grid.selectionName}` : verb);
  const [undo, redo] = [tool("Undo", () => draft.step(true)), tool("Redo", () => draft.step(false))];
  const symmetry = menu(translated(SYMMETRIES), {
    "aria-label": say("Symmetry"),
    onchange: () => draft.edit(`symmetry ${symmetry.value}`),
  });
  draft.addEventListener("change", () => {
    [undo.disabled, redo.disabled] = [!draft.canUndo, !draft.canRedo];
    symmetry.value = draft.puzzle.symmetry ?? SYMMETRIES[0][0];
  });
  const fillButton = tool("Fill", region("fill"));
  fillButton.className = "primary";
  return element(
    "div",
    { className: "row tools" },
    row(fillButton, tool("Another fill", region("refill")), tool("Clear", region("clear"))),
    row(
      tool("Block", () => grid.toggleBlock()),
      tool("Circle", () => draft.edit(`circle ${grid.selectionName}`)),
      tool("Shade", () => draft.edit(`shade ${grid.selectionName}`)),
      tool("Bar right", () => draft.edit(`bar ${grid.nameOf()} right`)),
      tool("Bar below", () => draft.edit(`bar ${grid.nameOf()} bottom`)),
      tool("Rebus", () => askForRebus(grid)),
      symmetry,
    ),
    row(undo, redo),
  );
}

function checkPanel(draft, goTo) {
  const style = menu(translated(STYLES), { name: "style" });
  const found = element("div");
  style.value = draft.style;
  style.addEventListener("change", () => {
    localStorage.setItem("style", (draft.style = style.value));
    return draft.check();
  });
  draft.addEventListener("report", () =>
    fill(found, statistics(draft.report.stats), findingList(draft.report.findings, goTo)),
  );
  return element("div", {}, field(say("Rules"), style), found);
}

function settingsPanel(draft) {
  const texts = [
    ["title", "Title"],
    ["author", "Author"],
    ["copyright", "Copyright"],
    ["notes", "Notes"],
  ].map(([key, label]) => {
    const input = element("input", {
      type: "text",
      name: key,
      onchange: () => draft.edit(`set ${key} ${input.value || "null"}`),
    });
    draft.addEventListener("change", () => input === document.activeElement || (input.value = draft.puzzle[key] ?? ""));
    return field(say(label), input);
  });
  const [lists, banned] = [element("div"), element("div", { className: "row" })];

  async function choose(name, chosen) {
    draft.lists = [...draft.lists.filter((other) => other !== name), ...(chosen ? [name] : [])];
    localStorage.setItem(`lists ${draft.stored.name}`, JSON.stringify(draft.lists));
    await draft.refresh();
  }

  async function drawLists() {
    fill(
      lists,
      (await listNames()).map((name) =>
        tick(
          name,
          checkbox({
            name,
            checked: draft.lists.includes(name),
            onchange: (event) => choose(name, event.target.checked),
          }),
        ),
      ),
    );
  }

  draft.addEventListener("change", () =>
    fill(
      banned,
      (draft.puzzle.banned ?? []).map((word) =>
        button(`${word} ×`, () => draft.edit(`unban ${word}`), { title: say("Let {0} in again", word) }),
      ),
    ),
  );
  drawLists();
  return element(
    "div",
    {},
    texts,
    element("h2", {}, say("Word lists")),
    hint(say("With none ticked, the English one is used.")),
    lists,
    row(
      filePicker(say("Upload…"), async ([file]) => {
        await choose(await addList(file.name, file), true);
        await drawLists();
      }),
    ),
    banned,
  );
}

function tabs(panels) {
  const buttons = Object.keys(panels).map((label) => button(say(label), () => choose(label)));
  function choose(chosen) {
    Object.entries(panels).forEach(([label, panel], index) => {
      panel.hidden = label !== chosen;
      buttons[index].setAttribute("aria-pressed", label === chosen);
    });
  }
  choose(Object.keys(panels)[0]);
  return {
    buttons,
    choose,
    element: element(
      "div",
      { className: "card side" },
      element("div", { className: "tabs" }, buttons),
      element("div", { className: "panel" }, Object.values(panels)),
    ),
  };
}

function watchOutside(draft, signal) {
  const { stored } = draft;
  onChangeElsewhere(async (name) => {
    if (name !== stored.name || draft.busy || stored.unsaved) return;
    await stored.reload();
    await draft.refresh();
  }, signal);
  addEventListener("beforeunload", (event) => (draft.busy || stored.unsaved) && event.preventDefault(), { signal });
  addEventListener(
    "keydown",
    (event) => {
      const inText = event.target.matches("input:not(.typing), textarea");
      if (inText || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
      event.preventDefault();
      draft.step(event.code === "KeyZ" && !event.shiftKey);
    },
    { signal },
  );
}

export async function editorView(main, signal, name) {
  const draft = new Draft(await Stored.open(name));
  const known = await listNames();
  const korean =
    /^ko|\p{Script=Hangul}/u.test(`${draft.puzzle.language ?? ""}${draft.puzzle.grid}`) ||
    (!/\p{L}/u.test(draft.puzzle.grid) && document.documentElement.lang === "ko");
  draft.lists = (JSON.parse(localStorage.getItem(`lists ${name}`)) ?? (korean ? ["korean"] : [])).filter((list) =>
    known.includes(list),
  );
  draft.style = localStorage.getItem("style") ?? "";
  const grid = new Grid(draft);
  // A finding leads to where it can be mended: the clue, or else the square.
  const goTo = ({ at, entry = "", code }) => {
    const down = entry.endsWith("down");
    grid.moveTo(at[0] * grid.columns + at[1], { down });
    const clue = CLUE_FINDINGS.includes(code) && side.element.querySelector(`[name="${grid.entry?.entry}"]`);
    if (clue) side.choose("Clues");
    (clue || grid.input).focus();
  };
  const side = tabs({
    Words: wordsPanel(draft, grid, signal),
    Clues: cluesPanel(draft, grid),
    Check: checkPanel(draft, goTo),
    Settings: settingsPanel(draft),
  });
  const [title, saved, figures] = [
    element("h1"),
    element("span", { className: "hint saved" }),
    element("span", { className: "hint" }),
  ];
  const showState = () => {
    title.textContent = draft.puzzle.title ?? stemOf(draft.stored.name);
    saved.textContent = draft.busy || draft.stored.unsaved ? say("Not saved yet") : say("Saved");
  };
  ["change", "saved"].forEach((type) => draft.addEventListener(type, showState));
  draft.addEventListener("report", () => {
    const { findings, stats } = draft.report;
    side.buttons[2].textContent = `${say("Check")}${findings.length ? ` (${findings.length})` : ""}`;
    figures.textContent = say("Words: {0}, blocks: {1}", stats.words, stats.blocks);
  });
  watchOutside(draft, signal);
  const download = async () => {
    await draft.stored.save();
    await openDownload([draft.stored.name], ["crossword"]);
  };
  fill(
    main,
    element(
      "div",
      { className: "row spread" },
      row(title, saved),
      row(linkTo(say("Preview"), "puzzle", name), button(say("Download…"), download)),
    ),
    toolbar(draft, grid),
    element(
      "div",
      { className: "workspace" },
      element(
        "div",
        {},
        element("div", { className: "row spread" }, grid.place, figures),
        grid.element,
        hint(
          say(
            "Type letters. Space turns, . makes a block, Enter goes to the next entry, and Shift with the arrows selects.",
          ),
        ),
      ),
      side.element,
    ),
  );
  await draft.refresh();
  grid.input.focus({ preventScroll: true });
}
