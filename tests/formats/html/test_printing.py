"""What the browser's own Print makes of a page."""

import re
import shutil
import subprocess

from chromium import find_chromium
from pages import MINI, ChromiumTest, run_tests
from samples import made_by, sample


class Printing(ChromiumTest):
    def printed(self) -> list[str]:
        """The words on each sheet."""
        pdf = self.browser.print_to_pdf()
        text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout
        return [" ".join(sheet.split()) for sheet in text.decode().split("\f")[:-1]]

    def test_a_crossword_is_one_sheet_with_every_clue_and_no_button(self) -> None:
        puzzle = made_by("generate", "crossword", "--size", "15", "--dict", "english")
        self.open(puzzle)
        [sheet] = self.printed()
        clues = [clue["clue"] for clues in puzzle["clues"].values() for clue in clues]
        self.assertEqual([clue for clue in clues if clue not in sheet], [])
        self.assertEqual(re.findall("Reveal|Undo|Save as|solution|Arrow keys", sheet), [])

    def test_the_key_is_printed_only_when_it_is_shown_and_on_a_sheet_of_its_own(self) -> None:
        self.open({**MINI, "explanation": "All about pets"})
        self.assertEqual(["All about pets" in sheet for sheet in self.printed()], [False])
        self.browser.click("#solution")
        self.assertEqual(["All about pets" in sheet for sheet in self.printed()], [False, True])

    def test_each_kind_of_board_is_one_sheet_with_its_rules_and_what_it_needs(self) -> None:
        for name, needed in (("sudoku", "4"), ("nonogram", "2"), ("cube", "R U2 F'"), ("piece-fitting", "L ×2")):
            self.open(sample(name))
            [sheet] = self.printed()
            self.assertIn(self.texts("#rules")[0], sheet)
            self.assertIn(needed, sheet.replace(self.texts("#rules")[0], ""))
            self.assertEqual(re.findall("Undo|Save as|solution|Keys:", sheet), [])

    def test_every_step_of_a_burr_is_printed(self) -> None:
        self.open(sample("burr"), "--solution")
        printed = " ".join(self.printed())
        captions = self.texts("[data-stepped] figcaption")
        self.assertEqual((len(captions) > 5, [caption for caption in captions if caption not in printed]), (True, []))


if __name__ == "__main__":
    run_tests(chromium=find_chromium(), pdftotext=shutil.which("pdftotext"))
