"""What is in a page, seen without a browser."""

import html
import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from typing import Any

from pages import Puzzle
from samples import SAMPLES, sample


def pzl(*arguments: str, given: object = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run([os.environ["PZL"], *arguments], input=json.dumps(given), capture_output=True, text=True,
                          check=True)


def page_of(puzzle: Puzzle, *options: str) -> subprocess.CompletedProcess[str]:
    return pzl("convert", "-", "--to", "html", *options, given=puzzle)


def play_of(puzzle: Puzzle) -> Any:
    [play] = re.findall(r' data-play="([^"]*)"', page_of(puzzle).stdout)
    return json.loads(html.unescape(play))


class Writing(unittest.TestCase):
    def test_no_type_is_left_out_of_the_samples_or_named_by_the_page(self) -> None:
        listed = re.findall(r"^  (\S+)", pzl("list").stdout.split("\n\n")[0], re.MULTILINE)
        self.assertEqual(set(listed) - set(SAMPLES), {"crossword"})
        sources = Path(__file__).resolve().parents[3] / "formats" / "html"
        code = "".join(file.read_text() for file in sources.rglob("*.*"))
        self.assertEqual([name for name in listed if re.search(rf"\b{name}\b", code, re.IGNORECASE)], [])

    def test_a_page_without_the_solution_is_that_of_the_unsolved_puzzle(self) -> None:
        for name in SAMPLES:
            puzzle = sample(name)
            bare = {key: value for key, value in puzzle.items() if key not in ("solution", "generated")}
            self.assertTrue(page_of(puzzle, "--no-solution").stdout == page_of(bare, "--no-solution").stdout, name)

    def test_a_piece_has_each_pose_that_the_rules_allow_once(self) -> None:
        """The first two totals are the known numbers of fixed pentominoes and tetracubes."""
        triangle = [[0, 0, 0], [0, 1, 1], [1, 0, 1]]
        for keys, total in (({"board": "6x10", "pieces": "pentominoes"}, 63),
                            ({"board": "2x4x4", "pieces": "tetracubes"}, 86),
                            ({"board": "3x3", "pieces": ["XXX/X.."], "flip": False}, 4),
                            ({"board": "3x3", "pieces": [["XX X."]]}, 4),
                            ({"board": "2x6", "lattice": "prisms", "pieces": ["XXXXXX"]}, 6),
                            ({"board": "3x3x3", "lattice": "spheres", "pieces": [{"shape": triangle}]}, 8)):
            pieces = play_of({"type": "piece-fitting", **keys})["pieces"]
            self.assertEqual(sum(len(piece["poses"]) for piece in pieces), total, keys)

    def test_a_puzzle_that_is_too_large_to_play_is_a_picture_and_says_so(self) -> None:
        for puzzle in ({"type": "piece-fitting", "board": "129x128", "pieces": [{"shape": "XX", "count": "any"}]},
                       {"type": "string-rotation", "word": "a" * 41, "shift": 1, "direction": "L"}):
            page = page_of(puzzle)
            self.assertNotIn('id="game"', page.stdout)
            self.assertIn("too large to play", page.stderr)


if __name__ == "__main__":
    unittest.main()
