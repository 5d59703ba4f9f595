"""Whether pzprjs, the program behind puzz.link, reads the addresses of generated puzzles and accepts their answers."""

import argparse
import json
import pathlib
import subprocess
from collections.abc import Iterator, Sequence

from .measure import print_table

# npm's pzpr 0.10.1 has no nonogram.
SIZES = {
    "sudoku": ["4", "6", "9", "16"],
    "slitherlink": ["3x4", "7", "6x13", "12x5"],
    "akari": ["3x4", "10", "6x13", "17x9"],
    "kakuro": ["5", "8", "6x10", "9x6"],
    "nurikabe": ["3x4", "7", "6x11", "10x5"],
    "star-battle": ["5", "6", "8", "9", "10"],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--npm", type=pathlib.Path, required=True, help="a folder whose node_modules has pzpr")
    parser.add_argument("--puzzles", type=int, default=3, help="how many to make of each size and difficulty")


def output_of(command: Sequence[object], given: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def generated(args: argparse.Namespace, name: str) -> str:
    return "".join(output_of([args.pzl, "generate", name, "--size", size, "--difficulty", level, "--seed", 1, "-n",
                              args.puzzles, "--threads", 1, "--to", "json"])
                   for size in SIZES[name] for level in ("easy", "medium"))


def verdicts(args: argparse.Namespace) -> Iterator[Sequence[object]]:
    for name in SIZES:
        documents = generated(args, name)
        addresses = output_of([args.pzl, "convert", "-", "--to", "puzzlink"], documents).split()
        cases = [{"address": address, "answer": json.loads(document)["solution"]["grid"].split()}
                 for address, document in zip(addresses, documents.splitlines(), strict=True)]
        judge = ["node", pathlib.Path(__file__).with_suffix(".mjs"), args.npm.resolve()]
        judged = json.loads(output_of(judge, json.dumps(cases)))
        grids = [output_of([args.pzl, "convert", "-", "--get", "grid"], text)
                 for text in (documents, "\n".join(one["address"] for one in judged))]
        yield (name, len(cases), sum(one["accepted"] for one in judged), sum(one["spoiltRefused"] for one in judged),
               "the same" if grids[0] == grids[1] else "DIFFERENT")


def run(args: argparse.Namespace) -> None:
    print_table(["type", "generated", "answers accepted", "spoilt ones refused", "clues of pzpr's own addresses"],
                verdicts(args))
