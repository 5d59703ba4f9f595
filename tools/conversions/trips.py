"""Sending folders of crosswords through pzl, and judging what arrives."""

import dataclasses
import json
import pathlib
import re
import subprocess
from collections.abc import Iterable

from .features import Feature
from .grids import Document

FORMATS = ["puz", "acrosstext", "ipuz", "jpz", "xd", "exolve", "cfp", "xpf", "guardian"]


@dataclasses.dataclass
class Arrival:
    puzzle: Document | None = None  # as it reads back; None if it was not written
    losses: list[str] = dataclasses.field(default_factory=list)
    errors: list[Document] = dataclasses.field(default_factory=list)


def store(puzzles: Iterable[Document], folder: pathlib.Path) -> pathlib.Path:
    folder.mkdir()
    for index, puzzle in enumerate(puzzles):
        (folder / f"{index:05}.json").write_text(json.dumps(puzzle))
    return folder


def convert(pzl: pathlib.Path, source: pathlib.Path, to: str, folder: pathlib.Path) -> dict[str, Arrival]:
    """Convert a folder and read the result back. The files are known by their stems."""
    arrivals = {path.stem: Arrival() for path in sorted(source.iterdir())}
    folder.mkdir()
    written = subprocess.run([pzl, "convert", source, "--to", to, "--out-dir", folder, "--json"], capture_output=True)
    for report in (json.loads(line) for line in written.stderr.splitlines() if line.startswith(b"{")):
        for finding in report.get("findings", []):
            arrival = arrivals[pathlib.Path(report["file"]).stem]
            if finding["severity"] == "error":
                arrival.errors.append(finding)
            elif finding["code"] == "lossy":
                arrival.losses.append(finding["message"])
    paths = sorted(folder.iterdir())
    if paths:
        read = subprocess.run([pzl, "convert", *paths, "--to", "json"], capture_output=True)
        if read.returncode:
            raise SystemExit(f"what was written as {to} cannot be read:\n{read.stderr.decode()}")
        for path, line in zip(paths, read.stdout.splitlines(), strict=True):
            arrivals[path.stem].puzzle = json.loads(line)
    return arrivals


def differences(feature: Feature, before: Document, after: Document) -> tuple[set[object], set[object]]:
    """What went, and what came in its place."""
    had, has = set(feature.find(before)), set(feature.find(after))
    return had - has, has - had


def is_reported(feature: Feature, arrival: Arrival) -> bool:
    return any(re.search(feature.loss, message) for message in arrival.losses)
