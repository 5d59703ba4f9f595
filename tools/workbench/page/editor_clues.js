// Writing clues, with suggestions from the word lists and from puzzles that were imported.
import { button, element, fill, hint, update } from "./dom.js";
import { entryName } from "./editor_grid.js";
import { run } from "./server.js";
import { say } from "./words.js";

const PAUSE_BEFORE_SAVING = 600;

export function cluesPanel(draft, grid) {
  const list = element("div", { className: "clues" });
  const suggestions = element("div", { className: "suggestions" });
  const inputs = new Map();
  const entryNamed = (name) => draft.entries.find((entry) => entry.entry === name);
  let layout;

  function save(name, input) {
    clearTimeout(input.timer);
    if (input.value.trim() !== (entryNamed(name)?.clue ?? "")) draft.edit(`clue ${name} ${input.value.trim()}`);
  }

  async function suggest(name, input) {
    const entry = entryNamed(name);
    fill(suggestions);
    input.parentElement.after(suggestions);
    grid.moveTo(entry.cells[0], { down: name.endsWith("d") });
    if (entry.letters.includes(".")) return;
    const clues = new Set();
    for (const words of [["match", ...draft.listOptions], ["history"]]) {
      (await run({ words: ["dict", ...words, entry.letters, "--json"] })).lines.forEach(({ clue }) => clues.add(clue));
    }
    if (document.activeElement !== input) return;
    fill(
      suggestions,
      [...clues]
        .filter((clue) => clue && clue !== input.value)
        .map((clue) =>
          button(clue, () => {
            input.value = clue;
            save(name, input);
            input.focus();
          }),
        ),
    );
  }

  function clueRow(entry) {
    const input = element("input", {
      type: "text",
      name: entry.entry,
      placeholder: say("No clue yet"),
      onfocus: () => suggest(entry.entry, input),
      onchange: () => save(entry.entry, input),
      oninput() {
        clearTimeout(input.timer);
        input.timer = setTimeout(() => save(entry.entry, input), PAUSE_BEFORE_SAVING);
      },
      onkeydown(event) {
        const all = [...inputs.values()];
        if (event.key === "Enter" && !event.isComposing) all[all.indexOf(input) + 1]?.focus();
      },
    });
    inputs.set(entry.entry, input);
    return element("label", {}, element("span", {}, entryName(entry), " ", element("b")), input);
  }

  // The rows are made again only when the entries change, so that typing is never interrupted.
  function redraw() {
    const entries = ["a", "d"].flatMap((direction) => draft.entries.filter((entry) => entry.entry.endsWith(direction)));
    const now = entries.map((entry) => entry.entry).join();
    if (now !== layout) {
      layout = now;
      inputs.clear();
      fill(list, entries.length ? entries.map(clueRow) : hint(say("There are no entries yet.")));
    }
    for (const entry of draft.busy ? [] : entries) {
      const input = inputs.get(entry.entry);
      update(input.parentElement.querySelector("b"), "textContent", entry.letters);
      if (input !== document.activeElement) update(input, "value", entry.clue ?? "");
    }
  }

  draft.addEventListener("change", redraw);
  grid.addEventListener("move", () => {
    const [input, panel] = [inputs.get(grid.entry?.entry), list.parentElement];
    if (input && !list.hidden && input !== document.activeElement)
      panel.scrollTop = input.offsetTop - panel.clientHeight / 2;
  });
  return list;
}
