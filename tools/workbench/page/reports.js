// Showing findings, statistics and pictures.
import { button, element, hint } from "./dom.js";
import { run } from "./server.js";
import { say, sayIfKnown } from "./words.js";

const MOST_FINDINGS = 200;

// With `onpick`, a finding that has a place is a button.
export function findingList(findings, onpick) {
  const items = findings
    .slice(0, MOST_FINDINGS)
    .map((finding) =>
      element(
        "li",
        { className: finding.severity },
        element("span", { className: "severity" }, sayIfKnown(finding.severity)),
        " ",
        onpick && finding.at ? button(finding.message, () => onpick(finding), { className: "link" }) : finding.message,
      ),
    );
  const rest = findings.length - items.length;
  return [element("ul", { className: "findings" }, items), rest > 0 && hint(say("…and {0} more.", rest))];
}

export function flatten(stats, prefix = "") {
  return Object.entries(stats ?? {}).flatMap(([key, value]) => {
    const name = `${prefix}${key.replace(/[-_]/g, " ")}`;
    if (value && typeof value === "object" && !Array.isArray(value)) return flatten(value, `${name} `);
    return [[name, [value].flat().join(key === "size" ? " × " : ", ")]];
  });
}

export const statistics = (stats) =>
  element(
    "dl",
    { className: "statistics" },
    flatten(stats).map(([name, value]) =>
      element("div", {}, element("dt", {}, sayIfKnown(name)), element("dd", {}, value || "–")),
    ),
  );

export function verdictOf(report) {
  const count = (severity) => report.findings.filter((finding) => finding.severity === severity).length;
  const badge = (className, text) => element("span", { className: `badge ${className}` }, text);
  if (!report.ok) return badge("error", say("Errors: {0}", count("error")));
  if (report.findings.some((finding) => finding.code === "duplicate-puzzle")) return badge("warning", say("Duplicate"));
  return count("warning") ? badge("warning", say("Warnings: {0}", count("warning"))) : badge("ok", say("OK"));
}

// The picture is an image, so nothing in it can run.
export async function pictureOf(name, { solution, marked = [], signal }) {
  const words = ["convert", name, "--to", "svg", ...(solution ? ["--solution"] : [])];
  words.push(...marked.map((at) => `--highlight=${at.map((number) => number + 1).join(",")}`));
  const result = await run({ words }, { signal });
  if (result.status !== 0) return hint(result.problem);
  const src = URL.createObjectURL(new Blob(result.pieces, { type: "image/svg+xml" }));
  return element("img", { className: "picture", alt: say("The puzzle"), src, onload: () => URL.revokeObjectURL(src) });
}
