"""Runs the crossword readers that are in Python, and xmllint, with the same arguments and output as peers.mjs."""

import importlib
import json
import pathlib
import re
import subprocess
import sys
import time
from typing import Any

Description = dict[str, Any]
SCHEMA_ROOT = re.compile(r"<rectangular-puzzle.*</rectangular-puzzle>", re.DOTALL)


def read(peer: str, name: str, home: str, path: pathlib.Path) -> Any:
    if peer == "xmllint":
        checked = subprocess.run(["xmllint", "--noout", "--schema", home, "-"], capture_output=True, text=True,
                                 input="".join(SCHEMA_ROOT.findall(path.read_text())))
        if checked.returncode:
            raise ValueError(re.sub(r"{http[^}]*}|.*validity error : ", "", checked.stderr.splitlines()[0]))
        return None
    library = importlib.import_module("puz" if peer == "puzpy" else peer)
    if peer == "ipuz":
        return library.read(path.read_text())
    if peer == "xdfile":
        return library.xdfile(path.read_text(), "nyt2000-01-01.xd")  # it wants a publisher in the name
    if name == "puz":
        return library.read(path)
    # puzpy knows the second version of the text only by a tag in lower case, which is not how the format spells it.
    return library.load_text(path.read_text().replace("PUZZLE V2>", "PUZZLE v2>"))


def describe(peer: str, puzzle: Any) -> Description:
    """A validator finds no grid and no clues."""
    if peer == "xdfile":
        return {"grid": [list(row) for row in puzzle.grid], "clues": [clue for _, clue, _ in puzzle.clues]}
    if peer == "puzpy":
        cells = ["#" if letter in ".:" else letter for letter in puzzle.solution]
        return {"grid": [cells[at:at + puzzle.width] for at in range(0, len(cells), puzzle.width)],
                "clues": puzzle.clues}
    return {}


def main() -> None:
    action, peer, name, home, folder = sys.argv[1:6]
    sys.path.insert(0, home)
    files = sorted(pathlib.Path(folder).iterdir())
    for path in files if action == "describe" else []:
        try:
            print(json.dumps(describe(peer, read(peer, name, home, path))))
        except Exception as error:
            print(json.dumps({"error": repr(error)}))
    for _ in range(int(sys.argv[6]) if action == "time" else 0):
        before = time.process_time()
        for path in files:
            read(peer, name, home, path)
        print(time.process_time() - before)


if __name__ == "__main__":
    main()
