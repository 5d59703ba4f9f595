// Picking up, turning and laying pieces with the mouse, a finger or the keys.

// In pixels: how far a pointer goes before a tap becomes a drag.
const DRAG_START = 6;
const MOTION_KEYS = { R: "turn", F: "flip", T: "roll", S: "spin" };

// `held` is the {piece, pose} in the hand, and `grip` the cell that it is held by. Each piece keeps its last pose.
const hand = { held: null, grip: 0, drag: null, poses: pieces.map(() => 0) };
const floating = document.body.appendChild(make("div", { id: "floating" }));
const tray = byId("tray");
const trayButtons = pieces.map((_, piece) => Object.assign(makeButton("", null), { value: piece }));
const holeTiles = Array.from(holeOfTile.keys());

// ---- Showing ----

// The tray has all pieces at one scale, each in a square that it can turn in.
const longestSide = pieces.reduce((longest, _, piece) => {
  const { width, height } = boundsOf(projectPose({ piece, pose: 0 }));
  return Math.max(longest, width, height);
}, SIDE);
const traySide = longestSide * (play.view ? 1.15 : 1);
tray.style.setProperty("--across", (traySide / SIDE) * (isSolid ? 1.35 : 1));
tray.style.setProperty("--abreast", Math.max(Math.min(pieces.length, isSolid ? 3 : 6), Math.ceil(pieces.length / 2)));

function showTray() {
  trayButtons.forEach((button, piece) => {
    const left = countLeft(piece);
    const needed = Math.max(0, pieces[piece].least - countLaid(piece));
    const range = left === Infinity ? `${needed}+` : needed === left || play.snug ? `${left}` : `${needed}–${left}`;
    const caption = pieces[piece].name + (left > 0 && range !== "1" ? ` ×${range}` : "");
    const look = `${hand.poses[piece]} ${caption}`;
    const pose = hand.poses[piece];
    const name = make("span", { className: "name" }, caption);
    if (button.dataset.look !== look) button.replaceChildren(drawPose({ piece, pose }, traySide), name);
    button.dataset.look = look;
    button.disabled = left <= 0;
    button.setAttribute("aria-pressed", String(hand.held?.piece === piece));
  });
}

// The piece is tried by its grip first and then by its other cells, since a finger cannot aim at one.
function placementAt(hole) {
  const tries = [hand.grip, ...poseOf(hand.held).cells.keys()].map((cell) => placementOn(hole, hand.held, cell));
  return tries.find(fits) ?? tries[0];
}

// Shows where the piece in the hand would come to lie.
function showShadow(tile) {
  const placement = hand.held && holeOfTile.has(tile) ? placementAt(holeOfTile.get(tile)) : null;
  const isFitting = placement && fits(placement);
  for (const { shadow } of layers.values()) shadow.replaceChildren();
  for (const hole of placement ? holesUnder(placement).filter(Boolean) : []) {
    const look = isFitting ? { fill: pieces[placement.piece].colour } : { class: "misfit" };
    layers.get(hole.tile.picture).shadow.append(draw("g", look, hole.tile.outline()));
  }
  showWhole(isFitting ? placement : null);
}

// ---- The hand ----

function hold(piece, pose = hand.poses[piece], grip = 0) {
  Object.assign(hand, { held: piece === null ? null : { piece, pose }, grip });
  if (hand.held) hand.poses[piece] = pose;
  showTray();
  showShadow(stage.classList.contains("by-keys") ? pointer.stop : null);
  if (!hand.held) return;
  showVerdict();
  speak(phrase("holding", pieces[piece].name));
}

function moveHeld(motion) {
  if (!hand.held) return tell(phrase("pickFirst"));
  hold(hand.held.piece, poseOf(hand.held)[motion] ?? hand.held.pose);
  if (hand.drag?.isMoving) float();
}

function holdNext(step) {
  const from = (hand.held?.piece ?? (step > 0 ? -1 : 0)) + pieces.length;
  const order = pieces.map((_, index) => (from + step * (index + 1)) % pieces.length);
  hold(order.find((piece) => countLeft(piece) > 0) ?? null);
}

function restorePieces(placements) {
  laid = placements;
  showLaid();
  hold(null);
}

function lift(hole) {
  change(() => {
    const placement = hole.covered;
    if (!placement) return;
    restorePieces(laid.filter((each) => each !== placement));
    hold(placement.piece, placement.pose, holesUnder(placement).indexOf(hole));
  });
}

function lay(hole) {
  catchUp();
  if (!hand.held) return tell(phrase("pickFirst"));
  const placement = placementAt(hole);
  if (!fits(placement)) return tell(phrase("misfit"));
  change(() => restorePieces([...laid, placement]));
  speak(hole.tile.description());
}

const liftOrLay = (hole) => (hole.covered ? lift(hole) : lay(hole));

// ---- The mouse and fingers ----

// The piece follows the pointer at the board's scale, with its grip under it.
function float() {
  const picture = drawPose(hand.held, SIDE);
  picture.style.width = `${SIDE * holeTiles[0].picture.getScreenCTM().a}px`;
  floating.replaceChildren(picture);
  const frame = picture.getBoundingClientRect();
  const grip = picture.querySelector(`[data-cell="${hand.grip}"]`).getBoundingClientRect();
  picture.style.translate = `${frame.x - grip.x - grip.width / 2}px ${frame.y - grip.y - grip.height / 2}px`;
}

// `start` takes a piece in hand when the pointer begins to move, and `tap` is for when it never does.
function press(event, start, tap) {
  if (!event.isPrimary || event.button !== 0) return;
  hand.drag = { x: event.clientX, y: event.clientY, start, tap };
  // What was pressed is drawn anew during the drag, and a touch would end with it.
  event.currentTarget.setPointerCapture(event.pointerId);
}

function pressInTray(event, piece) {
  const grip = Number(event.target.closest("[data-cell]")?.dataset.cell ?? 0);
  const take = () => hold(piece, hand.poses[piece], grip);
  if (countLeft(piece) > 0) press(event, take, () => (hand.held?.piece === piece ? moveHeld("turn") : take()));
}

stage.addEventListener("pointerdown", (event) => {
  const hole = holeOfTile.get(tileUnder(event));
  if (!hole) return;
  pointAt(hole.tile);
  press(event, () => lift(hole), () => liftOrLay(hole));
});

addEventListener("pointermove", (event) => {
  const { drag } = hand;
  if (drag && !drag.isMoving && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > DRAG_START) {
    drag.isMoving = true;
    drag.start();
    if (hand.held) float();
  }
  if (drag?.isMoving) floating.style.translate = `${event.clientX}px ${event.clientY}px`;
  if (hand.held) showShadow(tileUnder(event));
});

function release() {
  const { drag } = hand;
  hand.drag = null;
  floating.replaceChildren();
  return drag;
}

addEventListener("pointerup", (event) => {
  const drag = release();
  const hole = holeOfTile.get(tileUnder(event));
  if (!drag) return;
  if (!drag.isMoving) drag.tap();
  else if (hole && hand.held) lay(hole);
  showShadow(null);
  stage.focus({ preventScroll: true });
});
addEventListener("pointercancel", release);

dragsWhere((tile) => holeOfTile.get(tile)?.covered);

stage.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  if (hand.held) moveHeld("turn");
  showShadow(tileUnder(event));
});

// ---- Keys and buttons ----

onKey((event) => {
  const letter = letterOf(event);
  if (Object.hasOwn(ARROWS, event.key)) walk(holeTiles, event.key);
  else if (Object.hasOwn(MOTION_KEYS, letter)) moveHeld(MOTION_KEYS[letter]);
  else if (letter === "N") holdNext(event.shiftKey ? -1 : 1);
  else if (event.key === "Enter" || event.key === " ") liftOrLay(holeOfTile.get(pointer.stop));
  else if (event.key === "Escape") hold(null);
  else return false;
  return showShadow(pointer.stop);
});

trayButtons.forEach((button, piece) => {
  button.addEventListener("pointerdown", (event) => pressInTray(event, piece));
  leaveFocus(button);
  // Only a key or a screen reader clicks with no pointer.
  button.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    hold(piece);
    stage.focus();
  });
});
tray.append(...trayButtons);

// A finger scrolls a tray that is too small for its pieces, and drags a piece out of it the other way.
const overflows = () => tray.scrollWidth > tray.clientWidth || tray.scrollHeight > tray.clientHeight;
new ResizeObserver(() => tray.classList.toggle("scrolled", overflows())).observe(tray);

for (const motion of Object.values(MOTION_KEYS)) {
  byId(motion).hidden = !pieces.some((piece) => piece.poses.some((pose) => motion in pose));
  onTap(byId(motion), () => moveHeld(motion));
}

restorePieces([]);
pointAt(holeTiles[0]);
beginOnTiles({
  state: () => laid,
  restore: restorePieces,
  isSolved: isPacked,
  verdict: piecesVerdict,
  answer: placementsLaid,
});
