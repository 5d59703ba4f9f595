"""A large crossword on a small screen, which a keyboard makes smaller still."""

from chromium import find_chromium
from pages import DESKTOP, PHONE, SQUARE, ChromiumTest, Puzzle, run_tests

SIDE = 21
WIDTH, HEIGHT, _ = PHONE
KEYBOARD = 340
LONG_CLUE = "A clue that goes on, as the clues of cryptic crosswords do, for a good three lines on a phone (5,4,12)"
LARGE: Puzzle = {
    "type": "crossword",
    "grid": ("A" * SIDE + "\n") * SIDE,
    "clues": {"across": {str(number): LONG_CLUE for number in [1, *range(SIDE + 1, 2 * SIDE)]},
              "down": {str(number): "Down" for number in range(1, SIDE + 1)}},
}


class Screen(ChromiumTest):
    def setUp(self) -> None:
        super().setUp()
        self.browser.set_screen(*PHONE)

    def assert_cursor_is_seen(self) -> None:
        """It is what a finger would touch at each of its edges, so it is on the screen and nothing covers it."""
        # The clue bar follows a scroll in the next frame.
        self.browser.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.assertTrue(self.browser.evaluate("""{
            const square = document.querySelector(".current");
            const {x, y, width, height} = square.getBoundingClientRect();
            [[x + 2, y + 2], [x + width - 2, y + height - 2]].every(
                (point) => document.elementFromPoint(...point)?.closest(".square") === square)
        }"""), self.browser.box_of(".current"))

    def test_a_phone_plays_by_touch_and_the_page_never_scrolls_sideways(self) -> None:
        self.open(LARGE)
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), WIDTH)
        self.browser.tap(SQUARE, SIDE + 1)
        self.browser.tap(SQUARE, SIDE + 1)
        self.browser.compose("h", "hi", "hit", "hi")
        self.browser.tap(SQUARE, 3)
        self.browser.commit("z")
        self.assertEqual({index: letter for index, letter in enumerate(self.letters()) if letter != "."},
                         {SIDE + 1: "H", 2 * SIDE + 1: "I", 3: "Z"})

    def test_a_tap_on_a_clue_brings_its_entry_onto_the_screen(self) -> None:
        self.open(LARGE)
        for clue in (0, SIDE - 1, 2 * SIDE - 1):
            self.browser.tap("[data-cells]", clue)
            self.assert_cursor_is_seen()

    def test_arrow_keys_scroll(self) -> None:
        self.open(LARGE)
        for width, height, is_phone in ((WIDTH, 400, True), (DESKTOP[0], 500, False)):
            self.browser.set_screen(width, height, is_phone)
            self.browser.click(SQUARE, 0)
            for arrow in ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"):
                self.browser.press(*[arrow] * SIDE)
                self.assert_cursor_is_seen()

    def test_the_clue_and_the_numbers_can_be_read(self) -> None:
        self.open(LARGE)
        bar = self.browser.box_of("#prompt")
        clue = self.browser.evaluate("document.getElementById('clue').scrollHeight")
        self.assertTrue(45 <= clue <= bar["height"], clue)
        size = self.browser.evaluate("parseFloat(getComputedStyle(document.querySelector('.square .label')).fontSize)")
        self.assertGreaterEqual(size, 10)

    def test_the_cursor_stays_between_the_clue_and_a_keyboard_that_shrinks_the_viewport(self) -> None:
        self.open(LARGE)
        self.browser.tap("[data-cells]", SIDE - 1)
        self.browser.evaluate("window.shrunk = new Promise((done) => visualViewport.onresize = done); null")
        self.browser.set_screen(WIDTH, HEIGHT - KEYBOARD, True)
        self.browser.evaluate("shrunk.then(() => null)")
        self.assert_cursor_is_seen()
        self.browser.tap("#next")
        for _ in range(SIDE):
            self.browser.commit("a")
            self.assert_cursor_is_seen()
        self.assertEqual(self.browser.box_of("#prompt")["top"], 0)


if __name__ == "__main__":
    run_tests(chromium=find_chromium())
