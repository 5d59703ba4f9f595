"""Each thing that a crossword may have: how to add it, how to see it, and how pzl says that it is lost."""

import dataclasses
import random
from collections.abc import Callable, Iterable, Iterator

from .grids import (Document, Position, add_clues, cell_at, entries_of, open_squares, phrase, random_grid, rows_of,
                    set_square, special_cells, squares)

Adder = Callable[[Document, random.Random], None]
Finder = Callable[[Document], Iterable[object]]

# Text that is syntax in one format or another.
SYNTAX = ["a ~ b", "tilde ~", "<DOWN>", "<NOTEPAD>", "exolve-end", "exolve-grid: x", "## Grid", "<!-- open", "*",
          "A1. Not a clue ~ X", "{*not bold*}", "back\\slash", "No. # 1 #", "Year (1999)", "(3) first", "sum [] x",
          "<b>not bold</b> &amp; so", ", 2 more", "and 5 more", "... on", "~{plain}~", "Hint: no", "--- no", "`${x}`",
          "]]> \"quoted\"", "[A] label", "_ blank", "Key: value", "(two words) then", "a {@b|c@} d"]


@dataclasses.dataclass(frozen=True)
class Feature:
    name: str
    add: Adder
    find: Finder
    loss: str  # a regular expression, which some `lossy` warning must match if the feature does not survive
    shapes_grid: bool = False  # it is added before the clues
    refusable: bool = False


def some_square(puzzle: Document, chance: random.Random) -> Position:
    return chance.choice(open_squares(puzzle))


def some_clue(puzzle: Document, chance: random.Random) -> Document:
    clues: list[Document] = puzzle["clues"][chance.choice(["across", "down"])]
    return chance.choice(clues)


def placed_clues(puzzle: Document) -> Iterator[tuple[object, Document]]:
    """The across and down clues by the cell where they start, so that new numbers make no difference."""
    entries = entries_of(puzzle)
    for direction in ("across", "down"):
        for clue in puzzle.get("clues", {}).get(direction, []):
            if path := entries.get((direction, str(clue.get("number")))):
                yield (direction, path[0]), clue


def printed(clue: Document) -> str:
    """A clue as a solver sees it, whether or not the format keeps the enumeration apart."""
    return str(clue["clue"]) + (f" ({clue['enumeration']})" if "enumeration" in clue else "")


def in_cell(key: str, *values: object) -> Adder:
    return lambda puzzle, chance: cell_at(puzzle, some_square(puzzle, chance)).update({key: chance.choice(values)})


def of_cells(key: str, view: Callable[[object], object] = str) -> Finder:
    return lambda puzzle: [(at, view(cell[key])) for at, cell in special_cells(puzzle).items() if key in cell]


def in_clue(key: str, *values: object) -> Adder:
    return lambda puzzle, chance: some_clue(puzzle, chance).update({key: chance.choice(values)})


def of_clues(key: str) -> Finder:
    return lambda puzzle: [(place, str(clue[key])) for place, clue in placed_clues(puzzle) if key in clue]


def at_root(name: str, key: str, loss: str, *values: object) -> Feature:
    return Feature(name, lambda puzzle, chance: puzzle.update({key: chance.choice(values)}),
                   lambda puzzle: [str(puzzle[key])] if key in puzzle else [], loss)


def field(key: str, *values: str) -> Feature:
    return at_root(key, key, f"(the|an) {key}", *(values or [*SYNTAX, "Plain words"]))


def answers(*texts: str) -> Adder:
    def add(puzzle: Document, chance: random.Random) -> None:
        at, text = some_square(puzzle, chance), chance.choice(texts)
        set_square(puzzle, at, "?" if text[0] in "#._" else text[0])
        cell_at(puzzle, at).pop("rebus", None)
        if len(text) > 1 or text in "#_":
            cell_at(puzzle, at)["rebus"] = text
    return add


def of_answers(wanted: Callable[[str], bool]) -> Finder:
    def find(puzzle: Document) -> Iterator[object]:
        cells = special_cells(puzzle)
        for at, letter in squares(puzzle):
            if letter not in "#_" and wanted(answer := cells.get(at, {}).get("rebus", letter)):
                yield at, answer
    return find


def blank_square(puzzle: Document, chance: random.Random) -> None:
    set_square(puzzle, chance.choice([at for at in open_squares(puzzle) if at not in special_cells(puzzle)]), ".")


def add_given(puzzle: Document, chance: random.Random) -> None:
    cell_at(puzzle, chance.choice([at for at, letter in squares(puzzle) if letter.isalpha()]))["given"] = True


def hide_cell(puzzle: Document, chance: random.Random) -> None:
    if not puzzle.get("diagramless"):
        cell_at(puzzle, some_square(puzzle, chance))["diagramless"] = True


def add_bar(puzzle: Document, chance: random.Random) -> None:
    cell_at(puzzle, (0, 1) if chance.random() < 0.5 else (1, 0))["bars"] = ["right", "bottom"]


def add_void(puzzle: Document, chance: random.Random) -> None:
    set_square(puzzle, chance.choice([at for at, letter in squares(puzzle) if letter == "#"]), "_")


def add_player(puzzle: Document, chance: random.Random) -> None:
    puzzle["player"] = "\n".join("".join(letter if letter in "#_" else chance.choice("QZ.") for letter in row)
                                 for row in rows_of(puzzle))


def find_player(puzzle: Document) -> list[object]:
    """A given letter that the player has left as it was is not theirs."""
    cells, grid = special_cells(puzzle), dict(squares(puzzle))
    return [(at, letter) for at, letter in squares(puzzle, "player")
            if letter.isalpha() and not (cells.get(at, {}).get("given") and letter == grid[at])]


def add_own_numbers(puzzle: Document, chance: random.Random) -> None:
    offset = chance.choice([10, 100])
    for (_, number), path in entries_of(puzzle).items():
        cell_at(puzzle, path[0])["number"] = int(number) + offset


def add_style(puzzle: Document, chance: random.Random) -> None:
    tag, word = chance.choice(["b", "i", "u", "s", "sub", "sup"]), phrase(chance)
    some_clue(puzzle, chance).update(clue=f"{word} & more", html=f"<{tag}>{word}</{tag}> &amp; more")


def find_styles(puzzle: Document) -> list[object]:
    return [(place, clue["html"].split(" (")[0]) for place, clue in placed_clues(puzzle) if "html" in clue]


def add_text(*texts: str) -> Adder:
    def add(puzzle: Document, chance: random.Random) -> None:
        clue = some_clue(puzzle, chance)
        clue.pop("html", None)
        clue["clue"] = chance.choice(texts)
    return add


def of_texts(wanted: Callable[[Document], bool]) -> Finder:
    return lambda puzzle: [(place, printed(clue)) for place, clue in placed_clues(puzzle) if wanted(clue)]


def add_enumerations(puzzle: Document, chance: random.Random) -> None:
    for (direction, number), path in entries_of(puzzle).items():
        for clue in puzzle["clues"][direction]:
            if clue["number"] == number and clue["clue"][:1].isalpha() and clue["clue"][-1:].isalpha():
                clue["enumeration"] = chance.choice([f"{len(path)}", f"1,{len(path) - 1}", f"{len(path) - 1}-1"])


def add_link(puzzle: Document, chance: random.Random) -> None:
    later = chance.choice(puzzle["clues"]["down"][1:] or puzzle["clues"]["down"])
    puzzle["clues"]["across"][0]["continued"] = [{"direction": "down", "number": later["number"]}]


def find_links(puzzle: Document) -> Iterator[object]:
    entries = entries_of(puzzle)
    for place, clue in placed_clues(puzzle):
        for part in clue.get("continued", []):
            yield place, entries[part["direction"], str(part["number"])][0]


def add_spelt_answer(puzzle: Document, chance: random.Random) -> None:
    some_clue(puzzle, chance)["answer"] = "TWO WORDS"


def add_list(puzzle: Document, chance: random.Random) -> None:
    number = puzzle["clues"]["across"][0]["number"]
    puzzle["clues"]["Corner"] = [{"number": number, "clue": phrase(chance), "cells": [[0, 0], [0, 1], [1, 0]]}]


def find_lists(puzzle: Document) -> Iterator[object]:
    for name, clues in puzzle.get("clues", {}).items():
        if name not in ("across", "down"):
            yield from ((name, printed(clue), str(clue.get("cells"))) for clue in clues)


def drop_clue(puzzle: Document, chance: random.Random) -> None:
    if len(puzzle["clues"]["across"]) > 1:
        del puzzle["clues"]["across"][chance.randrange(1, len(puzzle["clues"]["across"]))]


def find_unclued(puzzle: Document) -> set[object]:
    every: set[object] = {(direction, path[0]) for (direction, _), path in entries_of(puzzle).items()}
    return every - {place for place, _ in placed_clues(puzzle)}


def add_stray(puzzle: Document, chance: random.Random) -> None:
    puzzle["clues"]["down"].append({"number": "999", "clue": phrase(chance)})


def find_strays(puzzle: Document) -> list[object]:
    entries = entries_of(puzzle)
    return [(str(clue.get("number")), printed(clue)) for clue in puzzle.get("clues", {}).get("down", [])
            if ("down", str(clue.get("number"))) not in entries]


def is_ordinary(answer: str) -> bool:
    return len(answer) == 1 and "A" <= answer <= "Z"


SYMBOLS = "0179+&@#_*:"
STAND_INS = "without a clue|linked clues"

FEATURES = [
    Feature("blocks", lambda puzzle, chance: None,
            lambda puzzle: [(at, letter in "#_") for at, letter in squares(puzzle)], "^$", True),
    Feature("answers", lambda puzzle, chance: None, of_answers(is_ordinary), "rebus|answers"),
    Feature("digits and symbols", answers(*SYMBOLS), of_answers(lambda text: text in list(SYMBOLS)), "answer|rebus"),
    Feature("letters beyond A to Z", answers(*"ÉÑЖΩ한"), of_answers(lambda text: len(text) == 1 and not text.isascii()),
            "letter"),
    Feature("rebus cells", answers("HEART", "A/B", "R&D", "10", "A.M.", "ÉTÉ", "A:B", "X=Y"),
            of_answers(lambda text: len(text) > 1), "rebus"),
    Feature("cells with no answer", blank_square, of_answers(lambda text: text == "."), "answer"),
    Feature("either-or cells", in_cell("alternatives", ["Ø"], ["XY"]), of_cells("alternatives"), "either-or"),
    Feature("circles", in_cell("circle", True), of_cells("circle"), "circle"),
    Feature("shading", in_cell("shade", True), of_cells("shade", bool), "shad"),
    Feature("colours", in_cell("shade", "#ffcc00", "#12ab9f"),
            lambda puzzle: [(at, cell["shade"]) for at, cell in special_cells(puzzle).items()
                            if isinstance(cell.get("shade"), str)], "shad|colour"),
    Feature("bars", add_bar, of_cells("bars"), "bars", True, True),
    Feature("void cells", add_void, lambda puzzle: [at for at, letter in squares(puzzle) if letter == "_"],
            "void", True),
    Feature("given letters", add_given, of_cells("given"), "given"),
    Feature("a player's letters", add_player, find_player, "player|given"),
    Feature("marks of checking", in_cell("marks", ["revealed"], ["wrong"]), of_cells("marks"), "marks"),
    at_root("timer", "timer", "timer", {"seconds": 75, "running": False}),
    at_root("diagramless", "diagramless", "diagramless", True),
    Feature("single diagramless cells", hide_cell, of_cells("diagramless"), "diagramless"),
    Feature("own numbering", add_own_numbers, of_cells("number"), "numbering", True),
    Feature("clues", add_text(*SYNTAX), of_texts(lambda clue: "\n" not in clue["clue"]),
            f"line break|enumerations|empty clues|{STAND_INS}"),
    Feature("line breaks in clues", add_text("Two\nlines", "Then\nexolve-end\n<DOWN>"),
            of_texts(lambda clue: "\n" in clue["clue"]), "line break"),
    Feature("styled clues", add_style, find_styles, "styled clues"),
    Feature("enumerations", add_enumerations, of_clues("enumeration"), "enumerations"),
    Feature("linked clues", add_link, find_links, "link"),
    Feature("labels of clues", in_clue("label", "i", "5/3"), of_clues("label"), "label"),
    Feature("answers spelt in words", add_spelt_answer, of_clues("answer"), "answers as"),
    Feature("annotations", in_clue("annotation", *SYNTAX), of_clues("annotation"), "annotation"),
    Feature("hints", in_clue("hints", *([text, "More"] for text in SYNTAX)), of_clues("hints"), "hint"),
    Feature("further lists, with cells", add_list, find_lists, "list of clues"),
    at_root("headings of lists", "headings", "heading", {"across": "Orizzontali"}),
    Feature("entries without a clue", drop_clue, find_unclued, STAND_INS),
    Feature("clues without an entry", add_stray, find_strays, "no entry"),
    *map(field, ["title", "author", "copyright"]),
    field("notes", *SYNTAX, *(f"First\n{text}\n\n\nLast" for text in SYNTAX)),
    *map(field, ["editor", "publisher", "difficulty", "intro", "explanation"]),
    field("date", "2024-02-29"), field("language", "en", "ko"), field("url", "https://example.org/a?b=1&c=2"),
    at_root("unknown keys of other formats", "x-series", "x-series", "Minis"),
]


def random_puzzle(chance: random.Random, features: list[Feature], side: int = 0) -> Document:
    puzzle = random_grid(chance, side or chance.randint(4, 8), side or chance.randint(4, 8))
    for feature in features:
        if feature.shapes_grid:
            feature.add(puzzle, chance)
    add_clues(puzzle, chance)
    for feature in features:
        if not feature.shapes_grid:
            feature.add(puzzle, chance)
    return puzzle
