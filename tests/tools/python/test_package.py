"""The Python package, as the build folder lays it out."""

import json
import os
import pathlib
import pickle
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

PROGRAM = pathlib.Path(os.environ["PZL"])
EXAMPLES = pathlib.Path(__file__).resolve().parents[3] / "examples"
FOLDER = PROGRAM.parents[1] / "share/pzl/python"
sys.path.insert(0, str(FOLDER))

import pzl  # noqa: E402

APPLE = {"type": "string-rotation", "word": "apple", "shift": 3, "direction": "L"}


class Package(unittest.TestCase):
    def setUp(self):
        self.scratch = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.scratch)
        os.environ.update(XDG_CACHE_HOME=str(self.scratch), XDG_DATA_HOME=str(self.scratch))

    def failure(self, function, *arguments, **options):
        with self.assertRaises(pzl.Error) as caught:
            function(*arguments, **options)
        return caught.exception.status, [finding["code"] for finding in caught.exception.findings]

    def test_a_report_is_what_the_command_prints(self):
        [puzzle] = pzl.read(EXAMPLES / "mini.yaml")
        printed = subprocess.run([PROGRAM, "verify", "-", "--style", "lattice", "--json"], input=json.dumps(puzzle),
                                 capture_output=True, text=True).stdout
        wanted = json.loads(printed)
        del wanted["file"]
        for finding in wanted["findings"]:
            finding.pop("line", None)
            finding.pop("column", None)
        self.assertFalse(wanted["ok"])
        self.assertEqual(pzl.verify(puzzle, style="lattice"), wanted)

    def test_solving_leaves_its_argument_alone(self):
        self.assertEqual(pzl.solve(APPLE)["solution"], {"result": "leapp"})
        self.assertNotIn("solution", APPLE)

    def test_all_and_n_give_lists(self):
        strip = {"type": "piece-fitting", "board": "3x20", "pieces": "pentominoes"}
        self.assertEqual(len(pzl.solve(strip, all=True)), 2)
        self.assertEqual(pzl.generate("flat-cube", seed=4, n=3)[0], pzl.generate("flat-cube", seed=4))

    def test_each_kind_of_failure_has_the_status_of_the_command(self):
        self.assertEqual(self.failure(pzl.solve, {"type": "string-rotation", "word": "ab", "target": "cd"}),
                         (1, ["no-solution"]))
        self.assertEqual(self.failure(pzl.verify, {"type": "cube", "scramble": "Q"}), (2, ["malformed"]))
        self.assertEqual(self.failure(pzl.verify, ["no", "map"]), (2, ["malformed"]))
        self.assertEqual(self.failure(pzl.solve, APPLE, no_such_option=1), (2, ["usage"]))
        self.assertEqual(self.failure(pzl.read, self.scratch / "missing.puz"), (2, ["malformed"]))
        self.assertEqual(self.failure(pzl.solve, {"type": "cube", "scramble": "R U F D L B R2 U' F2"}, timeout=0),
                         (3, ["timeout"]))

    def test_an_error_survives_a_process_pool(self):
        error = pzl.Error(2, [{"severity": "error", "code": "malformed", "message": "bad", "line": 3}], "a.yaml")
        self.assertEqual(str(pickle.loads(pickle.dumps(error))), "a.yaml:3: bad [malformed]")

    def test_what_a_format_cannot_hold_is_returned_or_warned_of(self):
        [clued] = pzl.read(EXAMPLES / "mini.yaml")
        findings = pzl.write(clued, self.scratch / "한글.grid", to="grid")
        self.assertIn("lossy", [finding["code"] for finding in findings])
        with self.assertWarnsRegex(pzl.PuzzleWarning, "lossy"):
            self.assertEqual(pzl.render(clued, "grid"), (self.scratch / "한글.grid").read_bytes())

    def test_binary_files_pass_as_bytes(self):
        original = (EXAMPLES / "mini.puz").read_bytes()
        self.assertEqual(pzl.render(pzl.read(original), "puz"), original)

    def test_a_scene_has_the_solution_only_on_request(self):
        [puzzle] = pzl.read(EXAMPLES / "mini.yaml")
        for solution in (False, True):
            cells = pzl.draw(puzzle, solution=solution)["blocks"][0]["grids"][0]["cells"]
            self.assertEqual(any("text" in cell for cell in cells), solution)

    def test_an_edit_shows_in_the_differences(self):
        self.assertEqual(pzl.diff(APPLE, pzl.edit(APPLE, "set word lemon")),
                         [{"path": "word", "old": "apple", "new": "lemon"}])

    def test_threads_get_their_own_answers(self):
        def turn(shift):
            return pzl.solve({**APPLE, "shift": shift})["solution"]["result"]
        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(list(pool.map(turn, range(500))), [("apple" * 2)[n % 5:][:5] for n in range(500)])

    def test_memory_stays_flat(self):
        [puzzle] = pzl.read(EXAMPLES / "mini.yaml")

        def resident_after(calls):
            self.assertTrue(all(pzl.verify(puzzle)["ok"] for _ in range(calls)))
            return int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
        early = resident_after(500)
        self.assertLess(resident_after(5000) - early, 1 << 20)

    def test_ctrl_c_stops_a_search(self):
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            pzl.generate("flat-cube", n=10 ** 12, threads=1)

    def test_pip_installs_it_from_its_folder(self):
        copy = shutil.copytree(FOLDER, self.scratch / "copy")
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation",
                        "--target", self.scratch / "site", copy], check=True)
        self.assertTrue((self.scratch / "site/pzl/py.typed").exists())
        script = "import importlib.metadata, pzl; print(importlib.metadata.version('pzl') == pzl.__version__)"
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True,
                              env={"PYTHONPATH": str(self.scratch / "site"), "PATH": str(PROGRAM.parent)})
        self.assertEqual((done.stdout, done.stderr), ("True\n", ""))


if __name__ == "__main__":
    unittest.main()
