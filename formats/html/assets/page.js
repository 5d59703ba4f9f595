// What every script of the page uses. The page joins the scripts that it needs into one module.

const byId = (id) => document.getElementById(id);
const phrases = JSON.parse(document.body.dataset.phrases);

function phrase(name, ...values) {
  return phrases[name].replace(/\{(\d)\}/g, (_, index) => values[index]);
}

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

function makeButton(label, action) {
  return make("button", { type: "button", onclick: action }, label);
}
