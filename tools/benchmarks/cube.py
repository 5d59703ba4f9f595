"""Solving cubes on one thread: within 20 moves against rob-twophase, optimally against vcube, and defined
puzzles against twsearch; crosses and large cubes; and whether cubing.js agrees with the shipped definitions."""

import argparse
import csv
import json
import os
import pathlib
import random
import re
import statistics
import subprocess
import tempfile
from collections.abc import Iterator

from .measure import cpu_seconds, print_table, usage_of

Row = tuple[str, float, float, float]
RUNS = 3
OPTIMAL_LENGTHS = (15, 16, 17)
VCUBE_OPTIONS = ["--coord=304", "--workers=1", "--inverse"]  # 1.3 GiB, like pzl's large table
TWISTY_MEBIBYTES = 1024
# One of twsearch's samples, and the length of a scramble. With those in `symm` it uses the puzzle's symmetries.
TWISTY_SEARCHES = (("main/3x3x3", 13), ("main/4x4x4", 9), ("main/FTO", 12), ("main/helicopter", 18),
                   ("main/kilominx", 9), ("main/lo44", 14), ("main/master_pyraminx", 12), ("main/topspin", 21),
                   ("symm/3x3x3", 13), ("symm/megaminx", 9))
LARGE_SIZES = (4, 5, 6, 7)
SHIPPED = pathlib.Path(__file__).resolve().parents[2] / "plugins/twisty/puzzles"
CUBING_SCRAMBLES = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rob-twophase", type=pathlib.Path, help="its program, with its table in the same folder")
    parser.add_argument("--vcube", type=pathlib.Path, help="the program vc-optimal")
    parser.add_argument("--twsearch", type=pathlib.Path, help="its program in C++, in build/bin of its source")
    parser.add_argument("--cubing", type=pathlib.Path, help="the folder whose node_modules has the package cubing")
    parser.add_argument("--large", action="store_true", help="also solve sizes 4 to 7")


def read_rows(path: pathlib.Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def cpu_so_far(pid: int) -> float:
    fields = pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_rob_twophase(program: pathlib.Path, cubes: list[str]) -> tuple[float, float]:
    """The seconds for starting, and for solving. It never exits by itself, so it is ended after the last answer."""
    with subprocess.Popen([program.resolve(), "-l", "20", "-m", "100000"], cwd=program.parent, text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        try:
            next(line for line in process.stdout if line.startswith("Ready"))
            started = cpu_so_far(process.pid)
            for cube in cubes:
                print("solve", cube, file=process.stdin, flush=True)
                answer = next(line for line in process.stdout if line.endswith((")\n", ".\n")))
                if not re.search(r"\((1?[0-9]|20)\)$", answer):
                    raise SystemExit(f"rob-twophase answered: {answer}")
            return started, cpu_so_far(process.pid) - started
        finally:
            process.kill()


def compare(job: str, ours: float, theirs: float) -> Row:
    return job, 1000 * ours, 1000 * theirs, theirs / ours


def two_phase_rows(args: argparse.Namespace, cubes: list[str]) -> Iterator[Row]:
    solve = [args.pzl, "solve", "cube", "--threads", 1, "--to", "json"]
    cpu_seconds([*solve, "R", "--tables", "large"])
    timings = [time_rob_twophase(args.rob_twophase, cubes) for _ in range(RUNS)]
    starting = min(timing[0] for timing in timings)
    each = min(timing[1] for timing in timings) / len(cubes)
    for name, tables in ("a cube of the batch", "auto"), ("the same with --tables small", "small"):
        yield compare(name, cpu_seconds([*solve, "--tables", tables], "\n".join(cubes), RUNS) / len(cubes), each)
    singles = [cpu_seconds([*solve, cube]) for cube in cubes[:50]]
    yield compare("one process for one cube", sum(singles) / len(singles), starting + each)


def time_vcube(program: pathlib.Path, solutions: list[str]) -> float:
    """The seconds that it reports for searching, which leave out the loading of its table."""
    done = subprocess.run([program.resolve(), *VCUBE_OPTIONS], input="\n".join(solutions) + "\n", text=True,
                          capture_output=True, check=True)
    return float(re.findall(r"([0-9.]+) cpu,", done.stderr)[-1])


def optimal_rows(args: argparse.Namespace) -> Iterator[Row]:
    solve = [args.pzl, "solve", "cube", "--optimal", "--tables", "large", "--memory", "1.3G", "--threads", 1,
             "--get", "solution.length"]
    loading = cpu_seconds([*solve, "R"], runs=RUNS)
    known = read_rows(args.corpus / "cube/optimal.tsv")
    for length in OPTIMAL_LENGTHS:
        rows = [row for row in known if int(row["optimal_htm"]) == length]
        usages = [usage_of(solve, "\n".join(row["facelets"] for row in rows)) for _ in range(2)]
        if any(usage.output.decode().split() != [str(length)] * len(rows) for usage in usages):
            raise SystemExit(f"pzl did not find {length} moves for every cube")
        ours = min(usage.seconds for usage in usages) - loading
        theirs = min(time_vcube(args.vcube, [row["one_solution"] for row in rows]) for _ in usages)
        yield compare(f"a cube of length {length} (of {len(rows)})", ours / len(rows), theirs / len(rows))
    yield compare("loading the table", loading, cpu_seconds([args.vcube, *VCUBE_OPTIONS], runs=RUNS))


def twisty_rows(args: argparse.Namespace) -> Iterator[Row]:
    """Whole processes, so the building of tables counts. Searches that take twsearch under a second are left out."""
    ratios = []
    for name, length in TWISTY_SEARCHES:
        path = args.twsearch.resolve().parents[2] / "samples" / f"{name}.tws"
        scramble = usage_of([args.pzl, "generate", "twisty", "--puzzle", path, "--seed", 2,
                             "--random-moves", length, "--get", "scramble"]).output.decode()
        ours = usage_of([args.pzl, "solve", path, "--scramble", scramble, "--optimal", "--threads", 1,
                         "--memory", TWISTY_MEBIBYTES, "--get", "solution.length"])
        theirs = usage_of([args.twsearch, "-t", 1, "-M", TWISTY_MEBIBYTES, "--nowrite", "-s", path], scramble)
        found = re.findall(r"^ (\S.*)$", theirs.output.decode(), re.MULTILINE)
        if ours.status != 0 or not found or len(found[-1].split()) != int(ours.output):
            raise SystemExit(f"pzl and twsearch disagree about {name}: {scramble}")
        if theirs.seconds >= 1:
            ratios.append(theirs.seconds / ours.seconds)
            yield compare(f"{name}, {int(ours.output)} moves", ours.seconds, theirs.seconds)
    if ratios:
        print(f"\nThe geometric mean of the ratios is {statistics.geometric_mean(ratios):.1f}.")


def cubing_rows(args: argparse.Namespace) -> Iterator[tuple[str, int, int, int]]:
    """Scrambles of every move that a definition has are solved by pzl, and replayed by cubing.js. So that the judge is
    seen to judge, it also gets each with a move too many."""
    chance = random.Random(1)
    for path in sorted(SHIPPED.glob("*.json")):
        definition = json.loads(path.read_text())["definition"]
        moves = [move for key in ("moves", "other_moves", "rotations") for move in definition.get(key, ())]
        scrambles = [" ".join(chance.choices(moves, k=40)) for _ in range(CUBING_SCRAMBLES)]
        solutions = usage_of([args.pzl, "solve", "twisty", "--puzzle", path.stem, "--get", "solution.moves"],
                             "\n".join(scrambles)).output.decode().splitlines()
        judge = ["node", pathlib.Path(__file__).with_name("cubing.mjs"), args.cubing, path.stem]
        lines = [f"{scramble} {solution}" for scramble, solution in zip(scrambles, solutions)]
        right, wrong = (usage_of(judge, "".join(line + end for line in lines)).output.count(b"true")
                        for end in ("\n", " U\n"))
        yield path.stem, len(scrambles), right, wrong


def large_rows(args: argparse.Namespace) -> Iterator[tuple[int, float, float]]:
    for size in LARGE_SIZES:
        cubes = usage_of([args.pzl, "generate", "cube", "--size", size, "-n", 10, "--seed", 1, "--random-moves", 200,
                          "--get", "facelets"]).output.decode().split()
        solve = [args.pzl, "solve", "cube", "--threads", 1, "--get", "solution.moves"]
        cpu_seconds([*solve, cubes[0]])
        usages = [usage_of([*solve, cube]) for cube in cubes]
        if any(usage.status != 0 for usage in usages):
            raise SystemExit(f"pzl cannot solve size {size}")
        yield (size, statistics.mean(len(usage.output.split()) for usage in usages),
               statistics.mean(usage.seconds for usage in usages))


def run(args: argparse.Namespace) -> None:
    cubes = [row["facelets"] for row in read_rows(args.corpus / "cube/random.tsv")]
    with tempfile.TemporaryDirectory() as cache:
        first = usage_of([args.pzl, "solve", "cube", cubes[0]], environment={"XDG_CACHE_HOME": cache})
    if first.status != 0:
        raise SystemExit("pzl cannot solve a cube")
    print(f"The first cube with an empty cache takes {first.seconds:.2f} s.\n")
    batch = random.Random(1).choices(cubes, k=50000)
    crosses = cpu_seconds([args.pzl, "solve", "cube", "--step", "cross", "--threads", 1, "--get", "solution.moves"],
                          "\n".join(batch))
    print(f"A shortest cross takes {1e6 * crosses / len(batch):.0f} microseconds in a batch.\n")
    if args.twsearch:
        print_table(["shortest solution", "pzl, ms", "twsearch, ms", "ratio"], twisty_rows(args))
    if args.cubing:
        print_table(["puzzle", "scrambles", "solved for cubing.js", "with a move more"], cubing_rows(args))
    if args.large:
        print_table(["size", "moves", "seconds"], large_rows(args))
    if args.rob_twophase:
        print_table(["at most 20 moves", "pzl, ms", "rob-twophase, ms", "ratio"], two_phase_rows(args, cubes))
    if args.vcube:
        print()
        print_table(["optimal", "pzl, ms", "vcube, ms", "ratio"], optimal_rows(args))
