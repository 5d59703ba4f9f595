"""Each kind of page, played to its end in Firefox."""

from firefox import Firefox, find_firefox
from pages import MINI, SOLVED, PageTest, run_tests
from players import Player
from samples import sample


class InFirefox(PageTest[Firefox]):
    @classmethod
    def start_browser(cls) -> Firefox:
        return Firefox(str(find_firefox()), cls.scratch / "profile")

    def test_each_kind_of_control_is_played_kept_and_handed_in(self) -> None:
        games = {"string-rotation": "mouse", "slitherlink": "mouse", "akari": "keys", "cube": "keys",
                 "piece-fitting": "mouse", "tetra-octa": "mouse"}
        for name, hand in games.items():
            with self.subTest(name):
                puzzle = sample(name)
                self.open(puzzle, "--no-solution")
                Player(self.browser, hand).solve(puzzle)
                self.browser.reload()
                self.keep_picture(f"firefox-{name}")
                self.assertEqual((self.status(), self.report()["ok"]), (SOLVED, True))

    def test_words_are_typed_erased_undone_and_handed_in(self) -> None:
        self.open(MINI)
        self.browser.press(*"cx", "Backspace", *"at", "Enter", *"bow", "Enter", "a", "Tab", "q")
        self.browser.click("#undo")
        self.assertEqual((self.letters(), self.score()), ("CATA..BOW", 3))
        self.browser.press("Home", "ArrowDown", "o")
        self.assertEqual(self.status(), SOLVED)


if __name__ == "__main__":
    run_tests(firefox=find_firefox())
