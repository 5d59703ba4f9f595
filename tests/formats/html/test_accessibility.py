"""Each kind of page breaks none of the rules of axe-core, whose script $AXE names."""

import os
from pathlib import Path

from chromium import find_chromium
from pages import DESKTOP, KOREAN, MINI, PHONE, ChromiumTest, run_tests
from players import Player
from samples import sample

AXE = Path(os.environ.get("AXE", "axe.min.js"))


class Accessibility(ChromiumTest):
    def assert_accessible(self) -> None:
        self.browser.evaluate(f"if (!window.axe) {{ {AXE.read_text()} }}; null")
        self.assertEqual(self.browser.evaluate("""axe.run({resultTypes: ["violations"]}).then(({violations}) =>
            violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))"""), [])

    def test_a_crossword_in_play(self) -> None:
        self.open({**MINI, "author": "A. Setter", "copyright": "Free", "cells": [{"at": [0, 1], "circle": True}]})
        self.browser.press(*"cot")
        for button in ("check", "revealSquare", "solution"):
            self.browser.click(f"#{button}")
        self.assert_accessible()

    def test_a_korean_crossword_on_a_phone_that_asks_whose_work_it_has(self) -> None:
        self.browser.set_screen(*PHONE)
        self.open(KOREAN, "--no-solution")
        self.browser.tap("#name")
        self.browser.commit("하나")
        self.assert_accessible()
        self.browser.evaluate("sessionStorage.clear()")
        self.browser.reload()
        self.assert_accessible()

    def test_each_kind_of_control_with_its_solution_shown(self) -> None:
        for name, screen in (("sudoku", PHONE), ("slitherlink", DESKTOP), ("flat-cube", DESKTOP), ("burr", PHONE)):
            with self.subTest(name):
                self.browser.set_screen(*screen)
                self.open(sample(name), "--solution")
                if name == "flat-cube":
                    Player(self.browser, "keys").move(["U"])
                    self.browser.click("#stepThrough")
                self.assert_accessible()

    def test_a_screen_reader_is_told_where_the_cursor_is_and_what_a_key_did(self) -> None:
        self.open({"type": "nonogram", "rows": [[2], [1]], "columns": [[2], [1]]})
        self.browser.press("ArrowDown", " ")
        self.assertEqual(self.texts("[aria-live]"), ["Row 2, column 1, → 1 ↓ 2 , shaded"])


if __name__ == "__main__":
    run_tests(chromium=find_chromium(), **{"axe-core, which tools/test installs": AXE.is_file()})
