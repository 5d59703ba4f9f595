"""A folder of the library could call one above it through a public header, which only the compiled code shows."""

import os
import pathlib
import runpy
import subprocess
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[3]
LAYERS = runpy.run_path(str(ROOT / "tools/layers"))["HOST_LAYERS"]
OBJECTS = pathlib.Path(os.environ["PZL"]).parents[1] / "framework/CMakeFiles/libpzl.dir"


def symbols(source, option):
    command = ["nm", "-g", "-P", option, OBJECTS / f"{source}.o"]
    listing = subprocess.run(command, capture_output=True, text=True, check=True)
    return [line.split()[0] for line in listing.stdout.splitlines()]


class Calls(unittest.TestCase):
    def test_no_call_goes_up(self):
        sources = [path.relative_to(ROOT / "framework") for path in ROOT.glob("framework/*/*.c")]
        depths = {source: LAYERS.index(source.parts[0]) for source in sources}
        defined = {name: depths[source] for source in sources for name in symbols(source, "--defined-only")}
        self.assertEqual(LAYERS[defined["pzl_alloc"]], "memory")
        self.assertEqual([f"{source} calls {name}" for source in sources for name in symbols(source, "-u")
                          if defined.get(name, len(LAYERS)) < depths[source]], [])


if __name__ == "__main__":
    unittest.main()
