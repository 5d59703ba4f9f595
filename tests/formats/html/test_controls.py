"""The finer points of each kind of control, and the controls of an outside plugin."""

import json
import os
from typing import Any
from unittest import mock

from chromium import find_chromium
from pages import DESKTOP, PHONE, SOLVED, ChromiumTest, Puzzle, run_tests
from players import TILE, Player
from samples import made_by, sample

HANDS = {"mouse": DESKTOP, "finger": PHONE}
BAR: Puzzle = {"type": "nonogram", "rows": [[3], [1], [0]], "columns": [[2], [1], [1]]}
FLAT_CUBE: Puzzle = {"type": "flat-cube", "tiles": "ABC\nDEF\nGHI\n", "target": "BCA\nDEF\nGHI\n"}


class Controls(ChromiumTest):
    def start(self, puzzle: Puzzle, hand: str) -> Player:
        self.forget()
        self.browser.set_screen(*HANDS.get(hand, DESKTOP))
        self.open(puzzle)
        return Player(self.browser, hand)

    def tiles(self) -> str:
        return "".join(self.texts("#stage .over text"))

    def test_a_drag_marks_every_cell_on_its_way_as_one_step(self) -> None:
        for hand in HANDS:
            player = self.start(BAR, hand)
            player.drag(TILE, 0, 2)
            player.go_to(3)
            self.assertEqual(self.status(), SOLVED)
            player.push("#undo")
            player.push("#undo")
            self.assertEqual(self.texts(".shade"), [])

    def test_a_mark_goes_round_and_notes_do_not_count(self) -> None:
        player = self.start(BAR, "mouse")
        player.mark([0, 1, 2, 3, 4])
        self.assertEqual(self.status(), "")
        player.go_to(4)
        self.browser.stroke([player.point_of(5)], button="right")
        self.assertEqual((len(self.texts(".mark circle")), self.status()), (2, SOLVED))
        player.go_to(4)
        self.assertEqual((len(self.texts(".mark circle")), self.report()["ok"]), (1, True))

    def test_a_line_beside_the_loop_is_wrong_to_the_page_and_to_verify(self) -> None:
        player = self.start({"type": "slitherlink", "grid": "4.\n..\n"}, "mouse")
        player.mark(["0 top", "0 right", "0 bottom", "0 left"])
        self.assertEqual(self.status(), SOLVED)
        player.mark(["3 bottom"])
        self.assertEqual((self.status() == SOLVED, self.report()["ok"]), (False, False))

    def test_digits_are_noted_erased_and_shown_to_clash(self) -> None:
        self.start({"type": "sudoku", "grid": "1...\n....\n....\n....\n"}, "keys")
        self.browser.press(" ", "2", "3", "4", "3", " ")
        self.assertEqual(self.tiles(), "24")
        self.browser.press("1")
        self.assertEqual((self.texts(".clash"), self.status()), (["1"], "What is red breaks a rule."))
        self.browser.press("Delete", "ArrowLeft", "2")
        self.assertEqual((self.tiles(), self.status()), ("", ""))

    def test_two_keys_write_a_number_above_nine(self) -> None:
        grid = made_by("solve", "sudoku", "." * 256)["solution"]["grid"]
        self.start({"type": "sudoku", "grid": grid.replace("C", ".", 1)}, "keys")
        self.browser.press("1", "2")
        self.assertEqual((self.status(), self.report()["ok"]), (SOLVED, True))

    def test_a_tile_is_taken_to_where_a_move_would_carry_it(self) -> None:
        for hand in ("mouse", "finger", "keys"):
            player = self.start(FLAT_CUBE, hand)
            for position in (1, 0):
                player.go_to(position)
                if hand == "keys":
                    self.browser.press("Enter")
            self.assertEqual((self.tiles()[:9], self.status()), ("BCADEFGHI", SOLVED))
            if hand != "keys":
                player.drag(TILE, 3, 6)
                self.assertEqual(self.tiles()[:9], "GCABEFDHI")

    def test_moves_are_typed_and_an_unknown_one_is_named(self) -> None:
        self.start(made_by("solve", "cube", "R U2 F'", "--optimal"), "mouse")
        self.browser.click("#sequence")
        self.browser.press(*"F Q", "Enter")
        self.assertEqual((self.status(), self.texts("#made")), ("There is no move Q.", [""]))
        self.browser.press("Backspace", *"U2 L L' R’ y", "Enter")
        self.assertEqual((self.status(), self.texts("#made")), (SOLVED, ["Moves (5): F U U R' y"]))
        self.assertTrue(self.report()["ok"])

    def test_the_long_way_round_is_not_a_solution(self) -> None:
        self.start({"type": "string-rotation", "word": "abcabc", "target": "bcabca"}, "keys")
        self.browser.press("r", "r")
        self.assertEqual((self.tiles()[:6], self.report()["ok"]), ("bcabca", False))
        self.assertIn("a shorter way", self.status())
        self.browser.click("#moves button", 0)
        self.browser.press("l", "l")
        self.assertEqual((self.status(), self.report()["ok"]), (SOLVED, True))

    def test_a_cubes_solution_is_stepped_through_and_the_players_moves_stay(self) -> None:
        self.start({"type": "cube", "scramble": "R"}, "keys")
        before_the_last = self.tiles()
        self.start({"type": "cube", "scramble": "R U2", "solution": {"moves": "U2 R'"}}, "keys")
        self.browser.press("f")
        played = self.tiles()
        self.browser.click("#stepThrough")
        self.browser.press("Enter")
        self.assertEqual((self.tiles(), self.texts("#stepper output")), (before_the_last, ["Step 1 of 2: U2"]))
        self.keep_picture("cube-steps")
        self.browser.click("#stepper button", 1)
        self.assertEqual((self.tiles()[:9], self.status()), ("W" * 9, ""))
        self.browser.click("#stepThrough")
        self.assertEqual(self.tiles(), played)

    def test_a_burr_is_stepped_through_in_both_directions(self) -> None:
        burr = sample("burr")
        self.start(burr, "mouse")
        self.browser.click("#solution")
        shown = "[data-stepped] figure:not(.other-step) figcaption"
        captions = self.texts(shown)
        for _ in burr["solution"]["moves"]:
            self.browser.click(".stepper button", 1)
            captions += self.texts(shown)
        self.assertEqual((len(set(captions)), captions[-1]), (len(burr["solution"]["moves"]) + 1, "Done"))
        self.browser.click(".stepper button", 0)
        self.assertEqual(self.texts(shown), [captions[-2]])

    def test_a_laid_piece_is_moved_and_one_that_does_not_fit_is_refused(self) -> None:
        tray = {"type": "piece-fitting", "board": "1x4", "colours": "...R",
                "pieces": [{"name": "A", "shape": "XX"}, {"name": "B", "shape": "XX", "colours": "BB"}]}
        for hand in HANDS:
            player = self.start(tray, hand)
            player.drag("#tray .name", 0, 0)
            player.drag("#tray .name", 1, 3)
            self.assertEqual((self.tiles(), self.status()), ("A", "The piece does not fit there."))
            player.drag(TILE, 0, 1, 2)
            player.drag("#tray .name", 1, 0)
            self.assertEqual((self.status(), self.report()["ok"]), (SOLVED, True))

    def test_a_piece_is_never_mirrored_where_the_rules_forbid_it(self) -> None:
        self.start({"type": "piece-fitting", "board": "..#\n#..\n", "flip": False, "pieces": [".XX/XX."]}, "keys")
        self.browser.press("n", "f", "t", "Enter", "r", "Enter", "r", "Enter")
        self.assertEqual(self.status(), "The piece does not fit there.")
        self.assertEqual(self.texts("#tools > button:not([hidden])"), ["Turn"])


class OutsidePlugin(ChromiumTest):
    """The type `sketch` draws whatever scene its document has."""

    def setUp(self) -> None:
        super().setUp()
        self.enterContext(mock.patch.dict(os.environ, PZL_PLUGIN_PATH=os.path.dirname(os.environ["SKETCH"])))

    @staticmethod
    def sketch(**play: Any) -> Puzzle:
        cells = [{"text": "a"}, {"text": "b"}] if "moves" in play else [{}, {}]
        blocks = [{"grids": [{"columns": 2, "ruled": True, "cells": cells}]}]
        return {"type": "sketch", "scene": {"blocks": blocks, "play": {"saves": "answer.it", **play}}}

    def test_a_scene_alone_gives_each_kind_of_control(self) -> None:
        pose = {"cells": [[0, 0], [0, 1]]}
        holes = [{"cell": cell, "at": [0, cell]} for cell in (0, 1)]
        games: list[tuple[Puzzle, list[str], str]] = [
            (self.sketch(choices=["x", "y"], spots=[0, 1], checks=[{"spots": [0, 1], "distinct": True}]),
             ["y", "x"], '"yx"'),
            (self.sketch(cycle=["ring"], spots=[0, 1], symbols="-o", checks=[{"spots": [1], "least": 1}]),
             ["ArrowRight", " "], '"-o"'),
            (self.sketch(moves=[{"name": "S", "cycles": [[0, 1]]}], checks=[{"spots": [0], "texts": ["b"]}]),
             ["s"], '"S"'),
            (self.sketch(holes=holes, pieces=[{"name": "D", "colour": "#ff8800", "least": 1, "poses": [pose]}]),
             ["n", "Enter"], '[{"piece":"D","cells":[[0,0],[0,1]]}]'),
        ]
        for puzzle, keys, answer in games:
            self.open(puzzle)
            self.assertEqual(self.status(), "")
            self.browser.press(*keys)
            self.assertEqual(self.status(), SOLVED)
            self.assertIn(f'"answer":{{"it":{answer}}}', self.save().read_text())

    def test_links_join_the_centres_of_cells(self) -> None:
        spots = ["0 right", "0 bottom", "3 top", "3 left"]
        blocks = [{"grids": [{"columns": 2, "ruled": True, "cells": [{}] * 4}]}]
        self.open(self.sketch(cycle=["link"], spots=spots, checks=[{"spots": spots, "loop": True}], blocks=blocks))
        player = Player(self.browser, "mouse")
        player.mark(spots[:3])
        self.assertEqual(self.status(), "")
        player.mark(spots[3:])
        answer = json.loads(self.save().read_text())["answer"]["it"]
        self.assertEqual((self.status(), answer), (SOLVED, ".-.\n|.|\n.-."))

    def test_unsound_controls_give_a_warning_and_a_picture(self) -> None:
        hole = {"cell": 0, "at": [0, 0]}
        piece = {"name": "D", "colour": "#ff8800", "poses": [{"cells": [[0, 0]]}]}
        faults = [
            ("spots", self.sketch(choices=[1], spots=[2])),
            ("spots", self.sketch(cycle=["line"], spots=["0 middle"])),
            ("checks", self.sketch(choices=[1], spots=[0], checks=[{"spots": [0], "loop": True}])),
            ("moves", self.sketch(moves=[{"name": "S", "cycles": [[0, -1]]}])),
            ("holes", self.sketch(holes=[{"cell": 0}], pieces=[piece])),
            ("pieces", self.sketch(holes=[hole], pieces=[{**piece, "poses": [{"cells": [[0, 0]], "turn": 1}]}])),
            ("view", self.sketch(holes=[hole], pieces=[piece], view={})),
            ("blocks", self.sketch(choices=[1], spots=[0], blocks=[])),
        ]
        for key, puzzle in faults:
            self.open(puzzle)
            self.assertEqual((self.texts("#game"), len(self.texts("svg"))), ([], 1))
            self.assertIn(f"`play.{key}`", self.pzl("convert", "puzzle.json", "--to", "html").stderr)


if __name__ == "__main__":
    run_tests(chromium=find_chromium())
