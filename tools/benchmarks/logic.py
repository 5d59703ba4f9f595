"""Logic puzzles: Sudoku against tdoku, nonograms against pbnsolve, the corpus's pencil puzzles, and generating."""

import argparse
import csv
import json
import pathlib
import statistics
import subprocess
import tempfile
from collections.abc import Iterator, Sequence

from .measure import cpu_seconds, print_table, usage_of

SIZES = {"sudoku": 9, "nonogram": 10, "slitherlink": 10, "akari": 10, "kakuro": 10, "nurikabe": 10, "star-battle": 10}
LARGE_SIZES = {"sudoku": 16, "nonogram": 20, "slitherlink": 20, "akari": 20, "kakuro": 15, "nurikabe": 15,
               "star-battle": 21}
DIFFICULTIES = ["easy", "medium", "hard"]
PARTS = ["sudoku", "stream", "nonogram", "pencil", "generate"]
TURNS = 7


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--tdoku", type=pathlib.Path, help="tdoku's example/solve.c, built; needed for sudoku")
    parser.add_argument("--pbnsolve", type=pathlib.Path, help="the program; needed for nonogram")
    parser.add_argument("--seconds", type=int, default=10, help="what pbnsolve may take for one puzzle")
    parser.add_argument("--puzzles", type=int, default=10, help="how many to make of each type and difficulty")


def corpus_rows(args: argparse.Namespace, name: str) -> list[dict[str, str]]:
    with open(args.corpus / "logic" / name, newline="") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def sudokus(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    """Asked for two solutions, tdoku's example then solves again to print one. That second search is taken off."""
    solve = [args.pzl, "solve", "sudoku", "--get", "solution.grid", "--threads", 1]
    commands = [solve, [args.tdoku, 1], [args.pzl, "verify", "sudoku", "--threads", 1], [args.tdoku, 2]]
    for name, copies in [("hardest", 1), ("hardest", 10), ("17-clue", 10), ("easy", 10)]:
        rows = [row for row in corpus_rows(args, "sudoku.tsv") if row["set"] == name] * copies
        lines = "".join(row["puzzle"] + "\n" for row in rows)
        if "".join(usage_of(solve, lines).output.decode().split()) != "".join(row["solution"] for row in rows):
            raise SystemExit(f"pzl has wrong solutions in the set {name}")
        turns = [[cpu_seconds(command, lines) for command in commands] for _ in range(TURNS)]
        ours, theirs, our_proof, their_both = (1e6 * min(times) / len(rows) for times in zip(*turns))
        their_proof = their_both - theirs
        yield f"{name}, {len(rows):,}", ours, theirs, theirs / ours, our_proof, their_proof, their_proof / our_proof


def streams(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    """A child's peak includes its parent's, so GNU time, which is small, starts pzl."""
    lines = [row["puzzle"] + "\n" for row in corpus_rows(args, "sudoku.tsv") if row["set"] == "easy"]
    for count in (10_000, 1_000_000):
        with tempfile.TemporaryFile("w+") as given:
            given.writelines(lines[i % len(lines)] for i in range(count))
            given.seek(0)
            command = ["time", "-f", "%U %S %M", args.pzl, "solve", "sudoku", "--to", "json", "--threads", "1"]
            done = subprocess.run(command, stdin=given, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        user, system, kibibytes = map(float, done.stderr.split())
        yield f"{count:,}", user + system, kibibytes / 1024


def write_nonogram(args: argparse.Namespace, row: dict[str, str], path: pathlib.Path) -> None:
    puzzle = {"type": "nonogram", "rows": row["rows"], "columns": row["columns"]}
    cpu_seconds([args.pzl, "convert", "-", "-o", path], json.dumps(puzzle))


def nonograms(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    """Both solve and prove that there is one solution. Where pbnsolve gives up, the time that it had is counted."""
    for name in ("line", "search"):
        ours, theirs, given_up = [], [], 0
        for row in (row for row in corpus_rows(args, "nonogram.tsv") if row["set"] == name):
            with tempfile.TemporaryDirectory() as folder:
                path = pathlib.Path(folder, "puzzle.non")
                write_nonogram(args, row, path)
                ours.append(cpu_seconds([args.pzl, "verify", path, "--threads", 1]))
                peer = usage_of([args.pbnsolve, "-u", f"-x{args.seconds}", path])
            if b"UNIQUE" not in peer.output and b"time limit" not in peer.output:
                raise SystemExit(f"pbnsolve does not find {row['name']} unique: {peer.output[:80]!r}")
            theirs.append(peer.seconds)
            given_up += b"UNIQUE" not in peer.output
        yield name, len(ours), sum(ours), max(ours), sum(theirs), given_up, sum(theirs) / sum(ours)


def proofs(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    """`verify` ends with 0 only if the corpus's solution keeps the rules and the search finds no second one."""
    times: dict[str, list[float]] = {}
    for row in corpus_rows(args, "pencil.tsv"):
        puzzle = {"type": row["type"], "grid": row["clues"], "solution": row["solution"]}
        if row["stars"] != "-":
            puzzle["stars"] = row["stars"]
        seconds = cpu_seconds([args.pzl, "verify", "-", "--threads", 1], json.dumps(puzzle), runs=3)
        times.setdefault(row["type"], []).append(1000 * seconds)
    for name, each in times.items():
        yield name, len(each), statistics.median(each), max(each)


def generation(args: argparse.Namespace, name: str, size: int, level: str, count: int) -> str:
    command = [args.pzl, "generate", name, "--size", size, "--difficulty", level, "--threads", 1, "--seed"]
    times = [cpu_seconds([*command, seed]) for seed in range(count)]
    return f"{statistics.median(times):.2f}, {max(times):.2f}"


def generations(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    for name, size in SIZES.items():
        usual = (generation(args, name, size, level, args.puzzles) for level in DIFFICULTIES)
        large = LARGE_SIZES[name]
        yield f"{name} {size}x{size}", *usual, f"{large}x{large}: {generation(args, name, large, 'medium', 3)}"


def run(args: argparse.Namespace) -> None:
    tables = {
        "sudoku": (["Sudoku", "pzl solves, µs", "tdoku", "times faster", "pzl proves, µs", "tdoku", "times faster"],
                   sudokus),
        "stream": (["easy Sudokus", "seconds", "MiB"], streams),
        "nonogram": (["nonograms", "puzzles", "pzl, s", "worst", "pbnsolve, s", "it gave up on", "times faster"],
                     nonograms),
        "pencil": (["solved and proved", "puzzles", "median, ms", "worst, ms"], proofs),
        "generate": (["generated: median and worst, s", *DIFFICULTIES, "larger, medium"], generations),
    }
    for part in args.only:
        peer = {"sudoku": "tdoku", "nonogram": "pbnsolve"}.get(part)
        if peer and not getattr(args, peer):
            print(f"{part} is left out: give --{peer}\n")
            continue
        header, measure = tables[part]
        print_table(header, measure(args))
        print()
