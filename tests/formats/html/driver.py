"""What a test can do in any browser. chromium.py and firefox.py supply the few actions that the rest is made of."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

PATIENCE = 60  # seconds for any one answer, on a machine that may be busy
CONTROL, SHIFT = 2, 8

Message = dict[str, Any]
Point = dict[str, float]
Found = TypeVar("Found")


def wait_for(look: Callable[[], Found | None], what: str) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"there is no {what}")
        time.sleep(0.02)
    return found


class Driver(ABC):
    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def open(self, page: Path) -> None: ...

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def set_screen(self, width: int, height: int, phone: bool) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """The value of the last statement, or what it promises."""

    @abstractmethod
    def stroke(self, points: list[Point], touch: bool = False, button: str = "left") -> None:
        """Presses at the first point, goes through the others, and lets go."""

    @abstractmethod
    def press(self, *keys: str, modifiers: int = 0) -> None:
        """Each key is a name such as "Enter", or a letter."""

    @abstractmethod
    def download(self, selector: str, folder: Path) -> Path:
        """Clicks on something that saves a file."""

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def print_to_pdf(self) -> bytes: ...

    @abstractmethod
    def faults(self) -> list[Any]:
        """What has gone wrong in scripts since the last call, and what the page has tried to fetch."""

    def until(self, condition: str) -> None:
        self.evaluate(f"""new Promise((done) => {{
            const look = () => ({condition}) ? done(null) : setTimeout(look, 10);
            look();
        }})""")

    def box_of(self, selector: str, index: int = 0, scroll: str | None = None) -> Point:
        """`scroll` is "center" or "nearest"."""
        box: Point = self.evaluate(f"""{{
            const element = document.querySelectorAll({json.dumps(selector)})[{index}];
            const scroll = {json.dumps(scroll)};
            if (scroll) element.scrollIntoView({{block: scroll, inline: "nearest"}});
            element.getBoundingClientRect().toJSON()
        }}""")
        return box

    def middle_of(self, selector: str, index: int = 0, scroll: str | None = "center") -> Point:
        box = self.box_of(selector, index, scroll)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click(self, selector: str, index: int = 0) -> None:
        self.stroke([self.middle_of(selector, index)])

    def tap(self, selector: str, index: int = 0) -> None:
        """The click that a browser makes of a touch comes a little later."""
        point = self.middle_of(selector, index)
        self.evaluate("window.tapped = new Promise(done => addEventListener('click', done, {once: true})); null")
        self.stroke([point], touch=True)
        self.evaluate("window.tapped.then(() => null)")
