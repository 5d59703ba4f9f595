"""Typing words into a grid, in Chromium."""

import json

from chromium import find_chromium
from driver import SHIFT
from pages import KOREAN, MINI, SQUARE, ChromiumTest, run_tests

LINKED = {
    "type": "crossword",
    "grid": "STAIR\nT#P#O\nAMPLE\nR#L#S\nTRESS\n",
    "clues": {"across": [{"number": 5, "label": "5/3/1A", "clue": "Three words",
                          "continued": [{"direction": "down", "number": 3}, {"direction": "across", "number": 1}]}]},
}


class Words(ChromiumTest):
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

    def test_a_page_without_answers_is_saved_and_marked_against_the_key(self) -> None:
        self.open(MINI, "--no-solution")
        self.assertEqual(self.texts("[data-answers], #check, [id^=reveal], #solution, #key"), [])
        self.browser.click(".list li")
        self.browser.press(*"cat", "Enter", *"bod", "Enter", "a")
        self.browser.click("#name")
        self.browser.commit("3-7")
        saved = self.save()
        report = json.loads(self.pzl("verify", str(saved), "--key", "puzzle.json", "--json", status=1).stdout)
        self.assertEqual((saved.name, report["stats"]["score"]), ("3-7 - Mini.json", {"right": 2, "total": 4}))

    def test_a_rebus_is_typed_checked_and_saved_whole(self) -> None:
        self.open({**MINI, "cells": [{"at": [0, 0], "rebus": "SC"}, {"at": [0, 1], "given": True}]})
        self.browser.click(".list li")
        self.browser.press("Insert", *"sx", "Enter", *"qt")
        self.browser.click("#check")
        self.assertEqual(self.texts(".letter")[:3], ["SX", "A", "T"])
        self.assertEqual(self.texts("[data-mark=wrong] .letter"), ["SX"])
        self.assertIn("1 across is SXAT", self.pzl("verify", str(self.save()), "--key", "puzzle.json", status=1).stdout)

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

    def test_a_linked_answer_may_use_a_square_twice(self) -> None:
        self.open(LINKED)
        self.assertEqual(self.texts("#clue"), ["5/3/1A Three words"])
        self.browser.press(*"tress" + "roess" + "stair")
        self.assertEqual(self.letters(), "STAIR....O....E....STRESS")
        self.browser.press(*["Backspace"] * 6)
        self.assertEqual(self.letters(), ".........O....E....STRES.")

    def test_typing_goes_on_after_a_rebus(self) -> None:
        for switch in (lambda: self.browser.click("#rebus"), lambda: self.browser.press("Insert")):
            self.open({**MINI, "cells": [{"at": [0, 0], "rebus": "SC"}]})
            switch()
            self.browser.press(*"sc")
            switch()
            self.browser.press(*"at")
            self.assertEqual(self.texts(".letter")[:3], ["SC", "A", "T"])
            self.forget()

    def test_the_last_syllable_of_an_entry_is_typed_over(self) -> None:
        self.open(KOREAN)
        for syllable in "가나라마":
            self.browser.compose(syllable)
            self.browser.commit(syllable)
        self.assertEqual(self.letters(), "가나마...")
        self.browser.compose("ㄷ", "다")
        self.assertEqual(self.letters(), "가나다...")
        self.browser.commit("다")
        self.browser.press("Backspace")
        self.assertEqual(self.letters(), "가나....")
        self.browser.press("Backspace")
        self.assertEqual(self.letters(), "가.....")

    def test_the_blocks_of_a_diagramless_puzzle_are_marked(self) -> None:
        self.open({**MINI, "diagramless": True})
        self.assertEqual(self.texts(".block, .square .label"), [])
        for square, keys in ((0, "cat"), (3, "a.o"), (6, "bow")):
            self.browser.click(SQUARE, square + 1)
            self.browser.press("Home", *keys)
        self.assertEqual((len(self.texts(".blocked")), self.status(), self.score()), (1, "Solved. Well done!", 4))
        self.browser.click(SQUARE, 4)
        self.browser.click("#makeBlock")
        self.assertEqual(self.texts(".blocked"), [])
        self.browser.click(SQUARE, 0)
        self.browser.click("#makeBlock")
        self.assertEqual((self.letters(), self.score()), ("#ATA.OBOW", 2))

    def test_typing_goes_into_the_grid_after_any_button(self) -> None:
        self.open(MINI)
        for buttons in (["clear"], ["revealAll", "clear"], ["revealAll", "undo"], ["check"], ["afresh"], ["solution"]):
            for button in buttons:
                self.browser.click(f"#{button}")
            self.browser.press("Home", "x")
            self.assertEqual(self.letters(), "X........", buttons)
            self.browser.press("Backspace")

    def test_a_key_changes_no_more_of_a_large_grid_than_of_a_small_one(self) -> None:
        changes = []
        for side in (5, 55):
            self.open({"type": "crossword", "grid": ("A" * side + "\n") * side})
            self.browser.evaluate("""window.changed = new Set();
                new MutationObserver((records) => records.forEach((record) => changed.add(record.target)))
                    .observe(document.body, {subtree: true, childList: true, attributes: true})""")
            self.browser.press("a")
            changes.append(self.browser.evaluate("changed.size"))
        self.assertEqual(changes[0], changes[1])
        self.assertGreater(changes[0], 0)


if __name__ == "__main__":
    run_tests(chromium=find_chromium())
