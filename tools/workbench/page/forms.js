// Forms for the options that plugins declare. A plugin declares those that matter most first.
import { checkbox, element, field, filePicker, hint, menu, tick } from "./dom.js";
import { addList, storedLists } from "./library.js";
import { whatIsInstalled } from "./server.js";
import { say, sayIfKnown } from "./words.js";

const SHOWN_AT_FIRST = 4;
let made = 0;

export const optionsFor = (plugin, ...commands) =>
  plugin.options.filter((option) => option.commands?.some((command) => commands.includes(command)) ?? true);

export async function listNames() {
  return [...(await storedLists()), ...((await whatIsInstalled()).dicts ?? []).map((list) => list.name)];
}

// Only uploaded and installed lists can be named, so they are offered.
function fileInput() {
  const offered = element("datalist", { id: `lists-${made++}` });
  const input = element("input", { type: "text", list: offered.id });
  listNames().then((names) => offered.append(...names.map((value) => element("option", { value }))));
  const picker = filePicker(say("Upload…"), async ([file]) => {
    input.value = await addList(file.name, file);
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  return [input, element("span", { className: "row" }, input, offered, picker)];
}

function inputFor({ name, kind, value = "", min, max }) {
  if (kind === "flag") return [checkbox()];
  if (kind !== "text") return [element("input", { type: "number", min, max, step: kind === "int" ? 1 : "any" })];
  if (/^[^A-Z]+\|[^A-Z]+$/.test(value)) return [menu([["", say("(default)")], ...value.split("|")])];
  return /FILE/.test(value) || name === "dict" ? fileInput() : [element("input", { type: "text" })];
}

// Gives the form's element, and a function for the words of a command line.
export function optionForm(options, shown = SHOWN_AT_FIRST) {
  const distinct = options.filter(
    (option, index) => options.findIndex((other) => other.name === option.name) === index,
  );
  const parts = distinct.map((option) => {
    const [input, control = input] = inputFor(option);
    input.name = option.name;
    const label = sayIfKnown(option.name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase()));
    const labelled = option.kind === "flag" ? tick(label, input) : field(label, control);
    return { option, input, box: element("div", { className: "option" }, labelled, option.help && hint(option.help)) };
  });
  const boxes = (some) =>
    element(
      "div",
      { className: "options" },
      some.map((part) => part.box),
    );
  const more =
    parts.length > shown &&
    element("details", {}, element("summary", {}, say("More options")), boxes(parts.slice(shown)));
  return {
    element: element("div", {}, boxes(parts.slice(0, shown)), more),
    words: () =>
      parts.flatMap(({ option, input }) => {
        if (option.kind === "flag") return input.checked ? [`--${option.name}`] : [];
        return input.value === "" ? [] : [`--${option.name}=${input.value}`];
      }),
  };
}
