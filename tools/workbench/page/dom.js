// Making elements. Text only ever enters the page as text nodes, so no title or clue can become markup.

// A property that starts with "on" is a listener, and one with a hyphen (or role, or list) an attribute.
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (name.includes("-") || name === "role" || name === "list") made.setAttribute(name, value);
    else made[name] = value;
  }
  fill(made, ...children);
  return made;
}

// Lists are flattened, and children that are false or absent are left out.
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

// Setting what is already there would still cost a new layout.
export function update(target, property, value) {
  if (target[property] !== `${value}`) target[property] = value;
}

export const button = (label, onclick, more = {}) => element("button", { type: "button", onclick, ...more }, label);
export const primary = (label, onclick, more = {}) => button(label, onclick, { className: "primary", ...more });
export const row = (...children) => element("div", { className: "row" }, children);
export const hint = (text) => element("p", { className: "hint" }, text);
export const field = (label, input) => element("label", { className: "field" }, element("span", {}, label), input);
export const tick = (label, input) => element("label", { className: "tick" }, input, label);
export const checkbox = (more = {}) => element("input", { type: "checkbox", ...more });

export const card = (heading, ...children) =>
  element("section", { className: "card" }, heading && element("h2", {}, heading), children);

// A choice is a value, or a value and its label.
export function menu(choices, more = {}) {
  const options = choices
    .map((choice) => [choice].flat())
    .map(([value, label = value]) => element("option", { value }, label));
  return element("select", more, options);
}

export function filePicker(label, onfiles, more = {}) {
  const input = element("input", { type: "file", hidden: true, ...more });
  input.addEventListener("change", () => {
    onfiles([...input.files]);
    input.value = "";
  });
  return [button(label, () => input.click()), input];
}

export function table(headings, rows) {
  const cell = (tag) => (content) => element(tag, {}, content);
  return element(
    "div",
    { className: "scroller", tabIndex: 0 },
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, headings.map(cell("th")))),
      element(
        "tbody",
        {},
        rows.map((cells) => element("tr", {}, cells.map(cell("td")))),
      ),
    ),
  );
}

export function dialog(heading, closeLabel, ...children) {
  const box = element(
    "dialog",
    { "aria-label": heading, onclose: () => box.remove() },
    element(
      "div",
      { className: "row spread" },
      element("h2", {}, heading),
      button(closeLabel, () => box.close()),
    ),
    children,
  );
  document.body.append(box);
  box.showModal();
  return box;
}
