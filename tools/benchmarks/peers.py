"""Other programs' crossword readers, and the ordinary real puzzles to try them on."""

import argparse
import json
import pathlib
import sys
from collections.abc import Container, Iterator

from conversions.grids import Document

from .measure import usage_of

FORMATS_READ = {
    "xword-parser": ["puz", "ipuz", "jpz", "xd"],
    "xd-crossword-tools": ["puz", "jpz", "xd", "amuse", "uclick"],
    "puzpy": ["puz", "acrosstext"],
    "Exolve": ["exolve"],
    "jscrossword": ["cfp"],
    "xdfile": ["xd"],
    "ipuz": ["ipuz"],
    "xmllint": ["jpz"],
    # No reader of these formats runs without a JVM or a GUI. A bare parser is less than any reader has to do.
    "JSON.parse": ["guardian", "xwordinfo", "nyt", "wsj"],
    "fast-xml-parser": ["xpf"],
}
# The option that says where each is, for those that are not npm's.
HOMES = {"puzpy": "puzpy", "Exolve": "exolve", "jscrossword": "jscrossword", "xdfile": "xd", "ipuz": "ipuz",
         "xmllint": "xsd"}
IN_PYTHON = ("puzpy", "xdfile", "ipuz", "xmllint")
ONLY_TIMED = ("JSON.parse", "fast-xml-parser")
NOT_TIMED = ("ipuz", "xmllint", "xdfile")  # two are validators, and xdfile stops at a clue's metadata
SECONDS_ALLOWED = 600


def add_peer_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--npm", type=pathlib.Path,
                        help="a folder whose node_modules has @xwordly/xword-parser and xd-crossword-tools")
    parser.add_argument("--puzpy", type=pathlib.Path, help="the folder that puzpy is installed in")
    parser.add_argument("--exolve", type=pathlib.Path, help="the folder with exolve-m.js")
    parser.add_argument("--jscrossword", type=pathlib.Path, help="its source, with linkedom installed")
    parser.add_argument("--xd", type=pathlib.Path, help="the folder with xd's package xdfile")
    parser.add_argument("--ipuz", type=pathlib.Path, help="the folder with the Python package ipuz")
    parser.add_argument("--xsd", type=pathlib.Path, help="the schema of jpz's rectangular-puzzle")


def home_of(args: argparse.Namespace, peer: str) -> pathlib.Path | None:
    home: pathlib.Path | None = getattr(args, HOMES.get(peer, "npm"))
    return home and home.resolve()


def peers_of(args: argparse.Namespace, name: str, left_out: Container[str]) -> list[str]:
    """Those of a format's readers whose place was given."""
    return [peer for peer, formats in FORMATS_READ.items()
            if name in formats and peer not in left_out and home_of(args, peer)]


def peer_command(args: argparse.Namespace, action: str, peer: str, name: str, folder: pathlib.Path) -> list[object]:
    here = pathlib.Path(__file__)
    program = [sys.executable, "-B", here.with_name("python_peers.py")] if peer in IN_PYTHON else [
        "node", here.with_suffix(".mjs")]
    return ["timeout", SECONDS_ALLOWED, *program, action, peer, name, home_of(args, peer), folder]


def real_puzzles(args: argparse.Namespace) -> Iterator[Document]:
    """Every crossword of the corpus that pzl reads."""
    folders = sorted(path for path in (args.corpus / "crossword").iterdir() if path.is_dir())
    converted = usage_of([args.pzl, "convert", *folders, args.corpus / "feeds", "--unlock", "--to", "json"])
    yield from map(json.loads, converted.output.splitlines())
