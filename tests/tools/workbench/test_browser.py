"""The workbench's main paths, in Chromium. With $SCREENSHOTS set to a folder, pictures of them are kept there."""

import base64
import json
import os
import pathlib
import random
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile

from chromium import Chromium, find_chromium
from serving import Workbench

EXAMPLES = pathlib.Path(__file__).resolve().parents[3] / "examples"
PATIENCE = 60
CONTROL = 2


class Browser(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.home = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.bench = Workbench(cls.home)
        cls.addClassCleanup(cls.bench.stop)
        cls.tab = Chromium(find_chromium(), cls.home / "profile")
        cls.addClassCleanup(cls.tab.close)

    def setUp(self):
        for file in self.bench.store.iterdir():
            file.unlink()
        self.downloads = self.home / "downloads"
        shutil.rmtree(self.downloads, ignore_errors=True)
        self.downloads.mkdir()
        self.tab.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.tab.set_screen(1280, 800, False)
        self.tab.events.clear()
        self.open("")

    def tearDown(self):
        self.picture(self.id().split(".test_")[-1])
        self.assertEqual(self.tab.seen("Runtime.exceptionThrown"), [])
        logged = [event["entry"] for event in self.tab.seen("Log.entryAdded")]
        self.assertEqual([entry for entry in logged if entry["source"] == "security"], [])
        self.tab.evaluate("localStorage.clear()")

    def picture(self, name):
        if "SCREENSHOTS" in os.environ:
            data = self.tab.call("Page.captureScreenshot")["data"]
            pathlib.Path(os.environ["SCREENSHOTS"], f"{name}.png").write_bytes(base64.b64decode(data))

    def open(self, route):
        self.tab.load("Page.navigate", url=f"{self.bench.address}?{time.monotonic()}#{route}")

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            self.assertLess(time.monotonic(), deadline, f"no {what} in: {self.text()[:1500]}")
            time.sleep(0.03)
        return value

    def text(self):
        return self.tab.evaluate("document.body.innerText")

    def see(self, text):
        self.until(lambda: text in self.text(), text)

    def find(self, selector):
        self.until(lambda: self.tab.evaluate(f"!!document.querySelector({json.dumps(selector)})"), selector)

    def press_button(self, label):
        index = f"""[...document.querySelectorAll("button, a")].findLastIndex(
            (each) => each.textContent === {json.dumps(label)} && !each.disabled && each.checkVisibility()) + 1"""
        self.tab.click("button, a", self.until(lambda: self.tab.evaluate(index), label) - 1)

    def enter(self, selector, value):
        self.find(selector)
        self.tab.evaluate(f"""{{ const input = document.querySelector({json.dumps(selector)});
            input.value = {json.dumps(value)};
            for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, {{bubbles: true}})); }}""")

    def upload(self, *paths):
        self.find("input[type=file]")
        found = self.tab.call("Runtime.evaluate", expression="document.querySelector('input[type=file]')")
        self.tab.call("DOM.setFileInputFiles", objectId=found["result"]["objectId"], files=list(map(str, paths)))

    def downloaded(self, pattern):
        return self.until(lambda: next(self.downloads.glob(pattern), None), pattern)

    def stored(self, stem):
        return json.loads((self.bench.store / f"{stem}.pzl.json").read_text())

    def start_grid(self, rows, columns):
        self.open("make/crossword")
        self.enter("[name=rows]", rows)
        self.enter("[name=columns]", columns)
        self.tab.evaluate("document.querySelector('[name=rows]').form.requestSubmit()")
        self.find(".square")

    def test_the_example_opens_and_plays(self):
        self.see("Try an example")
        self.picture("first")
        self.press_button("Try an example")
        self.find("img.picture")
        self.picture("puzzle")
        self.press_button("Play")
        played = "document.querySelector('iframe')?.contentDocument.body?.innerText.includes('Mouser')"
        self.until(lambda: self.tab.evaluate(played), "game")

    def test_files_are_listed_compared_and_downloaded_and_stay_text(self):
        hostile = self.home / "<b>x.yaml"
        hostile.write_text((EXAMPLES / "mini.yaml").read_text().replace("title:", "title: <img src=x>\nx-was:"))
        self.upload(EXAMPLES / "mini.yaml", hostile, EXAMPLES / "faulty.yaml", EXAMPLES / "soma.yaml")
        for text in ("<b>x", "<img src=x>", "Duplicate", "Errors: "):
            self.see(text)
        self.picture("list")
        for name in ("mini", "<b>x"):
            self.tab.click(f"input[aria-label='{name}']")
        self.press_button("Compare")
        self.see("x-was")
        self.assertEqual(self.tab.evaluate("document.querySelectorAll('main img, main b, dialog img').length"), 0)
        self.press_button("Close")
        self.press_button("Download…")
        self.enter("[name=format]", "puz")
        self.until(lambda: "x-was" in self.tab.evaluate("document.querySelector('.losses').innerText"), "loss")
        self.picture("download")
        self.press_button("Download")
        self.assertEqual(sorted(zipfile.ZipFile(self.downloaded("*.zip")).namelist()), ["<b>x.puz", "mini.puz"])

    def test_findings_are_marked_on_the_picture(self):
        self.upload(EXAMPLES / "faulty.yaml")
        self.find("img.picture")
        self.assertTrue(any("--highlight=" in event["request"].get("postData", "")
                            for event in self.tab.seen("Network.requestWillBeSent")))
        picture = self.bench.call("convert", "faulty.pzl.json", "--to=svg", "--highlight=1,1")["output"]
        self.assertIn(b"#ffb9b2", picture)

    def test_a_pasted_scramble_is_solved(self):
        self.enter("[name=pasted]", "R U F'")
        self.press_button("Read it")
        self.press_button("Solve")
        self.see("F U' R'")
        self.until(lambda: self.stored("cube").get("solution"), "saved solution")

    def test_a_form_comes_from_the_types_options_and_long_work_is_cancelled(self):
        self.open("make/piece-fitting")
        self.enter("[name=rule]", "holes")
        self.picture("make")
        self.press_button("Make it")
        self.find("img.picture")
        self.assertEqual(self.stored("piece-fitting")["rule"], "holes")
        # Any four rows of such words have crossings, and no eleven do: a search of years.
        chance = random.Random(1)
        words = ("".join(chance.choices("ABCDEFGHIJ", k=11)) for _ in range(10 ** 5))
        (self.bench.store / "words.txt").write_text("\n".join(words))
        grid = "...........\n" * 11
        (self.bench.store / "hard.pzl.json").write_text(json.dumps({"type": "crossword", "grid": grid}))
        self.open("puzzle/hard.pzl.json")
        self.find("img.picture")
        self.tab.evaluate("[...document.querySelectorAll('[name=dict]')].at(-1).value = 'words.txt'")
        self.press_button("Solve")
        self.press_button("Cancel")
        self.until(lambda: "Cancel" not in self.text(), "end of the work")

    def test_a_type_is_made_from_its_main_options_and_played(self):
        self.open("make/cube")
        self.enter("[name=size]", 2)
        self.assertIn("Seed", self.text())
        self.assertNotIn("Memory", self.text())
        self.press_button("Make it")
        self.press_button("Play")
        game = "document.querySelector('iframe')?.contentDocument.body?.innerText.includes('Undo')"
        self.until(lambda: self.tab.evaluate(game), "game")

    def test_a_teacher_corrects_the_columns_and_gets_a_set_for_the_class(self):
        self.open("class")
        self.enter("[name=words]",
                   "word,French,clue\ncat,chat,Mouser\ntow,tirer,Pull\nwasp,guepe,Stinger\npaw,patte,Foot")
        self.press_button("Read it")
        self.see("Stinger")
        self.enter("[name=clue-column]", "French")
        self.see("guepe")
        self.enter("[name=pupils]", "Ann\nBo")
        self.press_button("Make the crossword")
        self.press_button("Pages to mail")
        pages = zipfile.ZipFile(self.downloaded("*.zip"))
        self.assertEqual(pages.namelist(), ["Crossword - Ann.html", "Crossword - Bo.html"])
        self.assertIn(b"guepe", pages.read("Crossword - Bo.html"))
        for label in ("Worksheets", "Keys"):
            self.press_button(label)
            self.assertEqual(self.downloaded(f"*{label}.pdf").read_bytes()[:4], b"%PDF")

    def test_a_crossword_is_built_clued_and_exported(self):
        self.start_grid(4, 4)
        self.tab.press(*".cat")
        self.until(lambda: self.stored("Crossword")["grid"] == "#CAT\n....\n....\n...#\n", "typed row")
        self.tab.click(".square", 4)
        self.find(".candidates .proved")
        word = self.tab.evaluate("document.querySelector('.candidates .proved').dataset.word")
        self.tab.click(".candidates .proved button")
        self.press_button("Fill")
        self.until(lambda: "." not in self.stored("Crossword")["grid"], "fill")
        self.assertEqual(self.stored("Crossword")["grid"].split()[1], word)
        filled = self.stored("Crossword")
        self.tab.call("Input.dispatchKeyEvent", type="keyDown", code="KeyZ", key="z", modifiers=CONTROL)
        self.until(lambda: "." in self.stored("Crossword")["grid"], "undoing")
        self.press_button("Redo")
        self.until(lambda: self.stored("Crossword") == filled, "redoing")
        self.press_button("Clues")
        self.enter("[name='1a']", "Purring <pet>")
        self.until(lambda: self.stored("Crossword")["clues"]["across"][0]["clue"] == "Purring <pet>", "clue")
        self.see("Saved")
        self.tab.reload()
        self.press_button("Download…")
        self.enter("[name=format]", "ipuz")
        self.press_button("Download")
        exported = subprocess.check_output([os.environ["PZL"], "convert", self.downloaded("*.ipuz"), "--get", "grid"])
        self.assertEqual(exported.decode(), filled["grid"])

    def test_a_finding_about_a_clue_leads_to_that_clue(self):
        shutil.copy(EXAMPLES / "faulty.yaml", self.home / "draft.yaml")
        self.upload(self.home / "draft.yaml")
        self.find("img.picture")
        self.open("edit/draft.pzl.json")
        self.see("Check (")
        self.tab.click(".tabs button", 2)
        self.press_button("2 down has no clue")
        self.assertEqual(self.tab.evaluate("document.activeElement.name"), "2d")

    def test_a_change_in_another_tab_is_never_written_over(self):
        self.start_grid(2, 3)
        (self.bench.store / "Crossword.pzl.json").write_text('{"type": "crossword", "grid": "DOG\\n..."}')
        self.tab.press(*"cat")
        self.see("Another tab")
        self.until(lambda: self.stored("Crossword 2")["grid"] == "CAT\n...\n", "copy")
        self.assertEqual(self.stored("Crossword")["grid"], "DOG\n...")

    def test_korean_is_typed_in_a_narrow_window(self):
        self.tab.set_screen(390, 760, False)
        self.press_button("한국어")
        self.see("예제 열어 보기")
        self.picture("narrow")
        self.start_grid(2, 3)
        for stages in (["ㅅ", "사"], ["ㄱ", "고", "과"]):
            self.tab.compose(*stages)
            self.tab.commit(stages[-1])
        self.until(lambda: self.stored("낱말 퍼즐")["grid"] == "사과.\n...\n", "syllables")
        self.assertTrue(self.tab.evaluate("document.documentElement.scrollWidth <= innerWidth"))


if __name__ == "__main__":
    if not find_chromium():
        print("skipped: the workbench's page needs chromium")
        sys.exit(77)
    unittest.main()
