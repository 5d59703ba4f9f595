"""Every crossword reader against the quickest other parser of its format, and how its time grows with the grid."""

import argparse
import itertools
import json
import pathlib
import random
import shutil
import tempfile
from collections.abc import Iterator

from conversions.features import random_puzzle
from conversions.grids import Document, rows_of
from conversions.trips import FORMATS, convert, store

from .measure import cpu_seconds, print_table, usage_of
from .peers import NOT_TIMED, add_peer_arguments, peer_command, peers_of, real_puzzles

PLAIN_KEYS = ("type", "title", "author", "copyright", "grid", "clues")
USUAL_SIDE = 15
SIDES = (80, 255)
WARM_ROUNDS = 4
READ_ONLY = ["xwordinfo", "nyt", "amuse", "uclick", "wsj"]
HOPELESS = 3  # a peer that is this many times slower than another is not run again


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_peer_arguments(parser)
    parser.add_argument("--format", action="append", choices=FORMATS + READ_ONLY, help="only this one; may be repeated")
    parser.add_argument("--files", type=int, default=1000, help="the size of the folder")
    parser.add_argument("--runs", type=int, default=3, help="the best of this many runs counts")


def plain_puzzles(args: argparse.Namespace) -> Iterator[Document]:
    """The real puzzles of full size that every peer can read: letters, blocks and two lists of clues."""
    for puzzle in real_puzzles(args):
        letters, clues = "".join(rows_of(puzzle)).replace("#", ""), puzzle.get("clues", {})
        plain = letters.isascii() and letters.isalpha() and "cells" not in puzzle
        clued = list(clues) == ["across", "down"] and all(clue["clue"] for clue in itertools.chain(*clues.values()))
        if plain and clued and len(rows_of(puzzle)) >= USUAL_SIDE:
            yield {key: puzzle[key] for key in PLAIN_KEYS if key in puzzle}


def published(args: argparse.Namespace, name: str) -> list[pathlib.Path]:
    """The corpus's files of a format that pzl cannot write: those of full size, if there are any."""
    samples = [sample for sample in json.loads((args.corpus / "feeds/manifest.json").read_text())
               if sample["format"] == name and "no-box" not in sample["features"]]  # amuse's peer needs the grid
    full = [sample for sample in samples if sample["expect"].get("width", 0) >= USUAL_SIDE]
    return [args.corpus / "feeds" / sample["file"] for sample in full or samples]


def reading(args: argparse.Namespace, path: pathlib.Path) -> list[object]:
    return [args.pzl, "convert", path, "--threads", 1, "--get", "type"]


def race(args: argparse.Namespace, name: str, folder: pathlib.Path) -> list[object]:
    """Each program's time is that of its whole process; the warm one is the best later round inside the peer's."""
    ours = cpu_seconds(reading(args, folder), runs=args.runs)
    commands = {peer: peer_command(args, "time", peer, name, folder) for peer in peers_of(args, name, NOT_TIMED)}
    whole = {peer: cpu_seconds([*command, 1]) for peer, command in commands.items()}
    warm = {}
    for peer in [peer for peer in whole if whole[peer] < HOPELESS * min(whole.values())]:
        whole[peer] = cpu_seconds([*commands[peer], 1], runs=args.runs)
        rounds = [usage_of([*commands[peer], WARM_ROUNDS]).output.split() for _ in range(args.runs)]
        warm[peer] = min(map(float, itertools.chain(*rounds)))
    quickest, quickest_warm = min(whole, key=whole.__getitem__), min(warm, key=warm.__getitem__)
    microseconds = 1e6 / args.files
    return [name, round(ours * microseconds),
            f"{whole[quickest] * microseconds:.0f} ({quickest})", whole[quickest] / ours,
            f"{warm[quickest_warm] * microseconds:.0f} ({quickest_warm})", warm[quickest_warm] / ours]


def races(args: argparse.Namespace, scratch: pathlib.Path) -> Iterator[list[object]]:
    for name in args.format or FORMATS + READ_ONLY:
        if not peers_of(args, name, NOT_TIMED):
            continue
        if name not in READ_ONLY:
            convert(args.pzl, scratch / "plain", name, scratch / name)
        paths = published(args, name) if name in READ_ONLY else sorted((scratch / name).iterdir())
        folder = scratch / "many"
        folder.mkdir()
        for index, path in zip(range(args.files), itertools.cycle(paths)):
            shutil.copyfile(path, folder / f"{index:06}{path.suffix}")
        yield race(args, name, folder)
        shutil.rmtree(folder)


def growth(args: argparse.Namespace, scratch: pathlib.Path) -> Iterator[list[object]]:
    puzzles = [random_puzzle(random.Random(side), [], side) for side in SIDES]
    sources = sorted(store(puzzles, scratch / "large").iterdir())
    for name in [name for name in args.format or FORMATS if name not in READ_ONLY]:
        row: list[object] = [name]
        for source in sources:
            path = scratch / f"large-{name}"
            cpu_seconds([args.pzl, "convert", source, "--to", name, "-o", path])
            row.append(1000 * cpu_seconds([args.pzl, "convert", path, "--to", name, "--threads", 1], runs=args.runs))
        yield row


def run(args: argparse.Namespace) -> None:
    puzzles = list(plain_puzzles(args))
    print(f"{args.files:,} files of {len(puzzles)} different puzzles\n")
    with tempfile.TemporaryDirectory() as name:
        store(puzzles, pathlib.Path(name, "plain"))
        header = ["format", "pzl (µs a file)", "quickest peer (µs)", "times faster", "warmed up (µs)", "times faster"]
        print_table(header, races(args, pathlib.Path(name)))
        print()
        print_table(["read and written", *(f"{side}x{side} (ms)" for side in SIDES)], growth(args, pathlib.Path(name)))
