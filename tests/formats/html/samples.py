"""A small puzzle of each shipped type and of each way in which one is played, as the arguments that make it."""

import json
import os
import subprocess

from pages import EXAMPLES, MINI, Puzzle

PACKINGS = {
    "triangles": {"lattice": "prisms", "board": "2x6", "pieces": ["XXX/X..", "XXXXX", "XXX"], "flip": True},
    "prisms": {"lattice": "prisms", "board": "1x3x2", "pieces": [{"count": 2, "shape": ["XX X."]}], "flip": True},
    "spheres": {"lattice": "spheres", "board": "2x4x3", "pieces": [{"count": 4, "shape": "X.X/.X."}]},
    "rhombic": {"lattice": "rhombic", "board": "5x5x5",
                "pieces": [{"count": 2, "shape": "5x5x2"}, {"count": 8, "shape": [[0, 1, 2]]}]},
    "tetra-octa": {"lattice": "tetra-octa", "board": "3x3x3",
                   "pieces": [{"shape": [[1, 1, 1], [0, 2, 0]]}, {"count": 3, "shape": "..X"}]},
}

SAMPLES = {
    "akari": ["generate", "akari", "--size", "5"],
    "kakuro": ["generate", "kakuro", "--size", "4"],
    "nonogram": ["generate", "nonogram", "--size", "4"],
    "nurikabe": ["generate", "nurikabe", "--size", "4"],
    "slitherlink": ["generate", "slitherlink", "--size", "3"],
    "star-battle": ["generate", "star-battle", "--size", "5"],
    "sudoku": ["generate", "sudoku", "--size", "4"],
    "cube": ["solve", "cube", "R U2 F'", "--optimal"],
    "flat-cube": ["generate", "flat-cube"],
    "twisty": ["solve", "twisty", "skewb: R U'"],
    "twisty-table": ["solve", str(EXAMPLES / "rings.tws"), "--scramble", "L R L'"],
    "string-rotation": ["solve", "string-rotation", "apple 3 L"],
    "string-rotation-target": ["solve", "string-rotation", "낱말퍼즐들 즐들낱말퍼"],
    "piece-fitting": ["solve", str(EXAMPLES / "tray.yaml")],
    "holes": ["solve", str(EXAMPLES / "holes.json")],
    "burr": ["solve", str(EXAMPLES / "burr.yaml"), "--disassemble"],
    **{name: ["solve", "-"] for name in PACKINGS},
}


def made_by(*arguments: str, given: object = None) -> Puzzle:
    command = [os.environ["PZL"], *arguments, "--seed", "1", "--to", "json"]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    puzzle: Puzzle = json.loads(done.stdout)
    return puzzle


def sample(name: str) -> Puzzle:
    if name == "crossword":
        return MINI
    return made_by(*SAMPLES[name], given={"type": "piece-fitting", **PACKINGS.get(name, {})})
