"""The ground for tests of pages. With $SCREENSHOTS set to a folder, pictures of them are kept there."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Generic, TypeVar

from chromium import Chromium, find_chromium
from driver import Driver

Puzzle = dict[str, Any]
AnyDriver = TypeVar("AnyDriver", bound=Driver)

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"
DESKTOP = (1200, 800, False)
PHONE = (390, 760, True)
SQUARE = "[role=gridcell]"
SOLVED = "Solved. Well done!"
SKIPPED = 77

MINI: Puzzle = {
    "type": "crossword",
    "title": "Mini",
    "grid": "CAT\nA#O\nBOW\n",
    "clues": {"across": {"1": "Mouser", "3": "Ribbon knot"}, "down": {"1": "Taxi", "2": "Pull behind"}},
}
KOREAN: Puzzle = {
    "type": "crossword",
    "grid": "가나다\n방#리\n",
    "clues": {"across": {"1": "한글의 첫 세 글자"}, "down": {"1": "책을 넣고 메는 것", "2": "강을 건너는 길"}},
}


class PageTest(unittest.TestCase, Generic[AnyDriver]):
    scratch: Path
    browser: AnyDriver

    @classmethod
    def start_browser(cls) -> AnyDriver:
        raise NotImplementedError

    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=self.scratch))
        self.browser.set_screen(*DESKTOP)

    def tearDown(self) -> None:
        """Every test also shows that the page fetches nothing, and that its script runs without a fault."""
        self.keep_picture(self.id().split(".test_")[-1])
        self.forget()
        self.assertEqual(self.browser.faults(), [])

    def forget(self) -> None:
        self.browser.evaluate("if (location.protocol === 'file:') { localStorage.clear(); sessionStorage.clear(); }")

    def keep_picture(self, name: str) -> None:
        if "SCREENSHOTS" in os.environ:
            Path(os.environ["SCREENSHOTS"], f"{name}.png").write_bytes(self.browser.screenshot())

    def pzl(self, *arguments: str, status: int | None = 0) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([os.environ["PZL"], *arguments], cwd=self.folder, capture_output=True, text=True)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def write(self, puzzle: Puzzle, *options: str, name: str = "page.html") -> Path:
        (self.folder / "puzzle.json").write_text(json.dumps(puzzle))
        self.pzl("convert", "puzzle.json", name, *options)
        return self.folder / name

    def open(self, puzzle: Puzzle, *options: str, name: str = "page.html") -> None:
        self.browser.open(self.write(puzzle, *options, name=name))

    def texts(self, selector: str) -> list[str]:
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return list(self.browser.evaluate(f"Array.from({found}, (element) => element.textContent)"))

    def status(self) -> str:
        return self.texts("#status")[0]

    def letters(self) -> str:
        return "".join(text or "." for text in self.texts(".letter"))

    def save(self) -> Path:
        return self.browser.download("#save", Path(tempfile.mkdtemp(dir=self.folder)))

    def report(self, *options: str) -> Puzzle:
        """What `verify` says of the attempt as it stands."""
        report: Puzzle = json.loads(self.pzl("verify", str(self.save()), "--json", *options, status=None).stdout)
        return report

    def score(self) -> int:
        return int(self.report("--key", "puzzle.json")["stats"]["score"]["right"])


class ChromiumTest(PageTest[Chromium]):
    @classmethod
    def start_browser(cls) -> Chromium:
        return Chromium(str(find_chromium()), cls.scratch / "profile")


def run_tests(**needs: object) -> None:
    """Runs the tests of the program, unless one of the things that they need is None."""
    missing = [name for name, found in needs.items() if not found]
    if missing:
        print(f"skipped: there is no {' and no '.join(missing)}")
        sys.exit(SKIPPED)
    unittest.main()
