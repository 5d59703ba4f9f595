// Messages at the foot of the page, and the progress of long work.
import { button, element } from "./dom.js";
import { run } from "./server.js";
import { say } from "./words.js";

const SECONDS_SHOWN = 8;
const QUICK_MILLISECONDS = 300;
const place = () => document.getElementById("notices");

export function notify(message, severity = "note") {
  const notice = element(
    "div",
    { className: `notice ${severity}`, role: severity === "error" ? "alert" : "status" },
    element("span", {}, message),
    button(say("Close"), () => notice.remove()),
  );
  [...place().children].find((other) => other.textContent === notice.textContent)?.remove();
  place().append(notice);
  setTimeout(() => notice.remove(), SECONDS_SHOWN * (severity === "error" ? 2000 : 1000));
}

export function notifyFailure(error) {
  if (error.name !== "AbortError") notify(error.message, "error");
}

// Does work that may take long, with a way to cancel it. `work` gets a signal, and a function to say how far it is.
export async function cancellable(label, work) {
  const controller = new AbortController();
  const detail = element("span", { className: "hint" });
  const notice = element(
    "div",
    { className: "notice working" },
    element("progress", { "aria-label": label }),
    element("span", {}, label, " ", detail),
    button(say("Cancel"), () => controller.abort()),
  );
  const timer = setTimeout(
    () => (document.querySelector("dialog[open]") ?? place()).append(notice),
    QUICK_MILLISECONDS,
  );
  try {
    return await work(controller.signal, (text) => (detail.textContent = text));
  } finally {
    clearTimeout(timer);
    notice.remove();
    controller.abort();
  }
}

export const MOST_PUZZLES = 2000;

export function runLong(label, call) {
  return cancellable(label, (signal, progress) =>
    run(call, {
      signal,
      onevent(event, result) {
        if (event.progress) progress(event.progress);
        if (result.puzzles.length > MOST_PUZZLES)
          throw new Error(say("The workbench takes {0} puzzles at once at most.", MOST_PUZZLES));
      },
    }),
  );
}
