"""Generate, solve, verify and convert puzzles.

Puzzles and reports are plain dicts, as in the `json` format. Options are keywords: `--max-length 9` is `max_length=9`,
`--from` is `from_`, a flag is True, and a list repeats an option. Every function may be called from any thread.
"""

from __future__ import annotations

import os
import warnings
from typing import Any, Dict, Literal, Sequence, overload

from . import _library
from ._library import encode as _encode, encode_options as _options, lib as _lib

__all__ = ["Error", "Finding", "Puzzle", "PuzzleWarning", "Report", "diff", "draw", "edit", "generate", "read",
           "render", "solve", "verify", "write"]
__version__: str = _lib.pzl_version().decode()

Puzzle = Dict[str, Any]
Report = Dict[str, Any]
Finding = Dict[str, Any]

_NO, _FAILED = 1, 2


def _describe(finding: Finding, file: str | None) -> str:
    parts = (finding.get("file", file), finding.get("line"), finding.get("column"))
    place = ":".join(str(part) for part in parts if part)
    return f"{place}{': ' if place else ''}{finding['message']} [{finding['code']}]"


class Error(Exception):
    """The command would have failed. `status` is its exit status, and `findings` says why."""

    def __init__(self, status: int, findings: list[Finding], file: str | None = None) -> None:
        super().__init__(status, findings, file)
        self.status = status
        self.findings = findings
        self._file = file

    def __str__(self) -> str:
        errors = [_describe(finding, self._file) for finding in self.findings if finding["severity"] == "error"]
        return "; ".join(errors) or f"status {self.status}"


class PuzzleWarning(UserWarning):
    """A warning from a function that returns no findings."""


def _checked(result: Report | None, failing: int) -> Report:
    if result is None:
        raise Error(_FAILED, [{"severity": "error", "code": "limit", "message": "out of memory"}])
    status = result.pop("status")
    if status >= failing:
        raise Error(status, result["findings"], result.get("file"))
    return result


def _passed(result: Report | None) -> Report:
    report = _checked(result, _NO)
    for finding in report["findings"]:
        warnings.warn(_describe(finding, report.get("file")), PuzzleWarning, stacklevel=3)
    return report


def read(source: str | os.PathLike[str] | bytes, /, **options: object) -> list[Puzzle]:
    """Every puzzle of a file in any format, given by its path or as its bytes."""
    name, contents = (b"<bytes>", source) if isinstance(source, bytes) else (_encode(source), None)
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_read, name, contents, len(contents or b""), _options(options))
    puzzles: list[Puzzle] = _passed(result)["puzzles"]
    return puzzles


@overload
def generate(type: str, /, *, n: None = None, **options: object) -> Puzzle: ...
@overload
def generate(type: str, /, *, n: int, **options: object) -> list[Puzzle]: ...


def generate(type: str, /, *, n: int | None = None, **options: object) -> Any:
    """A new puzzle with its solution; or with `n`, a list of that many."""
    n = options.pop("puzzles", n)  # type: ignore[assignment]
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_generate, _encode(type), _options({**options, "puzzles": n}), slow=True)
    puzzles = _passed(result)["puzzles"]
    return puzzles[0] if n is None else puzzles


@overload
def solve(puzzle: Puzzle, /, *, all: Literal[False] = False, **options: object) -> Puzzle: ...
@overload
def solve(puzzle: Puzzle, /, *, all: Literal[True], **options: object) -> list[Puzzle]: ...


def solve(puzzle: Puzzle, /, *, all: bool = False, **options: object) -> Any:
    """A copy of the puzzle with a solution; or with `all`, a list with a copy for each solution."""
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_solve, job.tree(puzzle), _options({**options, "all": all}), slow=True)
    puzzles = _passed(result)["puzzles"]
    return puzzles if all else puzzles[0]


def verify(puzzle: Puzzle, /, **options: object) -> Report:
    """What `pzl verify --json` prints. A wrong puzzle or solution is no exception: see the report's `ok`."""
    with _library.Job() as job:
        slow = "prove" in options or "unique" in options or "disassemble" in options
        return _checked(job.call(_lib.pzl_job_verify, job.tree(puzzle), _options(options), slow=slow), _FAILED)


def edit(puzzle: Puzzle, /, *edits: str, **options: object) -> Puzzle:
    """A copy of the puzzle after these edits, such as "set title Cats"."""
    with _library.Job() as job:
        words = _library.encode_words(edits)
        result = job.call(_lib.pzl_job_edit, job.tree(puzzle), words, _options(options), slow=True)
    edited: Puzzle = _passed(result)["puzzles"][0]
    return edited


def diff(old: Puzzle, new: Puzzle, /, **options: object) -> list[dict[str, Any]]:
    """What `pzl diff --json` prints: each difference, with `path`, `old`, `new` and perhaps `entry`."""
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_diff, job.tree(old), job.tree(new), _options(options))
    differences: list[dict[str, Any]] = _checked(result, _FAILED)["differences"]
    return differences


def draw(puzzle: Puzzle, /, **options: object) -> dict[str, Any]:
    """The puzzle's scene, to lay out in a way of your own. For a picture, render it as svg or text."""
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_draw, job.tree(puzzle), _options(options))
    scene: dict[str, Any] = _passed(result)["scene"]
    return scene


def write(puzzles: Puzzle | Sequence[Puzzle], path: str | os.PathLike[str], /, **options: object) -> list[Finding]:
    """Writes a file, whole or not at all, in the format of its suffix. Returns the findings, such as `lossy`."""
    with _library.Job() as job:
        result = job.call(_lib.pzl_job_write, job.tree(puzzles), None, _options({**options, "output": os.fspath(path)}))
    findings: list[Finding] = _checked(result, _FAILED)["findings"]
    return findings


def render(puzzles: Puzzle | Sequence[Puzzle], to: str, /, **options: object) -> bytes:
    """The bytes of a file in the format `to`."""
    with _library.Job() as job:
        out = job.buffer()
        _passed(job.call(_lib.pzl_job_write, job.tree(puzzles), out, _options({**options, "to": to})))
        return job.contents(out)
