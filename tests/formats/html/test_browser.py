"""The html format's pages, played in a real browser."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from chromium import Chromium, find_chromium
from driver import SHIFT

MINI: dict[str, Any] = {
    "type": "crossword",
    "title": "Mini",
    "grid": "CAT\nA#O\nBOW\n",
    "clues": {"across": {"1": "Mouser", "3": "Ribbon knot"}, "down": {"1": "Taxi", "2": "Pull behind"}},
}
KOREAN: dict[str, Any] = {
    "type": "crossword",
    "grid": "가나다\n방#리\n",
    "clues": {"across": {"1": "한글의 첫 세 글자"}, "down": {"1": "책을 넣고 메는 것", "2": "강을 건너는 길"}},
}
SQUARE = "[role=gridcell]"


class PageTest(unittest.TestCase):
    scratch: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = Chromium(str(find_chromium()), cls.scratch / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.folder = self.scratch / self.id()
        self.folder.mkdir()
        self.browser.set_screen(1200, 800, phone=False)
        self.browser.events.clear()

    def tearDown(self) -> None:
        """Every test also shows that the page fetches nothing, and that its script runs without a fault."""
        urls = [event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")]
        self.assertEqual({url for url in urls if not url.startswith(("data:", "blob:"))}, {self.page().as_uri()})
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown") + self.browser.seen("Log.entryAdded"), [])
        self.browser.evaluate("localStorage.clear()")

    def page(self) -> Path:
        return self.folder / "page.html"

    def pzl(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([os.environ["PZL"], *arguments], cwd=self.folder, capture_output=True, text=True)

    def open(self, puzzle: dict[str, Any], *options: str) -> None:
        (self.folder / "puzzle.json").write_text(json.dumps(puzzle))
        made = self.pzl("convert", "puzzle.json", "page.html", *options)
        self.assertEqual(made.returncode, 0, made.stderr)
        self.browser.open(self.page())

    def texts(self, selector: str) -> list[str]:
        return list(self.browser.evaluate(f"Array.from(document.querySelectorAll('{selector}'), e => e.textContent)"))

    def letters(self) -> str:
        return "".join(text or "." for text in self.texts(".letter"))

    def save(self) -> Path:
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder / "saved"),
                          eventsEnabled=True)
        self.browser.click("#save")
        self.browser.wait_for("Browser.downloadProgress", state="completed")
        return next((self.folder / "saved").iterdir())

    def test_a_puzzle_is_solved_by_keyboard_and_survives_a_reload(self) -> None:
        self.open(MINI)
        self.browser.click(".list li")
        self.browser.press(*"cat", "Enter", *"bo")
        self.browser.reload()
        self.assertEqual((self.letters(), self.texts("#status")), ("CAT...BO.", [""]))
        self.browser.click(".list li", 2)
        self.browser.press("a", "Tab", *"ow")
        self.assertEqual((self.letters(), self.texts("#status")), ("CATA.OBOW", ["Solved. Well done!"]))

    def test_keys_move_turn_and_erase(self) -> None:
        self.open(MINI)
        self.browser.click(".list li")
        self.browser.press(*"xy", "Backspace", "Backspace", "z", "End", " ", "ArrowDown", "q")
        self.assertEqual((self.letters(), self.texts("#clue")), ("Z....Q...", ["2 Down Pull behind"]))
        self.browser.press("ArrowUp", "Delete", "ArrowLeft", "k")
        self.assertEqual(self.letters(), "Z..K.....")
        self.browser.press("Tab", modifiers=SHIFT)
        self.assertEqual(self.texts("#clue"), ["3 Across Ribbon knot"])

    def test_a_grid_without_clues_is_played_by_rows_and_columns(self) -> None:
        self.open({"type": "crossword", "grid": "12\n21\n", "cells": [{"at": [1, 1], "given": True}]})
        self.browser.click(SQUARE, 1)
        self.browser.press("2", "ArrowLeft", "ArrowDown", "2", "ArrowUp", "1")
        self.assertEqual((self.letters(), self.texts("#status")), ("1221", ["Solved. Well done!"]))

    def test_the_keyboard_is_not_trapped_in_the_grid(self) -> None:
        self.open(MINI)
        self.browser.click(".list li", 3)
        self.browser.press("Tab")
        self.assertEqual(self.browser.evaluate("document.activeElement.id"), "check")

    def test_check_marks_wrong_letters_and_reveal_mends_them(self) -> None:
        self.open(MINI)
        self.browser.click(".list li")
        self.browser.press(*"cot")
        self.browser.click("#check")
        self.assertEqual((self.texts("[data-mark=wrong]"), self.texts("#status")), (["O"], ["Wrong: 1. Empty: 5."]))
        self.browser.click("#revealEntry")
        self.browser.press("Home", *"cu")
        self.assertEqual((self.letters(), self.texts("[data-mark=revealed]")), ("CAT......", ["A"]))

    def test_hangul_is_composed_across_squares(self) -> None:
        self.open(KOREAN)
        self.browser.click(".list li")
        self.browser.compose("ㄱ", "가", "간")
        self.assertEqual(self.letters(), "간.....")
        self.browser.commit("가")
        self.browser.compose("나", "낟")
        self.browser.commit("나")
        self.browser.compose("다")
        self.browser.click(".list li", 1)
        self.browser.compose("ㅂ", "바", "방")
        self.browser.commit("방")
        self.assertEqual((self.letters(), self.texts("#lists h2")), ("가나다방..", ["가로", "세로"]))

    def test_a_phone_plays_by_touch_with_no_sideways_scrolling(self) -> None:
        self.browser.set_screen(360, 640, phone=True)
        self.open({"type": "crossword", "grid": ("A" * 21 + "\n") * 21, "clues": {"down": {"2": "W" * 200}}})
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
        self.assertTrue(self.browser.evaluate("{ const b = document.querySelector('.board'); "
                                              "b.scrollWidth <= b.clientWidth }"))
        self.browser.tap(SQUARE, 22)
        self.browser.compose("h", "hi", "hit", "hi")
        self.browser.tap(SQUARE, 3)
        self.browser.commit("z")
        self.assertEqual({index: letter for index, letter in enumerate(self.letters()) if letter != "."},
                         {22: "H", 43: "I", 3: "Z"})

    def test_a_page_without_answers_is_saved_and_marked_against_the_key(self) -> None:
        self.open(MINI, "--no-solution")
        self.assertEqual(self.texts("[data-answers], #check, [id^=reveal], #solution, #key"), [])
        self.browser.click(".list li")
        self.browser.press(*"cat", "Enter", *"bod", "Enter", "a")
        self.browser.click("#name")
        self.browser.commit("3-7")
        saved = self.save()
        report = json.loads(self.pzl("verify", str(saved), "--key", "puzzle.json", "--json").stdout)
        self.assertEqual((saved.name, report["stats"]["score"]), ("3-7 - Mini.json", {"right": 2, "total": 4}))

    def test_a_rebus_is_typed_checked_and_saved_whole(self) -> None:
        self.open({**MINI, "cells": [{"at": [0, 0], "rebus": "SC"}, {"at": [0, 1], "given": True}]})
        self.browser.click(".list li")
        self.browser.press("Insert", *"sx", "Enter", *"qt")
        self.browser.click("#check")
        self.assertEqual(self.texts(".letter")[:3], ["SX", "A", "T"])
        self.assertEqual(self.texts("[data-mark=wrong] .letter"), ["SX"])
        self.assertIn("1 across is SXAT", self.pzl("verify", str(self.save()), "--key", "puzzle.json").stdout)

    def test_markup_in_a_clue_stays_text(self) -> None:
        markup = "</script><script>window.hit=1</script><img src=x onerror='window.hit=1'>\"&amp;"
        styled = "<i onclick='window.hit=1'>Jaws</i><script>window.hit=1</script>"
        clues = [{"number": 1, "clue": markup}, {"number": 3, "clue": "Jaws", "html": styled}]
        self.open({**MINI, "title": markup, "notes": markup, "clues": {"across": clues}})
        self.assertEqual(self.texts("h1, p.text, #clue .text, li .text"), [markup] * 4 + ["Jaws"])
        self.browser.click("li i")
        self.assertEqual(self.browser.evaluate("[window.hit ?? 0, document.images.length]"), [0, 0])

    def test_a_screen_reader_is_told_the_clue_and_the_square(self) -> None:
        self.open({**MINI, "cells": [{"at": [0, 1], "circle": True}]})
        self.browser.click(".list li")
        self.browser.press("c")
        nodes = self.browser.call("Accessibility.getFullAXTree")["nodes"]
        names = {(node["role"]["value"], node["name"]["value"]) for node in nodes if "name" in node}
        self.assertLessEqual({("textbox", "1 Across Mouser, letter 2 of 3, Row 1, column 2, blank, circled"),
                              ("gridcell", "Row 1, column 1, 1, C"), ("gridcell", "Row 2, column 2, block")}, names)

    def test_another_type_has_a_button_for_its_solution(self) -> None:
        self.open({"type": "cube", "scramble": "R U", "solution": {"moves": "U' R'"}})
        self.assertNotIn("U' R'", self.browser.evaluate("document.body.innerText"))
        self.browser.click("#solution")
        self.assertIn("U' R'", self.browser.evaluate("document.body.innerText"))


if __name__ == "__main__":
    if not find_chromium():
        print("skipped: there is no chromium on PATH, and $CHROMIUM names none")
        sys.exit(77)
    unittest.main()
