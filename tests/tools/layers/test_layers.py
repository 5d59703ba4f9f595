"""tools/layers passes a small tree whose dependencies go one way, and names each line that is added against them."""

import pathlib
import runpy
import subprocess
import sys
import tempfile
import unittest

LAYERS = pathlib.Path(__file__).resolve().parents[3] / "tools/layers"
faults = runpy.run_path(str(LAYERS))["faults"]

SOUND_TREE = {
    "framework/CMakeLists.txt": "add_library(libpzl SHARED ${sources})",
    "framework/include/pzl/plugin.h": "#include <stddef.h>",
    "framework/include/pzl/scene.h": "",
    "framework/include/pzl/kits/grid.h": "#include <pzl/plugin.h>",
    "framework/include/pzl/kits/rules.h": "#include <pzl/kits/rules/cage.h>",
    "framework/include/pzl/kits/rules/cage.h": "#include <pzl/kits/grid.h>",
    "framework/run/run.h": '#include "tree/node.h"',
    "framework/tree/node.h": '#include "text/words.h"',
    "framework/text/words.h": "#include <pzl/plugin.h>",
    "framework/kits/grid/CMakeLists.txt": "pzl_add_kit(grid SOURCES grid.c)",
    "framework/kits/grid/inside.h": "#include <pzl/kits/grid.h>",
    "framework/kits/rules/CMakeLists.txt": "pzl_add_kit(rules SOURCES rules.c KITS grid)",
    "plugins/cube/CMakeLists.txt": "pzl_add_module(cube ROLE types LIBRARIES rules-kit) # not page-support",
    "plugins/cube/model/moves.h": "#include <pzl/kits/rules.h>",
    "plugins/cube/search/search.h": '#include "model/moves.h"',
    "plugins/maze/CMakeLists.txt": "pzl_add_module(maze ROLE types)",
    "plugins/maze/maze.c": "#include <search.h>",
    "formats/support/page/CMakeLists.txt": "pzl_add_library(page-support LIBRARIES scene-support)",
    "formats/support/page/page.h": '#include "scene.h"',
    "formats/support/page/words.h": "",
    "formats/support/scene/CMakeLists.txt": "pzl_add_library(scene-support)",
    "formats/support/scene/scene.h": "#include <pzl/kits/grid.h>",
    "formats/svg/CMakeLists.txt": "pzl_add_module(svg ROLE writers LIBRARIES page-support)",
    "formats/svg/svg.h": '#include "words.h"',
    "formats/pdf/pdf.c": '#include "page.h"',
    "tools/pzl/CMakeLists.txt": "target_link_libraries(pzl PRIVATE libpzl)",
    "tools/pzl/console.h": "#include <pzl/plugin.h>",
    "tools/pzl/play/play.c": '#include "console.h"',
}

BACKWARD_LINES = [
    ("framework/tree/node.h", '#include "run/run.h"'),
    ("framework/text/words.h", ' #  include "../tree/node.h"'),
    ("framework/text/words.h", "#include <tree/node.h>"),
    ("framework/run/run.h", "#include <pzl/kits/grid.h>"),
    ("framework/include/pzl/plugin.h", '#include "text/words.h"'),
    ("framework/include/pzl/plugin.h", "#include <pzl/kits/grid.h>"),
    ("framework/include/pzl/kits/grid.h", '#include "inside.h"'),
    ("framework/kits/grid/inside.h", '#include "tree/node.h"'),
    ("framework/kits/grid/inside.h", '#include "scene.h"'),
    ("plugins/maze/maze.c", '#include "../cube/model/moves.h"'),
    ("plugins/maze/maze.c", '#include "inside.h"'),
    ("plugins/maze/maze.c", '#include "page.h"'),
    ("formats/pdf/pdf.c", '#include "model/moves.h"'),
    ("formats/pdf/pdf.c", '#include "svg.h"'),
    ("formats/support/page/page.h", '#include "svg.h"'),
    ("tools/pzl/console.h", '#include "run/run.h"'),
    ("framework/CMakeLists.txt", "target_link_libraries(libpzl PRIVATE grid-kit)"),
    ("plugins/maze/CMakeLists.txt", "target_link_libraries(maze PRIVATE cube-code)"),
    ("plugins/maze/CMakeLists.txt", "target_sources(maze PRIVATE ../cube/model/moves.c)"),
    ("plugins/maze/CMakeLists.txt", 'target_include_directories(maze PRIVATE "${PROJECT_SOURCE_DIR}/framework")'),
]

CIRCULAR_LINES = [
    ("framework/kits/grid/inside.h", "#include <pzl/kits/rules.h>"),
    ("framework/kits/grid/CMakeLists.txt", "pzl_add_kit(margins KITS rules)"),
    ("formats/support/scene/scene.h", '#include "page.h"'),
    ("formats/support/scene/CMakeLists.txt", "target_link_libraries(scene-support PUBLIC page-support)"),
]


class Layers(unittest.TestCase):
    def tree_of(self, files: dict[str, str]) -> pathlib.Path:
        root = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text + "\n")
        return root

    def run_on(self, files: dict[str, str]) -> tuple[int, str]:
        done = subprocess.run([sys.executable, LAYERS, self.tree_of(files)], capture_output=True, text=True)
        return done.returncode, done.stderr

    def assert_refused(self, files: dict[str, str], pattern: str) -> None:
        self.assertRegex("\n".join(faults(self.tree_of(files))), pattern)

    def test_dependencies_that_go_one_way_pass(self) -> None:
        self.assertEqual(self.run_on(SOUND_TREE), (0, ""))

    def test_a_fault_is_printed_and_fails_the_run(self) -> None:
        status, errors = self.run_on({**SOUND_TREE, "framework/text/case.c": '#include "run/run.h"'})
        self.assertEqual(status, 1)
        self.assertIn('framework/text/case.c:1: error: "run/run.h" goes back', errors)

    def test_a_line_that_goes_back_is_named_and_no_other(self) -> None:
        for name, line in BACKWARD_LINES:
            with self.subTest(file=name, line=line):
                self.assert_refused({**SOUND_TREE, name: f"{SOUND_TREE[name]}\n{line}"},
                                    rf"\A{name}:2: error: .* goes back.*\Z")

    def test_a_line_that_closes_a_cycle_is_named(self) -> None:
        for name, line in CIRCULAR_LINES:
            with self.subTest(file=name, line=line):
                self.assert_refused({**SOUND_TREE, name: f"{SOUND_TREE[name]}\n{line}"},
                                    rf"{name}:2: error: .* makes a cycle")

    def test_a_new_folder_of_the_host_needs_a_place_in_the_order(self) -> None:
        self.assert_refused({**SOUND_TREE, "framework/extras/extra.c": ""}, "framework/extras: error: .*HOST_LAYERS")

    def test_a_folder_without_source_does_not_pass(self) -> None:
        self.assert_refused({}, "no source")


if __name__ == "__main__":
    unittest.main()
