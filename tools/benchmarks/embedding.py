"""Calls on a long-lived context, through the Python package, beside a process for each call."""

import argparse
import importlib
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .measure import cpu_seconds, print_table

MINI = {"type": "crossword", "grid": "CAT\nA#O\nBOW",
        "clues": {"across": {"1": "Mouser", "3": "Ribbon knot"}, "down": {"1": "Taxi", "2": "Pull behind"}}}
ROTATION = {"type": "string-rotation", "word": "apple", "shift": 3, "direction": "L", "solution": {"result": "leapp"}}
CUBE = {"type": "cube", "scramble": "R U F", "solution": {"moves": "F' U' R'"}}
OPEN_SQUARE = {"type": "crossword", "grid": "....\n" * 4}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--calls", type=int, default=20_000, help="how many verifies to time")


def mean_seconds(call: Callable[[], object], count: int) -> float:
    call()
    start = time.process_time()
    for _ in range(count):
        call()
    return (time.process_time() - start) / count


def run(args: argparse.Namespace) -> None:
    sys.path.insert(0, str(args.pzl.parents[1] / "share/pzl/python"))
    pzl: Any = importlib.import_module("pzl")

    def row(name: str, command: str, puzzle: object, count: int) -> Sequence[object]:
        call = mean_seconds(lambda: getattr(pzl, command)(puzzle), count)
        process = cpu_seconds([args.pzl, command, "-"], json.dumps(puzzle), runs=5)
        return name, call * 1e6, round(1 / call), process * 1e6

    def rows() -> Iterator[Sequence[object]]:
        yield row("verify a rotation", "verify", ROTATION, args.calls)
        yield row("verify a cube's solution", "verify", CUBE, args.calls)
        yield row("verify a 3×3 crossword", "verify", MINI, args.calls)
        yield row("fill a 4×4 square from the default list", "solve", OPEN_SQUARE, 20)

    print_table(["job", "a call (µs)", "calls a second", "a process (µs)"], rows())
