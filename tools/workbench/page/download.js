// Downloading puzzles in any format, with what would be lost shown first.
import { checkbox, dialog, element, field, fill, hint, menu, primary, row, tick } from "./dom.js";
import { optionForm, optionsFor } from "./forms.js";
import { Stored, stemOf } from "./library.js";
import { runLong } from "./notices.js";
import { findingList } from "./reports.js";
import { whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const KEEP_LINK_MILLISECONDS = 60000;

export function offerFile(name, result) {
  const href = URL.createObjectURL(new Blob(result.pieces));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MILLISECONDS);
}

// Converts stored puzzles into one file, or into a zip with a file for each.
export async function convert(names, format, words, zipped) {
  const suffix = format.suffixes[0] ?? "txt";
  const inputs = [];
  for (const name of zipped ? names : []) inputs.push({ name: stemOf(name), puzzle: (await Stored.open(name)).puzzle });
  const call = { words: ["convert", "--to", format.name, ...words, ...(zipped ? [] : names)], inputs };
  const result = await runLong(say("Converting"), zipped ? { ...call, zip: suffix } : call);
  return { result, suffix: zipped ? "zip" : suffix };
}

export async function openDownload(names, types) {
  const formats = (await whatIsInstalled()).formats.filter(
    (format) => format.writes && (!format.type || types.every((type) => type === format.type)),
  );
  const choice = menu(
    formats.map((format) => [format.name, `${format.name}: ${format.summary}`]),
    { name: "format" },
  );
  const answers = menu(
    [
      ["", say("As usual for the format")],
      ["--solution", say("Show the solution")],
      ["--no-solution", say("Leave the solution out")],
    ],
    { name: "answers" },
  );
  const apart = checkbox();
  const [options, losses] = [element("div"), element("div", { className: "losses" })];
  const save = primary(say("Download"), () => offerFile(made.name, made.result), { disabled: true });
  const chosen = () => formats.find((format) => format.name === choice.value);
  let form,
    made,
    turn = 0;

  async function preview() {
    const mine = ++turn;
    save.disabled = true;
    const zipped = names.length > 1 && apart.checked;
    const { result, suffix } = await convert(names, chosen(), [answers.value, ...form.words()].filter(Boolean), zipped);
    if (mine !== turn) return;
    made = { result, name: `${names.length > 1 ? "puzzles" : stemOf(names[0])}.${suffix}` };
    save.disabled = result.pieces.length === 0 || (result.status > 1 && !zipped);
    fill(losses, result.findings.length ? findingList(result.findings) : hint(say("Nothing is lost.")));
  }

  function chooseFormat() {
    form = optionForm(optionsFor(chosen(), "convert", "writing"), 0);
    fill(options, form.element);
    apart.checked = apart.disabled = !chosen().many;
    return preview();
  }

  choice.value = formats.some((format) => format.name === "pdf") ? "pdf" : choice.value;
  dialog(
    say("Download"),
    say("Close"),
    element(
      "div",
      { onchange: (event) => (event.target === choice ? chooseFormat() : preview()) },
      field(say("Format"), choice),
      field(say("Answers"), answers),
      names.length > 1 && tick(say("A file for each, in a zip"), apart),
      options,
    ),
    losses,
    row(save),
  );
  await chooseFormat();
}
