"""A player's work is never lost, and never reaches anyone else."""

import json

from chromium import find_chromium
from driver import CONTROL, SHIFT
from pages import MINI, SOLVED, ChromiumTest, run_tests
from players import TILE, Player
from samples import sample

EMPTY = "." * 9


class Work(ChromiumTest):
    def test_a_page_starts_empty_unless_progress_is_asked_for(self) -> None:
        self.write({**MINI, "player": "CAT\nA#.\n...\n"}, name="played.puz")
        for options, letters in (([], EMPTY), (["--no-solution"], EMPTY), (["--progress"], "CATA.....")):
            self.pzl("convert", "played.puz", "page.html", *options)
            self.browser.open(self.folder / "page.html")
            self.assertEqual(self.letters(), letters)
        self.browser.click("#clear")
        self.assertEqual(self.letters(), EMPTY)

    def test_progress_in_a_logic_puzzle_can_be_changed(self) -> None:
        for name in ("sudoku", "nonogram"):
            puzzle = sample(name)
            puzzle["player"] = puzzle.pop("solution")["grid"]
            self.open(puzzle)
            self.assertEqual((self.status(), self.texts(".mark > *")), ("", []))
            self.open(puzzle, "--progress")
            self.assertEqual(self.status(), SOLVED)
            self.browser.click("#clear")
            self.assertEqual(self.texts(".mark > *, .tile.block"), [])

    def test_a_second_tab_adds_to_the_work_of_the_first(self) -> None:
        page = self.write(MINI)
        self.browser.open(page)
        first = self.browser.session
        self.browser.new_tab()
        self.browser.open(page)
        second, self.browser.session = self.browser.session, first
        self.browser.press(*"cat")
        self.browser.session = second
        self.browser.until("document.querySelector('[role=row]').textContent.includes('T')")
        self.browser.press("Enter", "b")
        self.browser.call("Page.close")
        self.browser.session = first
        self.browser.until("document.querySelector('[role=grid]').textContent.includes('B')")
        self.browser.reload()
        self.assertEqual(self.letters(), "CAT...B..")

    def test_practice_and_homework_are_kept_apart(self) -> None:
        self.open(MINI)
        self.browser.click("#revealAll")
        self.open(MINI, "--no-solution")
        self.assertEqual(self.letters(), EMPTY)
        self.open(MINI)
        self.assertEqual(self.letters(), "CATA.OBOW")

    def test_two_grids_of_one_pattern_without_clues_are_kept_apart(self) -> None:
        for options in ([], ["--no-solution"]):
            self.open({"type": "crossword", "grid": "AB\nCD\n"}, *options, name="one.html")
            self.browser.press("a")
            self.open({"type": "crossword", "grid": "EF\nGH\n"}, *options, name="other.html")
            self.assertEqual(self.letters(), "....")
            self.browser.open(self.folder / "one.html")
            self.assertEqual(self.letters(), "A...")

    def test_what_was_revealed_earns_neither_marks_nor_praise(self) -> None:
        self.open(MINI)
        self.browser.click("#revealAll")
        self.assertEqual((self.status(), self.score()), ("Complete, with 8 of 8 squares revealed.", 0))
        self.browser.click("#undo")
        self.browser.reload()
        Player(self.browser, "keys").solve(MINI)
        self.assertEqual((self.letters(), self.score()), ("CATA.OBOW", 0))
        self.browser.click("#afresh")
        Player(self.browser, "mouse").solve(MINI)
        self.assertEqual((self.status(), self.score()), (SOLVED, 4))

    def test_a_look_at_the_solution_is_in_the_attempt(self) -> None:
        self.open(MINI)
        self.browser.press(*"cat")
        self.browser.click("#solution")
        Player(self.browser, "mouse").solve(MINI)
        self.assertEqual(self.score(), 1)
        puzzle = sample("nonogram")
        self.open(puzzle)
        self.browser.click("#solution")
        Player(self.browser, "mouse").solve(puzzle)
        self.assertEqual(self.status(), "Solved, after a look at the solution.")
        self.assertEqual(self.report()["notes"], ["the player was shown the solution"])

    def test_an_attempt_has_the_pupils_name_and_the_versions_id(self) -> None:
        for puzzle in (MINI, sample("akari")):
            self.open({**puzzle, "id": "class-7"}, "--no-solution")
            self.browser.click("#name")
            self.browser.commit("김하나")
            attempt = json.loads(self.save().read_text())
            self.assertEqual((attempt["id"], attempt["pupil"]), ("class-7", "김하나"))

    def test_the_next_pupil_sees_nothing_of_the_last_ones_work(self) -> None:
        self.open(MINI)
        self.browser.press(*"cat")
        self.browser.click("#name")
        self.browser.commit("Ann")
        for answer, letters, name in (("mine", "CAT......", "Ann"), ("afresh", EMPTY, "")):
            self.browser.evaluate("sessionStorage.clear()")
            self.browser.reload()
            self.browser.press("Escape")
            self.browser.until("document.getElementById('whose').open")
            self.assertEqual((self.letters(), self.browser.evaluate("document.getElementById('name').value")),
                             (EMPTY, ""))
            self.browser.click(f"#whose [value={answer}]")
            self.browser.until("sessionStorage.length > 0")
            self.assertEqual((self.letters(), self.browser.evaluate("document.getElementById('name').value")),
                             (letters, name))

    def test_keys_undo_and_redo_even_clearing(self) -> None:
        self.open(MINI)
        self.browser.press(*"cat")
        self.browser.click("#clear")
        self.browser.press("z", "z", modifiers=CONTROL)
        self.assertEqual(self.letters(), "CA.......")
        self.browser.press("Z", modifiers=CONTROL | SHIFT)
        self.assertEqual(self.letters(), "CAT......")

    def test_a_browser_that_keeps_nothing_says_so_and_still_plays(self) -> None:
        self.open(sample("nonogram"))
        self.browser.evaluate("Storage.prototype.setItem = Storage.prototype.getItem = () => { throw Error() }; null")
        self.browser.click(TILE, 0)
        self.browser.click(TILE, 1)
        self.assertEqual(len(self.texts(".shade")), 2)
        self.assertIn("will not keep your work", self.status())


if __name__ == "__main__":
    run_tests(chromium=find_chromium())
