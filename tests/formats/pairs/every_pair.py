"""Random crosswords go through pairs of formats, and each feature must be either kept or reported.

Usage: every_pair.py [SEED [PUZZLES]]
"""

import os
import pathlib
import random
import sys
import tempfile
from collections.abc import Iterator

from conversions.features import FEATURES, random_puzzle
from conversions.grids import Document
from conversions.trips import FORMATS, Arrival, convert, differences, is_reported, store

FAULTS_SHOWN = 20

# Every format is paired both ways with these, which hold the most, and with itself.
RICHEST = ["ipuz", "jpz", "xd", "exolve"]

# An enumeration may move into the clue's text and back, and "clues" compares the two together.
MOVABLE = "enumerations"


def faults_of_trip(before: Document, arrival: Arrival) -> Iterator[str]:
    if arrival.puzzle is None:
        refusable = any(feature.refusable and list(feature.find(before)) for feature in FEATURES)
        if not refusable or [error["code"] for error in arrival.errors] != ["unwritable"]:
            yield f"not written: {arrival.errors}"
        return
    changed = False
    for feature in FEATURES if arrival.puzzle != before else []:
        went, came = differences(feature, before, arrival.puzzle)
        changed = changed or bool(went or came)
        if (went or came) and feature.name != MOVABLE and not is_reported(feature, arrival):
            yield f"{feature.name}: {went} became {came}, and the warnings were {arrival.losses}"
    if arrival.losses and not changed:
        yield f"nothing changed, but the warnings were {arrival.losses}"


def faults_of_pair(before: dict[str, Arrival], after: dict[str, Arrival], same_format: bool) -> Iterator[str]:
    for stem, arrival in after.items():
        puzzle = before[stem].puzzle
        assert puzzle is not None
        yield from (f"puzzle {stem}: {fault}" for fault in faults_of_trip(puzzle, arrival))
        if same_format and (arrival.losses or arrival.puzzle != puzzle):
            yield f"puzzle {stem} is not what it was: {arrival.losses}\n  {puzzle}\n  {arrival.puzzle}"


def faults(pzl: pathlib.Path, puzzles: list[Document], scratch: pathlib.Path) -> Iterator[str]:
    originals = convert(pzl, store(puzzles, scratch / "given"), "json", scratch / "json")
    yield from (f"puzzle {stem} is not sound: {found.errors}" for stem, found in originals.items() if found.errors)
    for first in FORMATS:
        halfway = convert(pzl, scratch / "json", first, scratch / first)
        yield from (f"to {first}, {fault}" for fault in faults_of_pair(originals, halfway, False))
        for second in FORMATS if first in RICHEST else [first, *RICHEST]:
            final = convert(pzl, scratch / first, second, scratch / f"{first}-{second}")
            yield from (f"{first} to {second}, {fault}" for fault in faults_of_pair(halfway, final, first == second))


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    count = int(sys.argv[2]) if len(sys.argv) > 2 else len(FEATURES)
    chance = random.Random(seed)
    # Every feature has its turn, and the others join it by chance.
    puzzles = [random_puzzle(chance, [feature for position, feature in enumerate(FEATURES)
                                      if position == index % len(FEATURES) or chance.random() < 0.15])
               for index in range(count)]
    with tempfile.TemporaryDirectory() as scratch:
        found = list(faults(pathlib.Path(os.environ["PZL"]), puzzles, pathlib.Path(scratch)))
    if found:
        raise SystemExit("\n".join([*found[:FAULTS_SHOWN], f"{len(found)} faults with the seed {seed}"]))


if __name__ == "__main__":
    main()
