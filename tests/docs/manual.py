"""The README and the manual: their commands run, and their links lead somewhere.

The `sh` blocks of a page run in order, in an empty folder with a copy of examples/ and docs/. Every command must end
with status 0, or with N if its line ends in `# exits N`.
"""

import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), ROOT / "dicts/README.md"]
DICTIONARY_SOURCES = ["/usr/share/dict/scowl", "/usr/share/wordnet", "/usr/share/hunspell/ko.dic"]
SKIPPED = 77


def script_of(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
    return re.sub(r"^(.*?)\s+# exits (\d+).*$", r"status=0; { \1; } || status=$?; test $status = \2", "".join(blocks),
                  flags=re.M)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Commands(unittest.TestCase):
    def test_the_commands_run(self):
        if not all(map(os.path.exists, DICTIONARY_SOURCES)):
            print("skipped: the manual's commands need the sources of the large dictionaries")
            self.skipTest("no dictionaries")
        home = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, home)
        environment = {**os.environ, "PATH": f"{os.path.dirname(os.environ['PZL'])}:{os.environ['PATH']}",
                       "HOME": str(home), "XDG_CACHE_HOME": str(home / "cache"), "XDG_DATA_HOME": str(home / "data")}
        subprocess.run(["pzl", "dict", "import"], env=environment, check=True, capture_output=True)
        self.assertTrue(script_of(PAGES[0]))
        for page in filter(script_of, PAGES):
            with self.subTest(page=page.name), tempfile.TemporaryDirectory() as folder:
                for name in ("examples", "docs"):
                    shutil.copytree(ROOT / name, pathlib.Path(folder, name))
                done = subprocess.run(["bash", "-exo", "pipefail", "-c", script_of(page)], cwd=folder, env=environment,
                                      stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
                self.assertEqual(done.returncode, 0, done.stderr[-1500:])


class Links(unittest.TestCase):
    def test_the_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_the_readme_leads_to_every_page(self):
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in readme], [])


if __name__ == "__main__":
    result = unittest.main(exit=False).result
    sys.exit(1 if not result.wasSuccessful() else SKIPPED if result.skipped else 0)
