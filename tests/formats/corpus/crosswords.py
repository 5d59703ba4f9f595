"""Real crossword files in every format, against what other programs' readers found in them.

The corpus's manifest.json records that for each file under `expect`: the grid, with # for a block or a void and ? for
an unknown letter, some texts without their markup, and some counts; or `refuse`, for a file that is no plain crossword.
"""

import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest
from typing import Any

Document = dict[str, Any]

ROOT = pathlib.Path(__file__).resolve().parents[3]
FOLDER = pathlib.Path(os.environ.get("PZL_CORPUS", ROOT.parent / "shared/corpus"), "crossword")
FORMATS = ["puz", "acrosstext", "ipuz", "jpz", "xd", "exolve"]
TEXTS = ["title", "author", "first_across_clue", "last_down_clue"]
SKIPPED = 77


def convert(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([os.environ["PZL"], "convert", *map(str, arguments)], capture_output=True, text=True)


def comparable(facts: Document) -> Document:
    """Readers differ in spacing, and in whether the length of the answer is a part of its clue."""
    texts = {key: re.sub(r" ?\([\d ,?-]+\)$", "", " ".join((facts[key] or "").split())) for key in TEXTS}
    return {**facts, **texts, "grid": [row.upper() for row in facts["grid"]]}


def facts_of(puzzle: Document) -> Document:
    rows = puzzle["grid"].replace("_", "#").replace(".", "?").splitlines()
    across, down = (puzzle.get("clues", {}).get(direction, []) for direction in ("across", "down"))
    cells = puzzle.get("cells", [])
    return {"width": len(rows[0]), "height": len(rows), "grid": rows,
            "title": puzzle.get("title"), "author": puzzle.get("author"),
            "n_across": len(across), "first_across_clue": across[0].get("clue") if across else None,
            "n_down": len(down), "last_down_clue": down[-1].get("clue") if down else None,
            "rebus_cells": sum(len(cell.get("rebus", "")) > 1 for cell in cells),
            "circled_cells": sum(bool(cell.get("circle")) for cell in cells)}


class Crosswords(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.samples = json.loads((FOLDER / "manifest.json").read_text())
        self.sound = [sample for sample in self.samples if "refuse" not in sample["expect"]]
        self.assertEqual({sample["format"] for sample in self.sound}, set(FORMATS))

    def assert_reads_as(self, path: pathlib.Path, sample: Document) -> None:
        done = convert(path, "--to", "json", *["--unlock"] * ("locked" in sample["features"]))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(comparable(facts_of(json.loads(done.stdout))), comparable(sample["expect"]))

    def test_each_file_is_read_as_other_programs_read_it(self) -> None:
        for sample in self.sound:
            with self.subTest(file=sample["file"]):
                self.assert_reads_as(FOLDER / sample["file"], sample)

    def test_each_file_keeps_its_facts_when_written_in_its_own_format(self) -> None:
        for sample in self.sound:
            with self.subTest(file=sample["file"]), tempfile.TemporaryDirectory() as scratch:
                copy = pathlib.Path(scratch, "copy")
                done = convert(FOLDER / sample["file"], "--to", sample["format"], "-o", copy)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assert_reads_as(copy, sample)

    def test_no_other_file_passes_for_a_plain_crossword(self) -> None:
        for sample in (sample for sample in self.samples if sample not in self.sound):
            with self.subTest(file=sample["file"]):
                done = convert(FOLDER / sample["file"], "--to", "json")
                if "bad-checksum" in sample["features"]:
                    self.assertIn("[checksum]", done.stderr)
                elif "not-plain-crossword" in sample["features"] and done.returncode == 0:
                    self.assertTrue(set(json.loads(done.stdout)["clues"]) - {"across", "down"})
                else:
                    self.assertEqual(done.returncode, 2)
                    self.assertIn(sample["file"], done.stderr)


if __name__ == "__main__":
    if not (FOLDER / "manifest.json").exists():
        print("skipped: the corpus of real files has no crossword/manifest.json")
        sys.exit(SKIPPED)
    unittest.main()
