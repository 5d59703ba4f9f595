"""Every type is played to its end on a page without answers, and `verify` agrees with what the page says."""

from chromium import find_chromium
from pages import DESKTOP, PHONE, SOLVED, ChromiumTest, run_tests
from players import Player
from samples import SAMPLES, sample


class Types(ChromiumTest):
    def play(self, name: str, hand: str) -> None:
        puzzle = sample(name)
        self.browser.set_screen(*(PHONE if hand == "finger" else DESKTOP))
        self.open(puzzle, "--no-solution", name=f"{name}.html")
        self.assertGreater(len(self.texts("#rules")[0]), 20)
        self.assertEqual((self.status(), self.texts("#solution, #stepThrough, #key")), ("", []))
        player = Player(self.browser, hand)
        try:
            player.solve(puzzle)
        finally:
            self.keep_picture(f"{name}-{hand}")
        self.assertEqual(self.status(), SOLVED)
        self.assertTrue(self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))

    def test_each_type_is_played_with_a_mouse_and_its_attempt_is_marked(self) -> None:
        for name in SAMPLES:
            with self.subTest(name):
                self.play(name, "mouse")
                self.assertEqual(self.report()["findings"], [])
                self.browser.click("#undo")
                self.assertEqual(self.status(), "")
                self.assertEqual({finding["code"] for finding in self.report()["findings"]}, {"wrong-solution"})
                self.browser.click("#redo")
                self.browser.reload()
                self.assertEqual(self.status(), SOLVED)
            self.forget()

    def test_each_type_is_played_with_a_finger_on_a_phone(self) -> None:
        for name in SAMPLES:
            with self.subTest(name):
                self.play(name, "finger")
            self.forget()

    def test_each_kind_of_control_is_played_with_the_keys(self) -> None:
        for name in ["sudoku", "string-rotation", "akari", "slitherlink", "cube", "piece-fitting", "triangles", "burr"]:
            with self.subTest(name):
                self.play(name, "keys")
            self.forget()


if __name__ == "__main__":
    run_tests(chromium=find_chromium())
