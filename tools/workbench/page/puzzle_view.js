// One puzzle of any type: its picture and findings, and solving, playing and downloading it.
import { button, card, checkbox, element, fill, hint, primary, row, tick } from "./dom.js";
import { openDownload } from "./download.js";
import { optionForm, optionsFor } from "./forms.js";
import { addPuzzles, Stored, stemOf } from "./library.js";
import { runLong } from "./notices.js";
import { findingList, pictureOf, statistics, verdictOf } from "./reports.js";
import { go, linkTo } from "./routes.js";
import { addressOf, whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const PROVE = { name: "prove", kind: "flag", help: "check every claim, however long it takes" };
const MOST_MARKS = 500;

export function playView(main, signal, name) {
  fill(
    main,
    row(linkTo(`← ${stemOf(name)}`, "puzzle", name)),
    element("iframe", { className: "game", title: stemOf(name), src: addressOf("play", name) }),
  );
}

export async function puzzleView(main, signal, name) {
  const stored = await Stored.open(name);
  const type = (await whatIsInstalled()).types.find((each) => each.name === stored.puzzle.type) ?? { options: [] };
  const [picture, verdict, solved] = [element("div", { className: "card" }), element("div"), element("div")];
  const checks = optionForm([...optionsFor(type, "verify"), PROVE], 0);
  const solving = optionForm(optionsFor(type, "solve"), 0);
  const solution = checkbox({ onchange: () => draw() });
  let marked = [];

  async function draw(only = marked) {
    const drawn = type.draws && (await pictureOf(stored.name, { solution: solution.checked, marked: only, signal }));
    fill(picture, drawn || element("pre", {}, JSON.stringify(stored.puzzle, null, 2)));
  }

  async function check() {
    const result = await runLong(say("Checking"), { words: ["verify", stored.name, ...checks.words()] });
    const [report] = result.reports;
    marked = result.findings
      .map((finding) => finding.at)
      .filter(Boolean)
      .slice(0, MOST_MARKS);
    fill(
      verdict,
      report && verdictOf(report),
      findingList(result.findings, (finding) => draw([finding.at])),
      statistics(report?.stats),
    );
    await draw();
  }

  // One result takes the puzzle's place, since it is the same puzzle with more in it.
  async function solve() {
    const result = await runLong(say("Solving"), { words: ["solve", stored.name, ...solving.words()], trees: true });
    const [first, second] = result.status === 0 ? result.puzzles : [];
    if (second) {
      await addPuzzles(stemOf(stored.name), result.puzzles);
      return go("files");
    }
    const answer = Object.entries({ ...(first?.count && { count: first.count }), ...first?.solution }).filter(
      ([, value]) => !`${value}`.includes("\n") && !Array.isArray(value),
    );
    fill(solved, findingList(result.findings), statistics(Object.fromEntries(answer)));
    if (!first) return;
    await stored.save(first);
    solution.checked = true;
    await check();
  }

  fill(
    main,
    element(
      "div",
      { className: "row spread" },
      element("h1", {}, stored.puzzle.title ?? stemOf(name)),
      row(
        type.draws && primary(say("Play"), () => go("play", stored.name)),
        type.name === "crossword" && button(say("Edit"), () => go("edit", stored.name)),
        button(say("Download…"), () => openDownload([stored.name], [type.name])),
      ),
    ),
    element(
      "div",
      { className: "split" },
      picture,
      element(
        "div",
        {},
        card(say("Check"), verdict, checks.element, row(button(say("Check again"), check))),
        card(
          say("Solution"),
          tick(say("Show the solution"), solution),
          solved,
          type.solves ? [solving.element, row(button(say("Solve"), solve))] : hint(say("This type has no solver.")),
        ),
      ),
    ),
  );
  await check();
}
