"""Playing a page to its end, from the solution that pzl found, with a mouse, a finger or the keys."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from driver import SHIFT, Driver, Point

MOTION_KEYS = {"turn": "r", "flip": "f", "roll": "t", "spin": "s"}
SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
TILE = "#stage .tile"
MOST_ARROWS = 200


def rows_of(picture: str) -> list[list[str]]:
    return [row.split() if " " in row else list(row) for row in picture.splitlines()]


def marked_spots(spots: list[Any], picture: str) -> list[Any]:
    """The picture of a loop has the cells inside it, so a side is marked where the inside ends."""
    rows = rows_of(picture)

    def is_marked(row: int, column: int) -> bool:
        return 0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] != "."

    def is_wanted(spot: Any) -> bool:
        position, *side = str(spot).split()
        row, column = divmod(int(position), len(rows[0]))
        across, down = SIDES[side[0]] if side else (0, 0)
        return is_marked(row, column) != (bool(side) and is_marked(row + down, column + across))

    return [spot for spot in spots if is_wanted(spot)]


def ways_to_poses(poses: list[Any], start: int) -> Iterator[tuple[int, list[str]]]:
    ways: list[tuple[int, list[str]]] = [(start, [])]
    for pose, motions in ways:
        yield pose, motions
        for motion in MOTION_KEYS.keys() & poses[pose].keys():
            if all(poses[pose][motion] != known for known, _ in ways):
                ways.append((poses[pose][motion], [*motions, motion]))


def hole_for_first_cell(pose: Any, holes: list[Any]) -> Any:
    """None if the pose does not lie on exactly these holes."""
    first = min(hole["at"] for hole in holes)
    shift = [to - start for to, start in zip(first, min(pose["cells"]))]
    by_place = {tuple(hole["at"]): hole for hole in holes}
    under = [by_place.get(tuple(map(sum, zip(at, shift)))) for at in pose["cells"]]
    for index, hole in enumerate(under):
        if not hole or ("forms" in pose and pose["forms"][index] != hole["form"]):
            return None
        if "kinds" in pose and hole.get("kind", 0) not in pose["kinds"][index]:
            return None
    return under[0]


class Player:
    """`hand` is "mouse", "finger" or "keys"."""

    def __init__(self, browser: Driver, hand: str) -> None:
        self.browser = browser
        self.hand = hand
        self.play = browser.evaluate("JSON.parse(document.getElementById('game').dataset.play ?? 'null')")

    def solve(self, puzzle: dict[str, Any]) -> None:
        solution = puzzle.get("solution", {})
        if not self.play:
            self.type_words(puzzle["grid"])
        elif "choices" in self.play:
            self.write([text for row in rows_of(solution.get("grid") or solution["result"]) for text in row])
        elif "cycle" in self.play:
            self.mark(marked_spots(self.play["spots"], solution["grid"]))
        elif "moves" in self.play:
            self.move(solution["moves"].split() if "moves" in solution else [solution["direction"]] * solution["shift"])
        else:
            self.lay(solution["placements"])

    def push(self, selector: str, index: int = 0) -> None:
        (self.browser.tap if self.hand == "finger" else self.browser.click)(selector, index)

    def point_of(self, spot: Any, scroll: str | None = "nearest") -> Point:
        position, *side = str(spot).split()
        across, down = SIDES[side[0]] if side else (0, 0)
        box = self.browser.box_of(TILE, int(position), scroll)
        return {"x": box["x"] + box["width"] * (1 + across) / 2, "y": box["y"] + box["height"] * (1 + down) / 2}

    def go_to(self, spot: Any) -> None:
        """A way that has led back to where it began is not taken again."""
        if self.hand != "keys":
            self.browser.stroke([self.point_of(spot, "center")], self.hand == "finger")
            return
        visits: Counter[tuple[int, int]] = Counter()
        for _ in range(MOST_ARROWS):
            goal, cursor = self.point_of(spot, None), self.browser.middle_of(".ring > *", scroll=None)
            right, down = round(goal["x"] - cursor["x"]), round(goal["y"] - cursor["y"])
            if abs(right) + abs(down) < 3:
                return
            visits[right, down] += 1
            is_across = (abs(right) > abs(down)) == (visits[right, down] % 2 == 1)
            arrows = ("ArrowLeft", "ArrowRight") if is_across else ("ArrowUp", "ArrowDown")
            self.browser.press(arrows[(right if is_across else down) > 0])
        raise AssertionError(f"the arrow keys do not reach {spot}")

    def drag(self, selector: str, index: int, *spots: Any) -> None:
        """Both ends must be on the screen together."""
        self.browser.box_of(selector, index, "nearest")
        points = [self.point_of(spot) for spot in spots]
        self.browser.stroke([self.browser.middle_of(selector, index, None), *points], self.hand == "finger")

    def type_words(self, grid: str) -> None:
        letters = grid.replace("\n", "")
        cells = "Array.from(document.querySelectorAll('[data-cells]'), (item) => JSON.parse(item.dataset.cells))"
        for index, entry in enumerate(self.browser.evaluate(cells)):
            if self.hand != "keys":
                self.push("[data-cells]", index)
            self.browser.press("Home", *(letters[cell].lower() for cell in entry))
            if self.hand == "keys":
                self.browser.press("Enter")

    def write(self, texts: list[str]) -> None:
        choices = [str(choice) for choice in self.play["choices"]]
        for spot in self.play["spots"]:
            self.go_to(spot)
            if self.hand == "keys":
                self.browser.press(*texts[spot])
            else:
                self.push(".keypad button", choices.index(texts[spot]))

    def mark(self, spots: list[Any]) -> None:
        for spot in spots:
            self.go_to(spot)
            if self.hand == "keys":
                self.browser.press(" ")

    def move(self, names: list[str]) -> None:
        buttons = self.browser.evaluate("Array.from(document.querySelectorAll('#moves button'), (b) => b.textContent)")
        for written in names:
            name = written if written in buttons else written.replace("2", "")
            for _ in range(1 + (name != written)):
                if self.hand == "keys":
                    self.browser.press(name[0].lower(), modifiers=SHIFT if name.endswith("'") else 0)
                else:
                    self.push("#moves button", buttons.index(name))

    def take(self, piece: int) -> None:
        if self.hand != "keys":
            self.push("#tray .name", piece)
            return
        is_held = f"document.querySelectorAll('#tray button')[{piece}].getAttribute('aria-pressed') === 'true'"
        for _ in self.play["pieces"]:
            if not self.browser.evaluate(is_held):
                self.browser.press("n")

    def lay(self, placements: list[Any]) -> None:
        """Every other piece is dragged to its place."""
        names = [piece["name"] for piece in self.play["pieces"]]
        lying = [0] * len(names)
        for number, placement in enumerate(placements):
            piece = names.index(placement["piece"])
            poses = self.play["pieces"][piece]["poses"]
            holes = [hole for hole in self.play["holes"] if hole["at"] in placement["cells"]]
            fitting = [way for way in ways_to_poses(poses, lying[piece]) if hole_for_first_cell(poses[way[0]], holes)]
            assert fitting, f"no motions lead to {json.dumps(placement)}"
            lying[piece], motions = fitting[0]
            self.take(piece)
            for motion in motions:
                if self.hand == "keys":
                    self.browser.press(MOTION_KEYS[motion])
                else:
                    self.push(f"#{motion}")
            cell = hole_for_first_cell(poses[lying[piece]], holes)["cell"]
            if self.hand != "keys" and number % 2:
                self.drag("#tray .name", piece, cell)
            else:
                self.go_to(cell)
            if self.hand == "keys":
                self.browser.press("Enter")
