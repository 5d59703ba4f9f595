// Keeping the cursor where it can be seen: below the clue bar, and above a phone's keyboard.

const CLEARANCE = 8;

// How far to scroll so that a stretch lies between two bounds. Its start wins if it is too long.
function overshoot(start, end, least, most) {
  return Math.min(start - least, Math.max(0, end - most));
}

// Shows the span from `first` to `last` if there is room, and `current` in any case. All three are in the board.
function keepInView(current, first = current, last = current) {
  const board = current.closest(".board");
  const frame = board.getBoundingClientRect();
  const top = visualViewport.offsetTop + (byId("prompt")?.offsetHeight ?? 0) + CLEARANCE;
  const covered = byId("status").textContent ? byId("status").offsetHeight : 0;
  const bottom = visualViewport.offsetTop + visualViewport.height - covered - CLEARANCE;
  let across = 0;
  let down = 0;
  for (const ends of [[first, last], [current, current]]) {
    const [start, end] = ends.map((element) => element.getBoundingClientRect());
    const isLong = end.right - start.left > frame.width || end.bottom - start.top > bottom - top;
    if (isLong && ends[0] !== ends[1]) continue;
    across += overshoot(start.left - across, end.right - across, frame.left + 2, frame.right - 2);
    down += overshoot(start.top - down, end.bottom - down, top, bottom);
  }
  if (across) board.scrollBy(across, 0);
  if (down) scrollBy(0, down);
}
