"""Autofill against Qxw, Ingrid and Orca, counting every fill against Orca, and what polishing does for the scores.

Each program fills each grid of the corpus on one thread, loading included, within a limit of CPU time. A peer runs
once. pzl runs with several seeds, since luck plays a part, and its median counts.
"""

import argparse
import dataclasses
import json
import pathlib
import re
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence

from .measure import Usage, print_table, usage_of

Cell = tuple[int, int]
FILLED, NO_FILL, UNSETTLED = "filled", "no fill", "unsettled"
COMMON_LEVEL, RAREST_LEVEL = 50, 80
SEARCHES = {
    "open 6x6": ["BLA...", *["......"] * 5],
    "stack 7x9": ["###......", "##.......", "#........", "CROSSWI..", "........#", ".......##", "......###"],
    "corner 7x8": ["###.....", "##......", "#.......", ".EQUI...", ".......#", "......##", ".....###"],
}


@dataclasses.dataclass
class Trial:
    verdict: str
    seconds: float


@dataclasses.dataclass
class Bench:
    args: argparse.Namespace
    folder: pathlib.Path
    words: list[str]

    def write(self, name: str, lines: Sequence[str]) -> pathlib.Path:
        path = self.folder / name
        path.write_text("".join(line + "\n" for line in lines))
        return path

    def limited(self, *command: object) -> Usage:
        """Runs in the benchmark's folder, since Orca leaves a web page of its fills where it is."""
        return usage_of(["env", f"--chdir={self.folder}", "prlimit", "--core=0", f"--cpu={self.args.seconds}",
                         *command])


def absolute_path(text: str) -> pathlib.Path:
    return pathlib.Path(shutil.which(text) or text).resolve()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--qxw", type=absolute_path, default=shutil.which("qxw") or shutil.which("/usr/games/qxw"),
                        help="the program")
    parser.add_argument("--ingrid", type=absolute_path, help="the program ingrid_core")
    parser.add_argument("--orca", type=absolute_path, help="the program orca")
    parser.add_argument("--words", type=pathlib.Path, default="/usr/share/dict/american-english-huge")
    parser.add_argument("--scowl", type=pathlib.Path, default="/usr/share/dict/scowl")
    parser.add_argument("--grids", default="*.txt", help="which grids of the corpus")
    parser.add_argument("--seconds", type=int, default=10, help="of CPU for each run")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--count", action="store_true", help="measure counting every fill; give --seconds 120 too")
    parser.add_argument("--candidates", action="store_true", help="measure `dict candidates`")
    parser.add_argument("--quality", action="store_true", help="measure polishing instead of speed")


def slots_of(rows: Sequence[str]) -> Iterator[list[Cell]]:
    for row, text in enumerate(rows):
        for found in re.finditer("[^#]{2,}", text):
            yield [(row, column) for column in range(*found.span())]
    for column, letters in enumerate(zip(*rows)):
        for found in re.finditer("[^#]{2,}", "".join(letters)):
            yield [(row, column) for row in range(*found.span())]


def entries_of(rows: Sequence[str]) -> list[str]:
    return ["".join(rows[row][column] for row, column in slot) for slot in slots_of(rows)]


def checked_entries(usage: Usage, rows: Sequence[str], words: set[str]) -> list[str]:
    """The entries of pzl's fill. A wrong fill is no measurement, so it ends the benchmark."""
    entries = entries_of(json.loads(usage.output)["grid"].split())
    fits = all(re.fullmatch(given, entry) and (entry in words or entry == given)
               for given, entry in zip(entries_of(rows), entries, strict=True))
    if not fits or len(set(entries)) < len(entries):
        raise SystemExit(f"a wrong fill: {entries}")
    return entries


def trial_of(usage: Usage, no_fill_status: int) -> Trial:
    if usage.status > 0 and usage.status != no_fill_status:
        raise SystemExit(f"a program failed with status {usage.status}")
    return Trial({0: FILLED, no_fill_status: NO_FILL}.get(usage.status, UNSETTLED), usage.seconds)


def run_pzl(bench: Bench, rows: list[str]) -> Trial:
    trials = []
    for seed in range(bench.args.seeds):
        usage = bench.limited(bench.args.pzl, "solve", bench.write("grid.txt", rows), "--dict",
                              bench.folder / "words.txt", "--threads", 1, "--seed", seed, "--to", "json")
        trials.append(trial_of(usage, 1))
        if usage.status == 0:
            checked_entries(usage, rows, set(bench.words))
        if sum(trial.verdict == UNSETTLED for trial in trials) > bench.args.seeds // 2:
            return trials[-1]
    return sorted(trials, key=lambda trial: trial.seconds)[len(trials) // 2]


def run_qxw(bench: Bench, rows: list[str]) -> Trial:
    deck = [".RANDOM 0", ".UNIQUE 1"]
    for slot, given in zip(slots_of(rows), entries_of(rows)):
        deck.append(" ".join(f"r{row}c{column}" for row, column in slot) + (f" ={given}" if given.strip(".") else ""))
    return trial_of(bench.limited(bench.args.qxw, "-b", "-d", bench.folder / "words.txt",
                                  bench.write("grid.qxd", deck)), 4)


def run_ingrid(bench: Bench, rows: list[str]) -> Trial:
    return trial_of(bench.limited(bench.args.ingrid, "--wordlist", bench.folder / "words.dict",
                                  bench.write("grid.txt", rows)), 1)


def run_orca(bench: Bench, rows: list[str]) -> Trial:
    grid = bench.write("grid.grid", [f"{len(rows)} {len(rows[0])}", *rows])
    usage = bench.limited(bench.args.orca, "fill", grid, bench.folder / "words.dict", "-n", 1, "-j", 1,
                          "--disallow-shared-substring", 0)
    trial = trial_of(usage, 0)
    return Trial(FILLED, usage.seconds) if b"Solution" in usage.output else trial


def milliseconds(trial: Trial) -> str:
    return "-" if trial.verdict == UNSETTLED else f"{1000 * trial.seconds:,.0f}"


def measure_speed(bench: Bench, grids: list[pathlib.Path]) -> None:
    known: dict[str, Callable[[Bench, list[str]], Trial]] = {"Qxw": run_qxw, "Ingrid": run_ingrid, "Orca": run_orca}
    peers = {name: runner for name, runner in known.items() if getattr(bench.args, name.lower())}
    bench.write("words.txt", [word.lower() for word in bench.words])
    bench.write("words.dict", [f"{word};50" for word in bench.words])
    ratios: dict[str, list[float]] = {name: [] for name in [*peers, "the best peer"]}

    def table_row(grid: pathlib.Path) -> list[object]:
        rows = grid.read_text().split()
        ours = run_pzl(bench, rows)
        theirs = {name: runner(bench, rows) for name, runner in peers.items()}
        settled = {name: trial.seconds for name, trial in theirs.items() if trial.verdict != UNSETTLED}
        if len({trial.verdict for trial in [ours, *theirs.values()]} - {UNSETTLED}) > 1:
            raise SystemExit(f"the programs disagree about {grid.name}")
        if settled:
            settled["the best peer"] = min(settled.values())
        for name, seconds in settled.items():
            ratios[name].append(seconds / ours.seconds)
        return [grid.stem, ours.verdict, milliseconds(ours), *map(milliseconds, theirs.values()),
                ratios["the best peer"][-1] if settled else "-"]

    print_table(["grid", "result", "pzl, ms", *peers, "best peer / pzl"], map(table_row, grids))
    for name, values in ratios.items():
        if values:
            print(f"{statistics.geometric_mean(values):.1f} times as fast as {name}, on the {len(values)} grids that "
                  "it settles (geometric mean)")


def measure_counting(bench: Bench) -> None:
    plain = bench.write("words.txt", [word.lower() for word in bench.words])
    scored = bench.write("words.dict", [f"{word};50" for word in bench.words])

    def table_row(name: str) -> list[object]:
        rows = SEARCHES[name]
        ours = bench.limited(bench.args.pzl, "solve", bench.write("grid.txt", rows), "--dict", plain, "--count",
                             "--allow-offensive", "--threads", 1, "--get", "count.all")
        if ours.status != 0:
            return [name, "-", "-", "-", "-"]
        grid = bench.write("grid.grid", [f"{len(rows)} {len(rows[0])}", *rows])
        theirs = bench.args.orca and bench.limited(bench.args.orca, "fill", grid, scored, "-n", 0, "-j", 1,
                                                   "--disallow-shared-substring", 0)
        if not theirs or theirs.status != 0:
            return [name, int(ours.output), ours.seconds, "-", "-"]
        if theirs.output.count(b"--- Solution") != int(ours.output):
            raise SystemExit(f"the programs disagree about {name}")
        return [name, int(ours.output), ours.seconds, theirs.seconds, theirs.seconds / ours.seconds]

    print_table(["search", "fills", "pzl, s", "Orca, s", "Orca / pzl"], map(table_row, SEARCHES))


def measure_candidates(bench: Bench, grids: list[pathlib.Path]) -> None:
    plain = bench.write("words.txt", [word.lower() for word in bench.words])

    def table_row(grid: pathlib.Path) -> list[object]:
        usages = [usage_of([bench.args.pzl, "dict", "candidates", grid, "1a", "--dict", plain, "--threads", 1])
                  for _ in range(bench.args.seeds)]
        return [grid.stem, usages[0].output.count(b"\n"), 1000 * statistics.median(usage.seconds for usage in usages)]

    print_table(["grid", "candidates for 1 across", "ms, loading included"], map(table_row, grids))


def scowl_levels(folder: pathlib.Path) -> dict[str, int]:
    levels: dict[str, int] = {}
    for level in range(RAREST_LEVEL, 0, -1):
        for path in (folder / f"{spelling}-words.{level}" for spelling in ("english", "american")):
            levels.update(dict.fromkeys(plain_words(path) if path.exists() else [], level))
    return levels


def measure_quality(bench: Bench, grids: list[pathlib.Path]) -> None:
    levels = scowl_levels(bench.args.scowl)
    scored = bench.write("scored.dict", [f"{word};{100 - level}" for word, level in sorted(levels.items())])

    def table_row(polish: int) -> list[object]:
        entries = []
        times = []
        for grid in grids:
            usage = usage_of([bench.args.pzl, "solve", grid, "--dict", scored, "--threads", 1, "--polish", polish,
                              "--to", "json"])
            entries += checked_entries(usage, grid.read_text().split(), set(levels))
            times.append(usage.seconds)
        common = statistics.fmean(levels[entry] <= COMMON_LEVEL for entry in entries)
        return [polish, f"{common:.0%}", statistics.fmean(100 - levels[entry] for entry in entries),
                1000 * statistics.median(times)]

    print_table(["--polish", "common words", "mean score", "median, ms"], map(table_row, (0, 10, 100)))


def plain_words(path: pathlib.Path) -> list[str]:
    return [word.upper() for word in re.findall("^[a-z]{2,}$", path.read_text(errors="replace"), re.MULTILINE)]


def run(args: argparse.Namespace) -> None:
    grids = sorted((args.corpus / "fill").glob(args.grids))
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args, pathlib.Path(folder), plain_words(args.words))
        if args.count:
            measure_counting(bench)
        elif args.candidates:
            measure_candidates(bench, [grid for grid in grids if "15" in grid.name])
        elif args.quality:
            measure_quality(bench, [grid for grid in grids if grid.name.startswith("us15")])
        else:
            measure_speed(bench, grids)
