"""Random crosswords as documents, and their entries, worked out without pzl."""

import functools
import itertools
import json
import random
import string
from collections.abc import Iterator
from typing import Any

Document = dict[str, Any]
Position = tuple[int, int]
Entries = dict[tuple[str, str], list[Position]]

STEPS = {"across": (0, 1), "down": (1, 0)}
FAR_SIDES = {"across": "right", "down": "bottom"}
WORDS = "river stone quiet maple north ember cloud piano seven harbour café naïve".split()


def rows_of(puzzle: Document, key: str = "grid") -> list[str]:
    return str(puzzle.get(key, "")).split()


def squares(puzzle: Document, key: str = "grid") -> Iterator[tuple[Position, str]]:
    for row, letters in enumerate(rows_of(puzzle, key)):
        for column, letter in enumerate(letters):
            yield (row, column), letter


def open_squares(puzzle: Document) -> list[Position]:
    return [at for at, letter in squares(puzzle) if letter not in "#_"]


def set_square(puzzle: Document, at: Position, letter: str) -> None:
    rows = rows_of(puzzle)
    rows[at[0]] = rows[at[0]][:at[1]] + letter + rows[at[0]][at[1] + 1:]
    puzzle["grid"] = "\n".join(rows)


def special_cells(puzzle: Document) -> dict[Position, Document]:
    return {(cell["at"][0], cell["at"][1]): cell for cell in puzzle.get("cells", [])}


def cell_at(puzzle: Document, at: Position) -> Document:
    if at not in special_cells(puzzle):
        puzzle.setdefault("cells", []).append({"at": list(at)})
    return special_cells(puzzle)[at]


def entries_of(puzzle: Document) -> Entries:
    """The cells of each entry, by its direction and its number."""
    cells = [{key: cell[key] for key in ("at", "bars", "number") if key in cell}
             for cell in puzzle.get("cells", []) if "bars" in cell or "number" in cell]
    return entries_of_layout(json.dumps({"grid": puzzle["grid"], "cells": cells}))


@functools.cache
def entries_of_layout(layout: str) -> Entries:
    puzzle = json.loads(layout)
    white, cells = set(open_squares(puzzle)), special_cells(puzzle)

    def joined(at: Position, direction: str) -> Position | None:
        after = (at[0] + STEPS[direction][0], at[1] + STEPS[direction][1])
        barred = FAR_SIDES[direction] in cells.get(at, {}).get("bars", [])
        return after if at in white and after in white and not barred else None

    entries: Entries = {}
    count = 0
    for at in sorted(white):
        starts = [direction for direction, step in STEPS.items()
                  if joined(at, direction) and not joined((at[0] - step[0], at[1] - step[1]), direction)]
        count += bool(starts)
        for direction in starts:
            path = [at]
            while after := joined(path[-1], direction):
                path.append(after)
            entries[direction, str(cells.get(at, {}).get("number", count))] = path
    return entries


def phrase(chance: random.Random) -> str:
    return " ".join(chance.choices(WORDS, k=chance.randint(1, 4))).capitalize()


def random_grid(chance: random.Random, rows: int, columns: int) -> Document:
    """The top row and the left column have no blocks, so there are entries both ways, and one square is a block."""
    letters = [[chance.choice(string.ascii_uppercase) if not row or not column or chance.random() > 0.15 else "#"
                for column in range(columns)] for row in range(rows)]
    letters[-1][-1] = "#"
    for row, column in itertools.product(range(1, rows), range(1, columns)):
        around = [line[column] for line in letters[row - 1:row + 2]] + letters[row][column - 1:column + 2]
        if sum(letter != "#" for letter in around) == 2:  # the square itself, twice: it would be in no entry
            letters[row][column] = "#"
    return {"type": "crossword", "grid": "\n".join(map("".join, letters))}


def add_clues(puzzle: Document, chance: random.Random) -> None:
    puzzle["clues"] = {direction: [] for direction in STEPS}
    for direction, number in entries_of(puzzle):
        puzzle["clues"][direction].append({"number": number, "clue": phrase(chance)})
