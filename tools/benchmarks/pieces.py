"""Counting packings, against polycube, BurrTools and dancing cells.

Every time is that of a whole process on one thread. A peer is run if its path is given and the corpus's peers.tsv
records a time for it within --patience; polycube gets the options that were quickest there. The counts of pzl and of
polycube are checked against the corpus.
"""

import argparse
import csv
import dataclasses
import itertools
import json
import pathlib
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from .measure import cpu_seconds, print_table, usage_of

Document = dict[str, Any]
Cell = tuple[int, ...]
Turn = tuple[tuple[int, ...], tuple[int, ...]]

# The peers, by how their rows in peers.tsv begin.
PEERS = POLYCUBE, BURRTOOLS, CELLS = "polycube", "BurrTools", "Knuth SSXCC"
LEAST_SECONDS_IN_MEAN = 0.1
QUICK_SECONDS, QUICK_RUNS = 0.5, 15
LONG_COUNT = "bedlam-cube.yaml"
SHARDS = 8
BURR_RUNS = 3
LONG_BURRS = [f"eyckmans.{name}.xmpuzzle" for name in ("ankes-cube", "aracna", "arnes-cube")]
TIMED_OUT = 124
DESIGNS = ["--disassemble --level 5 --size 4x4x4", "--unique --size 6x10 --pieces 12"]
DESIGN_SEEDS = 10


@dataclasses.dataclass
class Trial:
    command: list[object]
    stdin: str = ""
    answer: str = ""  # a pattern that the output must have


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--polycube", type=pathlib.Path, help="Matt Busche's polycube")
    parser.add_argument("--burrtools", type=pathlib.Path, help="BurrTools' program burrTxt")
    parser.add_argument("--ssxcc", type=pathlib.Path, help="Knuth's dancing cells")
    parser.add_argument("--patience", type=float, default=25, help="skip peers recorded as slower (default: 25 s)")
    parser.add_argument("--only", nargs="+", metavar="PUZZLE", help="measure just these rows")
    parser.add_argument("--burrs", action="store_true", help="measure taking burrs apart instead, beside burrTxt -d")
    parser.add_argument("--designs", action="store_true", help="measure generating hard packings instead")
    parser.add_argument("--scaling", action="store_true", help="measure threads and shards instead; needs idle cores")


def read_table(path: pathlib.Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader((line for line in file if not line.startswith("#")), delimiter="\t"))


def output_of(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stdout


def least_seconds(trials: dict[str, Trial]) -> dict[str, float]:
    """The quick ones are repeated in turns, so that a busy moment of the machine favours none."""
    times = {}
    for name, trial in trials.items():
        usage = usage_of(trial.command, trial.stdin)
        if usage.status != 0 or not re.search(trial.answer, usage.output.decode()):
            raise SystemExit(f"a failure or a wrong count from: {' '.join(map(str, trial.command))}")
        times[name] = usage.seconds
    for _, name in itertools.product(range(QUICK_RUNS - 1), trials):
        if times[name] < QUICK_SECONDS:
            times[name] = min(times[name], cpu_seconds(trials[name].command, trials[name].stdin))
    return times


def cells_of(picture: str, mark: str) -> list[Cell]:
    return [(row, column, layer) for layer, text in enumerate(picture.split("\n\n"))
            for row, line in enumerate(text.split("\n")) for column, seen in enumerate(line) if seen == mark]


def turns(mirrors: bool) -> Iterator[Turn]:
    for order, signs in itertools.product(itertools.permutations(range(3)), itertools.product((1, -1), repeat=3)):
        if mirrors or (sum(a > b for a, b in itertools.combinations(order, 2)) + signs.count(-1)) % 2 == 0:
            yield order, signs


def turned(cells: Sequence[Cell], turn: Turn) -> list[Cell]:
    """In the same order, and moved to the origin."""
    moved = [tuple(cell[axis] * sign for axis, sign in zip(*turn)) for cell in cells]
    corner = [min(axis) for axis in zip(*moved)]
    return [tuple(a - b for a, b in zip(cell, corner)) for cell in moved]


def placements_of(shape: Sequence[Cell], board: Sequence[Cell], flip: bool) -> list[frozenset[Cell]]:
    found = set()
    free = set(board)
    for orientation in {tuple(sorted(turned(shape, turn))) for turn in turns(flip)}:
        for anchor in board:
            cells = frozenset(tuple(a + b - c for a, b, c in zip(cell, anchor, orientation[0])) for cell in orientation)
            if cells <= free:
                found.add(cells)
    return sorted(found, key=sorted)


def exact_cover_input(puzzle: Document, symmetries: int) -> str:
    """For dancing cells. As its author would, this limits the scarcest piece to one placement in each class."""
    board = turned(cells_of(puzzle["board"], "."), ((0, 1, 2), (1, 1, 1)))
    options = {piece["name"]: placements_of(cells_of(piece["shape"], "X"), board, puzzle["flip"])
               for piece in puzzle["pieces"]}
    singles = [piece["name"] for piece in puzzle["pieces"] if piece["count"] == 1]
    images = [turned(board, turn) for turn in turns(mirrors=True)]
    if len({tuple(image) for image in images if set(image) == set(board)}) > symmetries:
        images = [turned(board, turn) for turn in turns(mirrors=False)]
    maps = [dict(zip(board, image)) for image in images if set(image) == set(board)]
    if singles and symmetries > 1:
        pivot = min(singles, key=lambda name: len(options[name]))
        options[pivot] = [cells for cells in options[pivot]
                          if all(sorted(cells) <= sorted(image[cell] for cell in cells) for image in maps)]
    names = {cell: f"c{number}" for number, cell in enumerate(board)}
    lines = [[*names.values(), *singles]]
    lines += [[name] * (name in singles) + [names[cell] for cell in sorted(cells)]
              for name, placements in options.items() for cells in placements]
    return "".join(" ".join(line) + "\n" for line in lines)


def polycube_input(puzzle: Document) -> str:
    """The longest side is x, because polycube is quickest when it fills across the short ones first."""
    board = cells_of(puzzle["board"], ".")
    order = tuple(sorted(range(3), key=lambda axis: -max(cell[axis] for cell in board)))
    board = turned(board, (order, (1, 1, 1)))
    sides = [max(axis) + 1 for axis in zip(*board)]
    pieces = [(f"{piece['name']}{copy or ''}", "M", cells_of(piece["shape"], "X"))
              for piece in puzzle["pieces"] for copy in range(piece["count"])]
    if walls := sorted(set(itertools.product(*map(range, sides))) - set(board)):
        pieces.append(("walls", "S", walls))
    lines = ["D:xDim={}:yDim={}:zDim={}".format(*sides) + ":oneSide" * (sides[2] == 1 and not puzzle["flip"])]
    for name, mobility, cells in pieces:
        layout = ", ".join(" ".join(map(str, cell)) for cell in cells)
        lines.append(f"C:name={name}:type={mobility}:layout={layout}")
    return "\n".join([*lines, "~D\n"])


def quickest_records(args: argparse.Namespace, name: str) -> dict[str, dict[str, str]]:
    """For each peer that can finish the puzzle within --patience, its best row of peers.tsv."""
    rows = [row for row in read_table(args.corpus / "pieces/peers.tsv")
            if row["file"] == name and not row["cpu_s"].startswith(">") and float(row["cpu_s"]) <= args.patience]
    rows.sort(key=lambda row: float(row["cpu_s"]), reverse=True)
    return {peer: row for row in rows for peer in PEERS if row["solver"].startswith(peer)}


def peer_trials(args: argparse.Namespace, path: pathlib.Path, known: dict[str, str],
                scratch: pathlib.Path) -> dict[str, Trial]:
    records = quickest_records(args, path.name)
    puzzle = json.loads(output_of(args.pzl, "convert", path, "--to", "json"))
    trials = {}
    if args.polycube and POLYCUBE in records:
        record = records[POLYCUBE]
        trials[POLYCUBE] = Trial([args.polycube, "-q", "-i", *record["settings"].split()], polycube_input(puzzle),
                                 rf"\n(SOLUTIONS|UNIQUE)={record['reported']}\n")
    if args.burrtools and BURRTOOLS in records:
        output_of(args.pzl, "convert", path, "-o", scratch / "puzzle.xmpuzzle")
        trials[BURRTOOLS] = Trial([args.burrtools, "-q", "-r", scratch / "puzzle.xmpuzzle"])
    if args.ssxcc and CELLS in records:
        counting = known["all"].isdigit()
        problem = exact_cover_input(puzzle, int(known["symmetries"]) if counting else 1)
        trials[CELLS] = Trial([args.ssxcc] if counting else [args.ssxcc, "t1"], problem)
    return trials


def compare(args: argparse.Namespace, ratios: list[float]) -> Iterator[list[object]]:
    for known in read_table(args.corpus / "pieces/counts.tsv"):
        path = args.corpus / "pieces" / known["file"]
        if args.only and path.stem not in args.only:
            continue
        trial = Trial([args.pzl, "solve", path, "--threads", 1])
        if known["all"].isdigit():
            trial.command += ["--count", "--get", "count"]
            trial.answer = f'"all":{known["all"]},"distinct":{known["distinct"]}}}'
        with tempfile.TemporaryDirectory() as scratch:
            times = least_seconds({"pzl": trial, **peer_trials(args, path, known, pathlib.Path(scratch))})
        own = times.pop("pzl")
        best = min(times.values(), default=0)
        if best > LEAST_SECONDS_IN_MEAN and known["all"].isdigit():
            ratios.append(best / own)
        yield [path.stem, own, *(times.get(peer, "-") for peer in PEERS), best / own if times else "-"]


def measure_scaling(args: argparse.Namespace) -> Iterator[list[object]]:
    command = [args.pzl, "solve", args.corpus / "pieces" / LONG_COUNT, "--count", "--threads"]
    walls = {1: float("inf"), 2: float("inf")}
    used = dict(walls)
    for _, threads in itertools.product(range(3), walls):
        start = time.monotonic()
        used[threads] = min(used[threads], cpu_seconds([*command, threads]))
        walls[threads] = min(walls[threads], time.monotonic() - start)
    yield ["wall time on one thread over that on two", walls[1] / walls[2]]
    yield ["CPU time on two threads over that on one", used[2] / used[1]]
    yield ["cores that the two threads had (2 on an idle machine)", used[2] / walls[2]]
    shards = [cpu_seconds([*command, 1, "--shard", f"{number}/{SHARDS}"]) for number in range(1, SHARDS + 1)]
    yield [f"the longest of {SHARDS} shards over their mean", max(shards) / statistics.mean(shards)]
    yield ["all shards together over the whole count", sum(shards) / used[1]]


def count_separable(args: argparse.Namespace, path: pathlib.Path, expected: list[str]) -> float:
    command = [args.pzl, "solve", path, "--count", "--disassemble", "--threads", 1, "--get", "count.separable"]
    usage = usage_of(command)
    if usage.output.decode().split() != expected:
        raise SystemExit(f"pzl's count of {path.name} is wrong")
    return cpu_seconds(command, runs=QUICK_RUNS) if usage.seconds < QUICK_SECONDS else usage.seconds


def compare_burrs(args: argparse.Namespace, ratios: list[float]) -> Iterator[list[object]]:
    """All problems of each file that BurrTools can take apart, checked against its counts: those in burrs.tsv, and for
    the long files those that it stored in them. The peer has -r, and if it is quick is also tried without."""
    folder = args.corpus / "pieces/xmpuzzle"
    rows = [row for row in read_table(args.corpus / "pieces/burrs.tsv") if row["separable"] != "-"]
    counts = {name: [row["separable"] for row in group] for name, group in itertools.groupby(rows, itemgetter("file"))}
    for name in LONG_BURRS:
        counts[name] = re.findall(r'solutions="(\d+)"', output_of("zcat", "-f", folder / name))
    for name, expected in counts.items():
        if args.only and name not in args.only:
            continue
        mine = count_separable(args, folder / name, expected)
        peer = [args.burrtools, "-d", "-q", "-o", "all", folder / name]
        usage = usage_of(["timeout", args.patience, *peer, "-r"])
        if usage.status == TIMED_OUT:
            yield [name, mine, f"over {usage.seconds:.0f}", "-"]
            continue
        theirs = usage.seconds
        if theirs < 2 * QUICK_SECONDS:
            theirs = min(cpu_seconds([*peer, "-r"], runs=BURR_RUNS), cpu_seconds(peer, runs=BURR_RUNS))
        if theirs > LEAST_SECONDS_IN_MEAN:
            ratios.append(theirs / mine)
        yield [name, mine, theirs, theirs / mine]


def measure_designs(args: argparse.Namespace) -> Iterator[list[object]]:
    for options in DESIGNS:
        command = [args.pzl, "generate", "piece-fitting", *options.split(), "--threads", 1]
        times = [cpu_seconds([*command, "--seed", seed]) for seed in range(1, DESIGN_SEEDS + 1)]
        yield [f"`{options}`", statistics.median(times), max(times)]


def run(args: argparse.Namespace) -> None:
    if args.scaling:
        print_table([LONG_COUNT, "ratio"], measure_scaling(args))
        return
    if args.designs:
        print_table(["options of `generate`", "median (s)", "longest (s)"], measure_designs(args))
        return
    ratios: list[float] = []
    if args.burrs and not args.burrtools:
        raise SystemExit("--burrs needs --burrtools")
    if args.burrs:
        print_table(["file", "pzl (s)", "burrTxt -d", "peer / pzl"], compare_burrs(args, ratios))
    else:
        print_table(["puzzle", "pzl (s)", "polycube", "BurrTools", "dancing cells", "best peer / pzl"],
                    compare(args, ratios))
    if ratios:
        print(f"\nGeometric mean over the {len(ratios)} counts that take the best peer over "
              f"{LEAST_SECONDS_IN_MEAN} s: {statistics.geometric_mean(ratios):.1f}")
