// The words that fit the current entry, best first. Those that lead to a whole fill are marked as they are proved.
import { button, element, fill, hint, row } from "./dom.js";
import { say } from "./words.js";

const MOST_SHOWN = 100;
const PAUSE_BEFORE_PROVING = 250;
const SECONDS_TO_PROVE = 20;

const problem = (result) => element("p", { className: "problem" }, result.problem);

export function wordsPanel(draft, grid, signal) {
  const [summary, list] = [element("div"), element("ul", { className: "candidates" })];
  let asking = new AbortController();
  let asked;

  function item(entry, { word, score, clue }) {
    const place = () => {
      draft.edit(`word ${entry.entry} ${word}`);
      grid.input.focus({ preventScroll: true });
    };
    return element(
      "li",
      { "data-word": word },
      button(
        [element("b", {}, word), element("span", { className: "hint" }, clue), element("small", {}, score)],
        place,
      ),
      button("×", () => draft.edit(`ban ${word}`), { title: say("Ban {0}", word), "aria-label": say("Ban {0}", word) }),
    );
  }

  async function prove(puzzle, entry, stop) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_PROVING));
    const items = new Map([...list.children].map((child) => [child.dataset.word, child]));
    const onevent = (event, result) =>
      event.output && result.lines.forEach(({ word }) => items.get(word)?.classList.add("proved"));
    const words = ["--prove", `--top=${MOST_SHOWN}`, "--threads=1"];
    const signals = AbortSignal.any([stop, AbortSignal.timeout(SECONDS_TO_PROVE * 1000)]);
    const result = await draft.candidates(puzzle, entry, words, { signal: signals, onevent }).catch(() => null);
    if (result?.status === 1) summary.append(problem(result));
  }

  async function update() {
    const entry = grid.entry;
    if (entry && entry === asked && !draft.busy) return;
    asking.abort();
    list.inert = true; // its words are for the grid as it was
    if (draft.busy) return;
    asked = entry;
    asking = new AbortController();
    const stop = AbortSignal.any([signal, asking.signal]);
    if (!entry) return [summary, list].forEach((part) => fill(part));
    const full = !entry.letters.includes(".");
    const puzzle = full ? await draft.after(`clear ${entry.entry}`, { signal: stop }) : draft.puzzle;
    const result = await draft.candidates(puzzle, entry, [`--top=${MOST_SHOWN}`], { signal: stop });
    list.inert = false;
    fill(
      list,
      result.lines.map((candidate) => item(entry, candidate)),
    );
    const heading = full
      ? say("What could stand in its place:")
      : say("Words that fit: {0}. ✓ leads to a whole fill.", entry.candidates);
    fill(
      summary,
      full &&
        row(
          button(say("Clear it"), () => draft.edit(`clear ${entry.entry}`)),
          button(say("Ban {0}", entry.letters), () => draft.edit(`ban ${entry.letters}`)),
        ),
      result.status === 0 ? hint(heading) : problem(result),
    );
    if (result.status === 0) await prove(puzzle, entry, stop);
  }

  draft.addEventListener("change", update);
  grid.addEventListener("move", update);
  return element("div", {}, summary, list);
}
