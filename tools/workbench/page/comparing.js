// Two versions side by side, and attempts against a key.
import { button, dialog, element, field, fill, hint, menu, row, table } from "./dom.js";
import { offerFile } from "./download.js";
import { stemOf } from "./library.js";
import { runLong } from "./notices.js";
import { findingList, verdictOf } from "./reports.js";
import { say } from "./words.js";

const shown = (value) => (typeof value === "object" ? JSON.stringify(value) : `${value}`).replace(/^null$/, "–");

export async function openComparison([older, newer]) {
  const result = await runLong(say("Comparing"), { words: ["diff", "--json", older, newer] });
  const rows = result.lines.map((difference) => [
    difference.entry ? `${difference.entry}, ${difference.path.split(".").pop()}` : difference.path,
    element("pre", {}, shown(difference.old)),
    element("pre", {}, shown(difference.new)),
  ]);
  dialog(
    say("Compare"),
    say("Close"),
    findingList(result.findings),
    result.status === 0 ? hint(say("They are the same.")) : table([say("Where"), stemOf(older), stemOf(newer)], rows),
  );
}

function markRow(report) {
  const { score, pupil } = report.stats;
  const wrong = report.findings.filter((finding) => finding.severity === "error").map((finding) => finding.message);
  return [
    pupil ?? stemOf(report.file),
    score ? `${score.right} / ${score.total}` : verdictOf(report),
    wrong.join("; "),
  ];
}

// Answers that need no key, such as a cube's moves, are marked by the rules.
export function openMarking(attempts, keys) {
  const key = menu([["", say("None: mark by the rules")], ...keys.map((name) => [name, stemOf(name)])], {
    name: "key",
  });
  const marks = element("div");
  const words = () => ["verify", key.value ? `--key=${key.value}` : "--grade", ...attempts];

  async function mark() {
    const result = await runLong(say("Marking"), { words: words() });
    const download = async () =>
      offerFile("marks.csv", await runLong(say("Marking"), { words: [...words(), "--to=csv"] }));
    fill(
      marks,
      findingList(result.findings.filter((finding) => !finding.code && finding.severity !== "note")),
      table([say("Attempt"), say("Mark"), say("Mistakes")], result.reports.map(markRow)),
      row(button(say("Download the table"), download)),
    );
  }

  key.addEventListener("change", mark);
  dialog(say("Mark attempts"), say("Close"), field(say("Key"), key), marks);
  return mark();
}
