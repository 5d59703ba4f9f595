"""The workbench's server: who gets in, what a call can reach, and what survives."""

import io
import json
import os
import pathlib
import re
import tempfile
import unittest
import zipfile

from serving import Workbench

PAGE = pathlib.Path(__file__).resolve().parents[3] / "tools/workbench/page"
APPLE = {"type": "string-rotation", "word": "apple", "shift": 3, "direction": "L"}


class Server(unittest.TestCase):
    def setUp(self):
        self.home = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.bench = self.start()

    def start(self):
        bench = Workbench(self.home, PZL_PLUGIN_PATH=os.environ["TEST_MODULES"], FAULT="crashes")
        self.addCleanup(lambda: bench.process.poll() is not None or self.assertEqual(bench.stop(), 0))
        return bench

    def test_only_its_own_page_gets_in(self):
        ask, own = self.bench.ask, f"127.0.0.1:{self.bench.port}"
        self.assertIn("script-src 'self';", ask("GET", "", Origin=f"http://{own}").headers["Content-Security-Policy"])
        refused = [ask("GET", "/"), ask("GET", "/main.js"), ask("GET", self.bench.root[:-2] + "g/"),
                   ask("GET", "", Host="elsewhere.example"), ask("GET", "", Host="127.0.0.1.elsewhere.example"),
                   ask("GET", "files", Origin="null"), ask("POST", "call", Origin="http://127.0.0.1:1")]
        self.assertEqual([response.status for response in refused], [403] * 7)

    def test_no_request_reaches_a_file_outside_of_the_store(self):
        outside = self.home / "outside.txt"
        outside.write_text("SECRET\n")
        self.bench.ask("PUT", "files/inside.txt", "UPLOAD\n")
        self.assertIn(b"UPLOAD", self.bench.call("dict", "match", "*", "--dict", "inside.txt")["output"])
        for path in (str(outside), "../../../outside.txt", str(self.home), ".", "-"):
            for words in (["dict", "match", "*", "--dict", path], ["convert", path], ["diff", path, path],
                          ["generate", "crossword", "--words", path], ["generate", "flat-cube", "-o", path],
                          ["generate", "flat-cube", "--out-dir", path], ["convert", "inside.txt", path]):
                answer = self.bench.call(*words)
                self.assertEqual(answer["status"], 2, words)
                self.assertNotIn("SECRET", str(answer))
        self.assertEqual(self.bench.call("dict", "import", "inside.txt")["status"], 2)
        self.assertEqual(self.bench.ask("GET", "files/..%2F..%2F..%2Foutside.txt").status, 400)
        self.assertEqual(self.bench.ask("GET", "../workbench/main.js").status, 404)
        self.assertEqual(outside.read_text(), "SECRET\n")

    def test_a_change_must_know_the_version_that_it_replaces(self):
        ask = self.bench.ask
        first = ask("PUT", "files/a.txt", "one").headers["ETag"]
        self.assertEqual(ask("PUT", "files/a.txt", "again").status, 412)
        self.assertEqual(ask("PUT", "files/a.txt", "two", If_Match=first).status, 200)
        self.assertEqual(ask("PUT", "files/a.txt", "late", If_Match=first).status, 412)
        self.bench.process.kill()
        self.bench.stop()
        again = self.start()
        self.assertEqual(again.ask("GET", "files/a.txt").body, b"two")
        again.ask("DELETE", "files/a.txt")
        self.assertEqual((again.ask("GET", "files").body, (again.store / "a.txt~").read_text()), (b"[]", "two"))

    def test_a_plugin_that_crashes_fails_one_call(self):
        answer = self.bench.call("verify", inputs=[{"name": "a", "puzzle": {"type": "double", "number": []}}])
        self.assertEqual((answer["status"], answer["died"]), (2, "Aborted"))
        answer = self.bench.call("solve", "--get", "solution.result", inputs=[{"puzzle": APPLE}])
        self.assertEqual(answer["output"], b"leapp\n")

    def test_work_has_a_limit_and_ends_when_nobody_waits_for_it(self):
        endless = json.dumps({"words": ["solve"], "inputs": [{"puzzle": {"type": "puppet", "sleep": -1}}]})
        waiting = [self.bench.begin("POST", "call", endless) for _ in range(4)]
        self.assertEqual(self.bench.ask("POST", "call", endless).status, 429)
        self.assertIn("napping", next(filter(bytes.strip, waiting[0])).decode())
        waiting.pop().close()
        self.assertEqual(self.bench.call("list")["status"], 0)
        for response in waiting:
            response.close()

    def test_a_body_past_the_limit_is_refused_before_it_is_sent(self):
        self.assertEqual(self.bench.ask("PUT", "files/large.txt", Content_Length=str((64 << 20) + 1)).status, 413)

    def test_a_zip_has_a_file_for_each_puzzle(self):
        inputs = [{"name": name, "puzzle": {**APPLE, "word": name}} for name in ("apple", "사과")]
        answer = self.bench.call("convert", "--to", "line", inputs=inputs, zip="txt")
        archive = zipfile.ZipFile(io.BytesIO(answer["output"]))
        self.assertEqual({name: archive.read(name).decode() for name in archive.namelist()},
                         {"apple.txt": "apple 3 L\n", "사과.txt": "사과 3 L\n"})

    def test_every_word_of_the_page_has_its_korean(self):
        korean = (PAGE / "korean.js").read_text()
        said = re.findall(r'\b(?:say|tool)\(\s*"([^"]+)"', "".join(path.read_text() for path in PAGE.glob("*.js")))
        self.assertIn("Download", said)
        self.assertEqual([text for text in said if not re.search(rf'\n  "?{re.escape(text)}"?:', korean)], [])


if __name__ == "__main__":
    unittest.main()
