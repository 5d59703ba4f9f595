"""Whether independent readers open what pzl writes, and find the same grid and clues in it."""

import argparse
import html
import json
import pathlib
import random
import re
import shutil
import tempfile
from collections.abc import Iterator

from conversions.features import FEATURES, random_puzzle
from conversions.grids import Document, rows_of
from conversions.trips import FORMATS, convert, store

from .measure import print_table, usage_of
from .peers import ONLY_TIMED, add_peer_arguments, peer_command, peers_of, real_puzzles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_peer_arguments(parser)
    parser.add_argument("--why", action="store_true", help="also say what went wrong with each file")


def words(text: str) -> str:
    """A clue's letters alone, since readers differ in whether they leave its markup and its enumeration in."""
    return "".join(filter(str.isalpha, text))


def disagreement(puzzle: Document, found: Document, name: str) -> str | None:
    if not found:
        return None
    rows = rows_of(puzzle)
    if [len(row) for row in rows] != [len(row) for row in found["grid"]]:
        return "another size"
    rebus = {tuple(cell["at"]) for cell in puzzle.get("cells", []) if "rebus" in cell or "alternatives" in cell}
    for row, (ours, theirs) in enumerate(zip(rows, found["grid"])):
        for column, (letter, other) in enumerate(zip(ours, theirs)):
            # Some readers leave a rebus as its symbol, and a void cell as it is spelt.
            wrong_letter = letter.isalpha() and (row, column) not in rebus and letter != other.upper()
            if wrong_letter or (letter in "#_" and other not in "#_"):
                return f"{other} for {letter} in row {row + 1}"
    texts = [str(text) for text in found["clues"]]
    if name in ("ipuz", "jpz", "exolve", "cfp"):
        texts += [html.unescape(re.sub("<[^>]*>|~{{[^}]*}", "", text)) for text in texts]
    seen = set(map(words, texts))
    for direction in ("across", "down"):
        for clue in puzzle.get("clues", {}).get(direction, []):
            if words(clue["clue"]) not in seen | {""}:
                return f"no clue {clue['clue']!r}"
    return None


def hangs_on(peer: str, name: str, puzzle: Document) -> bool:
    """This reader never returns from a .puz that has ':' cells, whoever wrote it."""
    return (peer, name) == ("xd-crossword-tools", "puz") and ("_" in puzzle["grid"] or "diagramless" in puzzle)


def try_peer(args: argparse.Namespace, peer: str, name: str, written: pathlib.Path,
             puzzles: dict[str, Document]) -> tuple[int, int, int]:
    with tempfile.TemporaryDirectory() as folder:
        tried = [path for path in sorted(written.iterdir()) if not hangs_on(peer, name, puzzles[path.stem])]
        for path in tried:
            shutil.copy(path, folder)
        lines = usage_of(peer_command(args, "describe", peer, name, pathlib.Path(folder))).output.splitlines()
    opened = agreed = 0
    for path, found in zip(tried, map(json.loads, lines), strict=True):
        problem = found.get("error") or disagreement(puzzles[path.stem], found, name)
        opened += "error" not in found
        agreed += not problem
        if problem and args.why:
            print(f"    {name}, {peer}, {path.stem} {puzzles[path.stem].get('title', '')!r:.30}: {problem:.130}")
    return len(puzzles), opened, agreed


def measure(args: argparse.Namespace, label: str, given: list[Document],
            scratch: pathlib.Path) -> Iterator[list[object]]:
    scratch.mkdir()
    store(given, scratch / "given")
    for name in FORMATS:
        arrivals = convert(args.pzl, scratch / "given", name, scratch / name)
        puzzles = {stem: arrival.puzzle for stem, arrival in arrivals.items() if arrival.puzzle}
        for peer in peers_of(args, name, ONLY_TIMED):
            yield [label, name, peer, *try_peer(args, peer, name, scratch / name, puzzles)]


def without_spelling(puzzle: Document) -> Document:
    """So that each file is as pzl would write it, and has none of its source's oddities."""
    return {key: value for key, value in puzzle.items() if key not in FORMATS}


def run(args: argparse.Namespace) -> None:
    real = [without_spelling(puzzle) for puzzle in real_puzzles(args)]
    made = [{"title": feature.name, **random_puzzle(random.Random(1), [feature], side=6)} for feature in FEATURES]
    with tempfile.TemporaryDirectory() as scratch:
        rows = [*measure(args, "real", real, pathlib.Path(scratch, "real")),
                *measure(args, "one feature each", made, pathlib.Path(scratch, "made"))]
    print_table(["puzzles", "format", "reader", "written", "opened", "same grid and clues"], rows)
