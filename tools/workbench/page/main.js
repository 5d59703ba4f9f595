// The frame of the page, and the choice of view.
import { classView } from "./class_view.js";
import { button, element, fill } from "./dom.js";
import { editorView } from "./editor_view.js";
import { filesView } from "./files_view.js";
import { makeView } from "./make_view.js";
import { notifyFailure } from "./notices.js";
import { playView, puzzleView } from "./puzzle_view.js";
import { currentRoute, linkTo } from "./routes.js";
import { language, say, switchLanguage } from "./words.js";

const VIEWS = {
  files: filesView,
  make: makeView,
  class: classView,
  puzzle: puzzleView,
  play: playView,
  edit: editorView,
};
const TABS = { files: "Puzzles", make: "Make", class: "Class" };
let showing = new AbortController();

function drawHeader(view) {
  const tabs = Object.entries(TABS).map(([name, label]) => {
    const link = linkTo(say(label), name);
    if (name === (view in TABS ? view : "files")) link.setAttribute("aria-current", "page");
    return link;
  });
  const other = language() === "ko" ? { lang: "en", label: "English" } : { lang: "ko", label: "한국어" };
  fill(
    document.querySelector("header"),
    element("img", { src: "icon.svg", alt: "" }),
    element("strong", {}, "pzl"),
    element("nav", { "aria-label": "pzl" }, tabs),
    button(
      other.label,
      () => {
        switchLanguage(other.lang);
        return show();
      },
      { className: "link", lang: other.lang },
    ),
  );
}

// Each view fills an element of its own, so one that is slow to load cannot draw over the next.
async function show() {
  showing.abort();
  showing = new AbortController();
  const { view, name } = currentRoute();
  const [main, content] = [document.querySelector("main"), element("div", { className: `view-${view}` })];
  document.documentElement.lang = language();
  document.querySelector("dialog")?.close();
  drawHeader(view);
  fill(main, content);
  main.focus({ preventScroll: true });
  await (VIEWS[view] ?? filesView)(content, showing.signal, name);
}

addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notifyFailure(event.reason);
});
// A file that is dropped must never take the page's place.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
show();
