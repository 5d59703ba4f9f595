// A player's work: undoing it, keeping it in the browser between visits, and saving it as a file to hand in.
//
// Each kind of game passes itself to begin(), and makes every change through change(). It has
//   state()        the work so far, as plain data
//   restore(state) shows that work in place of the present one
//   empty          the state of an empty board, if the page may begin with some work done
//   secrets()      names for the parts of the answer that the player has yet to find
//   verdict()      what to say about it
//   fill(attempt)  puts the player's answer into a document
//   resume(byKey)  takes the keyboard back after a button was pressed

const MOST_UNDOS = 1000;

const work = {
  game: null,
  key: "",
  blank: "", // the state that the page began with, as JSON
  present: "",
  past: [],
  future: [],
  seen: new Set(), // the secrets that were shown, which no undoing takes back
  kept: null, // what this tab last saw in the browser's storage
  isForgetful: false,
};
const nameField = byId("name") ?? make("input", {});
const givenName = nameField.value;

function tell(text) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("status").classList.toggle("praise", text === phrase("solved"));
}

function speak(text) {
  byId("speech").textContent = text;
}

function showVerdict() {
  tell(work.game.verdict() || (work.isForgetful ? phrase("forgetful") : ""));
  byId("undo").setAttribute("aria-disabled", String(work.past.length === 0));
  byId("redo").setAttribute("aria-disabled", String(work.future.length === 0));
}

function showState(json) {
  work.present = json;
  work.game.restore(JSON.parse(json));
}

// ---- The browser's storage, which some refuse to a mail attachment or a private window ----

function stored() {
  try {
    return localStorage.getItem(work.key);
  } catch {
    return work.kept;
  }
}

function keep() {
  const record = JSON.stringify({ name: nameField.value, seen: [...work.seen], state: work.present });
  try {
    localStorage.setItem(work.key, record);
    work.kept = record;
    sessionStorage.setItem(work.key, "open");
  } catch {
    work.isForgetful = true;
  }
  showVerdict();
}

// Takes over what another tab has done, so that no tab writes an older state over a newer one. What could be undone
// here is older too.
function catchUp() {
  const record = stored();
  if (record === work.kept) return;
  const { name = givenName, seen = [], state = work.blank } = JSON.parse(record) ?? {};
  Object.assign(work, { kept: record, past: [], future: [], seen: new Set(seen) });
  nameField.value = name;
  showState(state);
  showVerdict();
}

// ---- Changes ----

// Makes one step to undo out of all that has changed since the last.
function commit() {
  const json = JSON.stringify(work.game.state());
  if (json !== work.present) {
    work.past = [...work.past.slice(-MOST_UNDOS), work.present];
    work.future = [];
    work.present = json;
  }
  keep();
}

function change(action) {
  catchUp();
  action();
  commit();
}

function noteSolutionSeen() {
  change(() => work.game.secrets().forEach((secret) => work.seen.add(secret)));
}

function travel(from, to) {
  catchUp();
  if (work[from].length === 0) return;
  work[to].push(work.present);
  showState(work[from].pop());
  keep();
}

function startAfresh() {
  if (byId("key")?.hidden === false) byId("solution").click();
  Object.assign(work, { past: [], future: [], seen: new Set() });
  nameField.value = givenName;
  showState(work.blank);
  keep();
}

// The player's name is in the file's, so that a teacher can keep a class's attempts in one folder.
function saveAttempt() {
  catchUp();
  const attempt = JSON.parse(byId("game").dataset.attempt);
  const pupil = nameField.value.trim();
  if (pupil) attempt.pupil = pupil;
  work.game.fill(attempt);
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(attempt)}\n`], { type: "application/json" }));
  const name = [pupil, document.title.slice(0, 60)].filter(Boolean).join(" - ");
  make("a", { href, download: `${name}.json` }).click();
}

// ---- Buttons and keys ----

// The board keeps the focus, and a phone its keyboard, through a tap on the element.
function leaveFocus(element) {
  element?.addEventListener("mousedown", (event) => event.preventDefault());
}

function onTap(element, action) {
  leaveFocus(element);
  element?.addEventListener("click", (event) => {
    action(event);
    work.game.resume(event.detail === 0);
  });
}

function undoByKey(event) {
  const key = { KeyZ: "z", KeyY: "y" }[/^[a-z]$/i.test(event.key) ? "" : event.code] ?? event.key.toLowerCase();
  const isOwnField = event.target.matches("input:not(#pen)");
  if (!(event.ctrlKey || event.metaKey) || isOwnField || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  byId(key === "z" && !event.shiftKey ? "undo" : "redo").click();
}

// On a shared computer, work with a name on it is not shown to whoever opens the page next until they claim it.
function isAnothersWork() {
  const record = JSON.parse(stored());
  return Boolean(record?.name) && record.name !== givenName && !sessionStorage.getItem(work.key);
}

function askWhose() {
  const dialog = byId("whose");
  dialog.addEventListener("close", () => {
    if (!dialog.returnValue) return dialog.showModal();
    if (dialog.returnValue === "afresh") startAfresh();
    catchUp();
    keep();
    work.game.resume();
  });
  for (const button of dialog.querySelectorAll("button")) button.onclick = () => dialog.close(button.value);
  dialog.showModal();
}

// `distinction` tells apart pages that are the same to the last byte, but are not the same puzzle.
function begin(game, distinction = "") {
  const blank = JSON.stringify(game.state());
  const empty = game.empty ?? JSON.parse(blank);
  Object.assign(work, { game, key: `pzl-${byId("game").dataset.fingerprint}${distinction}`, blank, present: blank });
  onTap(byId("undo"), () => travel("past", "future"));
  onTap(byId("redo"), () => travel("future", "past"));
  onTap(byId("clear"), () => confirm(phrase("confirmClear")) && change(() => game.restore(empty)));
  onTap(byId("afresh"), () => confirm(phrase("confirmAfresh")) && startAfresh());
  byId("solution")?.addEventListener("click", () => byId("key").hidden || noteSolutionSeen());
  byId("save")?.addEventListener("click", saveAttempt);
  ["solution", "save"].map(byId).forEach(leaveFocus);
  nameField.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && game.resume());
  nameField.addEventListener("input", () => {
    const name = nameField.value;
    change(() => (nameField.value = name));
  });
  addEventListener("keydown", undoByKey);
  addEventListener("storage", () => byId("whose").open || catchUp());
  showVerdict();
  if (isAnothersWork()) return askWhose();
  catchUp();
  // On a phone the keyboard would cover the puzzle before it has been seen.
  if (!matchMedia("(pointer: coarse)").matches) game.resume();
}
