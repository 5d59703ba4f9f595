"""Generating crosswords: criss-crosses against crossword-layout-generator, and the words and times of other styles.

The large dictionaries are imported into a folder of the benchmark's own, from Debian's packages.
"""

import argparse
import csv
import dataclasses
import functools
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
THEMES = [
    ["cold shoulder", "cool customer", "warm welcome", "hot potatoes"],
    ["spring chicken", "summer camp", "fall behind", "winter clothes"],
    ["first class", "second guess", "third party"],
    ["red herring", "blue Monday", "green thumb", "white noise"],
    ["north star", "South Pacific", "East of Eden", "West Point"],
    ["jack of all trades", "queen of hearts", "king of the jungle"],
    ["copycat", "dog days", "horseplay", "pig iron", "bullpen"],
    ["head over heels", "elbow grease", "knee slapper", "foot the bill"],
    ["golden rule", "silver lining", "iron curtain"],
]
THEMELESS: list[list[str]] = [[], ["--size", "15x16"], ["--symmetry", "mirror"]]
LONG_ENTRY = 9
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
    parser.add_argument("--newspaper", action="store_true", help="measure themed and themeless American grids")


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


@functools.cache
def common_words() -> set[str]:
    paths = [path for spelling in ("english", "american") for kind in ("words", "upper")
             for path in SCOWL.glob(f"{spelling}-{kind}.*")]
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


def newspaper_row(args: argparse.Namespace, data: str, theme: list[str], options: list[str]) -> list[object]:
    """One process for each seed. A failure counts in the times, and the other figures are the worst of those made."""
    name = ", ".join(str(len(word.replace(" ", ""))) for word in theme) or " ".join(["themeless", *options])
    if theme:
        path = pathlib.Path(data, "theme.csv")
        path.write_text("word,clue\n" + "".join(f"{word},Theme {number}\n" for number, word in enumerate(theme)))
        options = [*options, "--words", str(path)]
    usages = [usage_of([args.pzl, "generate", "crossword", "--style", "american", *options, "--seed", seed,
                        "--threads", 1, "--to", "json"], "", {"XDG_DATA_HOME": data}) for seed in range(args.puzzles)]
    made = [usage for usage in usages if usage.status == 0]
    times = [statistics.median(usage.seconds for usage in usages), max(usage.seconds for usage in usages)]
    if not made:
        return [name, 0, *["-"] * 5, *times]
    measured([args.pzl, "verify", "-", "--style", "american", "--dupes", "--strict"], data,
             "".join(usage.output.decode() for usage in made))
    given = [word.replace(" ", "").upper() for word in theme]
    grids = [grids_of(usage)[0] for usage in made]
    answers = [entries_of(grid) for grid in grids]
    common = common_words()
    in_order = sum([entry for entry in entries if entry in given] == given for entries in answers)
    least_common = min(statistics.fmean(entry in common for entry in entries if entry not in given)
                       for entries in answers)
    return [name, len(made), in_order if theme else "", max("".join(grid).count("#") for grid in grids),
            max(map(len, answers)), min(sum(len(entry) >= LONG_ENTRY for entry in entries) for entries in answers),
            f"{least_common:.0%}", *times]


def newspaper_rows(args: argparse.Namespace, data: str) -> Iterator[list[object]]:
    yield from (newspaper_row(args, data, theme, []) for theme in THEMES)
    yield from (newspaper_row(args, data, [], options) for options in THEMELESS)


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as data:
        imported = measured([args.pzl, "dict", "import"], data)
        print(f"{imported.output.decode()}imported in {imported.seconds:.2f} s and {imported.mebibytes:.0f} MiB\n")
        if args.newspaper:
            print_table(["theme", "made", "in order", "blocks", "words", "long entries", "common", "median, s",
                         "worst, s"], newspaper_rows(args, data))
            return
        print_table(["grid", "dictionary", "entries", "clued", "common words", "CPU s a puzzle"],
                    blocked_rows(args, data))
        print()
        print_table(["list", "by", "words joined", "crossings", "area a word", "CPU s"], criss_cross_rows(args, data))
