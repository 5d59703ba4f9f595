"""Generating crosswords: criss-crosses against crossword-layout-generator, and the words and times of other styles.

The large dictionaries are imported into a folder of the benchmark's own, from Debian's packages.
"""

import argparse
import csv
import dataclasses
import json
import pathlib
import re
import statistics
import tempfile
from collections.abc import Iterator, Sequence

from .measure import Usage, print_table, usage_of

SCOWL = pathlib.Path("/usr/share/dict/scowl")
SHIPPED = pathlib.Path(__file__).parents[2] / "dicts/english.csv"
COMMON_LEVEL = 50
BLOCKED = [
    ("lattice", 11, "english"), ("lattice", 11, "english-large"), ("lattice", 19, "english-large"),
    ("lattice", 61, "english-large"), ("lattice", 11, "korean"), ("british", 15, "english-large"),
    ("american", 15, "english"), ("american", 15, "english-large"), ("american", 21, "english-large"),
]
PEER_DRIVER = """
const words = JSON.parse(require("fs").readFileSync(0, "utf8")).map(answer => ({answer, clue: answer}));
const print = console.log;
console.log = () => {};
const table = require(process.argv[1]).generateLayout(words).table;
print(JSON.stringify({grid: table.map(row => row.join("").replace(/-/g, "#")).join("\\n")}));
"""

Cell = tuple[int, int]


@dataclasses.dataclass
class Layout:
    words: int
    crossings: int
    area_a_word: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--layout-generator", type=pathlib.Path, help="the folder of the npm package")
    parser.add_argument("--puzzles", type=int, default=10, help="how many to make for each row")


def measured(command: Sequence[object], data: str, stdin: str = "") -> Usage:
    usage = usage_of(command, stdin, {"XDG_DATA_HOME": data})
    if usage.status != 0:
        raise SystemExit(f"status {usage.status} from: {' '.join(map(str, command))}")
    return usage


def grids_of(usage: Usage) -> list[list[str]]:
    return [json.loads(line)["grid"].split() for line in usage.output.splitlines()]


def entries_of(rows: list[str]) -> list[str]:
    lines = rows + ["".join(column) for column in zip(*rows)]
    return [entry for line in lines for entry in re.findall(r"[^#]{2,}", line)]


def pieces_of(rows: list[str]) -> Iterator[list[str]]:
    """Each connected piece, as a grid in which the others are blocks."""
    unseen = {(row, column) for row, line in enumerate(rows) for column, mark in enumerate(line) if mark != "#"}
    while unseen:
        piece: list[Cell] = [unseen.pop()]
        for row, column in piece:
            near = unseen & {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
            unseen -= near
            piece += near
        yield ["".join(mark if (row, column) in piece else "#" for column, mark in enumerate(line))
               for row, line in enumerate(rows)]


def layout_of(rows: list[str]) -> Layout:
    """The words of the largest piece, and the crossings and area of the whole."""
    entries = entries_of(rows)
    cells = sum(mark != "#" for line in rows for mark in line)
    return Layout(max(len(entries_of(piece)) for piece in pieces_of(rows)), sum(map(len, entries)) - cells,
                  len(rows) * len(rows[0]) / len(entries))


def criss_cross_rows(args: argparse.Namespace, data: str) -> Iterator[list[object]]:
    for path in sorted((args.corpus / "wordlists").glob("*.csv")):
        with path.open(encoding="utf-8-sig") as table:
            words = [row["word"] for row in csv.DictReader(table)]
        usage = measured([args.pzl, "generate", "crossword", "--words", path, "-n", args.puzzles, "--seed", 1,
                          "--threads", 1, "--to", "json"], data)
        ours = [layout_of(grid) for grid in grids_of(usage)]
        crossings = [layout.crossings for layout in ours]
        areas = [layout.area_a_word for layout in ours]
        yield [path.stem, "pzl", min(layout.words for layout in ours),
               f"{statistics.mean(crossings):.1f} (worst {min(crossings)})",
               f"{statistics.mean(areas):.1f} (worst {max(areas):.1f})", usage.seconds / args.puzzles]
        if args.layout_generator:
            usage = measured(["node", "-e", PEER_DRIVER, args.layout_generator.resolve()], data, json.dumps(words))
            peer = layout_of(grids_of(usage)[0])
            yield [path.stem, "peer", peer.words, peer.crossings, peer.area_a_word, usage.seconds]


def common_words() -> set[str]:
    paths = [path for spelling in ("english", "american") for path in SCOWL.glob(f"{spelling}-words.*")]
    words = [word for path in paths if int(path.suffix[1:]) <= COMMON_LEVEL for word in path.read_text().split()]
    with SHIPPED.open(encoding="utf-8") as table:
        words += [re.sub("[^A-Za-z]", "", row["word"]) for row in csv.DictReader(table)]
    return {word.upper() for word in words}


def blocked_rows(args: argparse.Namespace, data: str) -> Iterator[list[object]]:
    common = common_words()
    for style, size, dictionary in BLOCKED:
        usage = measured([args.pzl, "generate", "crossword", "--style", style, "--size", size, "--dict", dictionary,
                          "-n", args.puzzles, "--seed", 1, "--threads", 1, "--to", "json"], data)
        answers = [entries_of(grid) for grid in grids_of(usage)]
        shares = [sum(entry in common for entry in entries) / len(entries) for entries in answers]
        clued = sum(bool(clue.get("clue")) for line in usage.output.splitlines()
                    for clues in json.loads(line)["clues"].values() for clue in clues)
        total = sum(map(len, answers))
        yield [f"{style} {size}", dictionary, round(total / len(answers)), f"{clued / total:.0%}",
               "" if dictionary == "korean" else f"{statistics.mean(shares):.0%} (worst {min(shares):.0%})",
               usage.seconds / args.puzzles]


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as data:
        imported = measured([args.pzl, "dict", "import"], data)
        print(f"{imported.output.decode()}imported in {imported.seconds:.2f} s and {imported.mebibytes:.0f} MiB\n")
        print_table(["grid", "dictionary", "entries", "clued", "common words", "CPU s a puzzle"],
                    blocked_rows(args, data))
        print()
        print_table(["list", "by", "words joined", "crossings", "area a word", "CPU s"], criss_cross_rows(args, data))
