"""Logic puzzles: solving and proving the corpus's pencil puzzles, and generating each type."""

import argparse
import csv
import json
import statistics
from collections.abc import Iterator, Sequence

from .measure import cpu_seconds, print_table

SIZES = {"sudoku": 9, "nonogram": 10, "slitherlink": 10, "akari": 10, "kakuro": 10, "nurikabe": 10, "star-battle": 10}
DIFFICULTIES = ["easy", "medium", "hard"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--puzzles", type=int, default=10, help="how many to make of each type and difficulty")


def proofs(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    """`verify` ends with 0 only if the corpus's solution keeps the rules and the search finds no second one."""
    times: dict[str, list[float]] = {}
    with open(args.corpus / "logic/pencil.tsv", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            puzzle = {"type": row["type"], "grid": row["clues"], "solution": row["solution"]}
            if row["stars"] != "-":
                puzzle["stars"] = row["stars"]
            seconds = cpu_seconds([args.pzl, "verify", "-", "--threads", 1], json.dumps(puzzle), runs=3)
            times.setdefault(row["type"], []).append(1000 * seconds)
    for name, each in times.items():
        yield name, len(each), statistics.median(each), max(each)


def generations(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    for name, size in SIZES.items():
        cells = []
        for level in DIFFICULTIES:
            command = [args.pzl, "generate", name, "--size", size, "--difficulty", level, "--threads", 1, "--seed"]
            times = [cpu_seconds([*command, seed]) for seed in range(args.puzzles)]
            cells.append(f"{statistics.median(times):.2f}, {max(times):.2f}")
        yield f"{name} {size}x{size}", *cells


def run(args: argparse.Namespace) -> None:
    print_table(["solved and proved", "puzzles", "median, ms", "worst, ms"], proofs(args))
    print()
    print_table(["generated: median and worst, s", *DIFFICULTIES], generations(args))
