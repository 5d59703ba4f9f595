// Filling spots with the mouse, a finger or the keys.

// As parts of a cell's side: how near to the middle of a side a tap must be, and a stroke that passes by.
const TAP_REACH = 0.5;
const STROKE_REACH = 0.3;

// In pixels.
const STROKE_STEP = 6;

// A `stroke` is a drag that gives its `option` to the spots that have what the first one `had`, and was `last` at some
// point. `typed` is the digits so far of a long choice.
const marking = { stroke: null, typed: "", isNoting: false };

function cycled(spot, step) {
  return ((spot.option + 1 + step + options.length + 1) % (options.length + 1)) - 1;
}

function enter(option) {
  const spot = pointer.stop;
  if (!spot.isSpot) return;
  change(() => {
    const others = spot.notes.filter((note) => note !== option);
    if (!marking.isNoting || option === EMPTY) put(spot, option);
    else put(spot, EMPTY, others.length < spot.notes.length ? others : [...others, option]);
  });
  speak(spot.description());
}

// Along a single row the cursor goes on by itself, as in a word.
const isOneRow = tiles.every((tile) => tile.row === 0);

function choose(option) {
  enter(option);
  if (isOneRow && !marking.isNoting) pointAt(spots[spots.indexOf(pointer.stop) + 1] ?? pointer.stop);
}

// ---- The mouse and fingers ----

function stopUnder(event, reach) {
  const picture = document.elementFromPoint(event.clientX, event.clientY)?.closest("#stage svg");
  if (!picture) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
  const distance = (side) => Math.hypot(side.x - x, side.y - y) / SIDE;
  const tile = tileUnder(event);
  const near = sides.filter((side) => side.picture === picture && distance(side) < (tile?.isSpot ? reach / 2 : reach));
  return near.sort((one, other) => distance(one) - distance(other))[0] ?? (tile?.is("void") ? undefined : tile);
}

// A board that is wider than the screen is scrolled by a finger, not drawn on.
const isScrolled = () => stage.scrollWidth > stage.clientWidth;
new ResizeObserver(() => stage.classList.toggle("drawn-on", !isWritten && !isScrolled())).observe(stage);

stage.addEventListener("pointerdown", (event) => {
  const stop = event.isPrimary && stopUnder(event, TAP_REACH);
  if (!stop) return;
  pointAt(stop);
  marking.typed = "";
  if (isWritten || !stop.isSpot) return;
  catchUp();
  const option = cycled(stop, event.button > 0 || event.shiftKey ? -1 : 1);
  marking.stroke = { option, had: stop.option, last: event };
  put(stop, option);
});

// A quick pointer is reported only here and there along its way.
addEventListener("pointermove", (event) => {
  if (!marking.stroke || !event.isPrimary) return;
  const { option, had, last } = marking.stroke;
  const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const steps = Math.ceil(Math.hypot(right, down) / STROKE_STEP);
  const way = Array.from({ length: steps }, (_, back) => ({
    clientX: event.clientX - (right * back) / steps,
    clientY: event.clientY - (down * back) / steps,
  }));
  for (const stop of way.map((point) => stopUnder(point, STROKE_REACH))) {
    if (stop?.isSpot && stop.option === had) put(stop, option);
  }
  marking.stroke.last = event;
});

function endStroke(action) {
  if (marking.stroke === null) return;
  marking.stroke = null;
  action();
}
addEventListener("pointerup", () => endStroke(commit));
// The browser has taken the touch for scrolling or zooming.
addEventListener("pointercancel", () => endStroke(() => showState(work.present)));
stage.addEventListener("contextmenu", (event) => event.preventDefault());

// ---- Keys and buttons ----

function optionTyped(text) {
  const exact = options.indexOf(text);
  return exact >= 0 ? exact : options.findIndex((option) => option.toUpperCase() === text.toUpperCase());
}

// Two keys in a row in one cell make a choice such as 12.
function type(key) {
  const isLonger = marking.typed && optionTyped(marking.typed + key) >= 0;
  const text = isLonger ? marking.typed + key : key;
  if (optionTyped(text) < 0) return false;
  choose(optionTyped(text));
  marking.typed = text;
  return true;
}

function toggleNotes() {
  marking.isNoting = !marking.isNoting;
  byId("notes").setAttribute("aria-pressed", String(marking.isNoting));
}

onKey((event) => {
  if (isWritten && type(event.key)) return true;
  marking.typed = "";
  if (event.key === "Backspace" && isWritten && isOneRow && pointer.stop.option === EMPTY) walk(stops, "ArrowLeft");
  if (Object.hasOwn(ARROWS, event.key)) return walk(stops, event.key);
  if (event.key === "Delete" || event.key === "Backspace") return enter(EMPTY);
  if (event.key !== " " && event.key !== "Enter") return false;
  return isWritten ? toggleNotes() : enter(cycled(pointer.stop, event.shiftKey ? -1 : 1));
});

if (isWritten) {
  const keys = options.map((option) => makeButton(visible(option), null));
  keys.forEach((key, option) => onTap(key, () => choose(option)));
  byId("tools").prepend(make("div", { className: "keypad" }, ...keys));
  onTap(byId("erase"), () => enter(EMPTY));
  onTap(byId("notes"), toggleNotes);
}
play.entered?.forEach((text, index) => put(spots[index], options.indexOf(String(text))));
pointAt(spots[0] ?? stops[0]);
beginOnTiles(marksGame);
