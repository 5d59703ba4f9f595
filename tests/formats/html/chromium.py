"""A headless Chromium driven through the DevTools protocol on a pipe."""

import base64
import fcntl
import json
import os
import select
import shutil
import subprocess
import time
from pathlib import Path
from typing import Any

from driver import CONTROL, PATIENCE, Driver, Message, Point

REST = 0.2  # seconds
FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--remote-debugging-pipe"]
# New processes for each page, and the browser's own pages, would take more time than the tests.
FLAGS += ["--disable-site-isolation-trials", "--disable-software-rasterizer",
          "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,"
          "ProactivelySwapBrowsingInstance,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton"]
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46}


def find_chromium() -> str | None:
    return shutil.which(os.environ.get("CHROMIUM", "chromium"))


def above_standard_descriptors(descriptor: int) -> int:
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 10)
    os.close(descriptor)
    return moved


class Chromium(Driver):
    def __init__(self, program: str, folder: Path, desktop: dict[str, str] | None = None) -> None:
        """With `desktop`, the environment of an X display, it has a window there."""
        its_input, self.commands = map(above_standard_descriptors, os.pipe())
        self.answers, its_output = map(above_standard_descriptors, os.pipe())

        def connect() -> None:
            """Chromium reads commands from descriptor 3, and answers on 4."""
            os.dup2(its_input, 3)
            os.dup2(its_output, 4)

        flags = [*FLAGS, "--ozone-platform=x11" if desktop else "--headless", f"--user-data-dir={folder}"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen([program, *flags, "about:blank"], env=desktop,
                                        preexec_fn=connect, close_fds=False, stdin=subprocess.DEVNULL,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self.unread = b""
        self.sent = 0
        self.events: list[Message] = []
        self.opened: set[str] = set()
        self.new_tab()

    def new_tab(self) -> None:
        """A test goes back to an older tab by putting its `session` back."""
        self.session: Message = {}
        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=tab, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self) -> None:
        """Chromium ends when its pipe does."""
        os.close(self.commands)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            os.close(self.answers)

    def receive(self) -> Message:
        while b"\0" not in self.unread:
            if not select.select([self.answers], [], [], PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            piece = os.read(self.answers, 1 << 16)
            if not piece:
                raise EOFError("Chromium has ended")
            self.unread += piece
        line, self.unread = self.unread.split(b"\0", 1)
        message: Message = json.loads(line)
        if "method" in message:
            self.events.append(message)
        if message.get("method") == "Page.javascriptDialogOpening":
            self.send("Page.handleJavaScriptDialog", accept=True)
        return message

    def send(self, method: str, **parameters: object) -> int:
        self.sent += 1
        command = {"id": self.sent, "method": method, "params": parameters, **self.session}
        with open(self.commands, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(command).encode() + b"\0")
        return self.sent

    def call(self, method: str, **parameters: object) -> Message:
        number = self.send(method, **parameters)
        while (answer := self.receive()).get("id") != number:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        result: Message = answer["result"]
        return result

    def seen(self, event: str) -> list[Message]:
        return [message["params"] for message in self.events if message["method"] == event]

    def wait_for(self, event: str, count: int = 1, **wanted: object) -> None:
        while sum(wanted.items() <= parameters.items() for parameters in self.seen(event)) < count:
            self.receive()

    def load(self, method: str, **parameters: object) -> None:
        loads = len(self.seen("Page.loadEventFired"))
        self.call(method, **parameters)
        self.wait_for("Page.loadEventFired", loads + 1)

    def open(self, page: Path) -> None:
        self.opened.add(page.as_uri())
        self.load("Page.navigate", url=page.as_uri())

    def reload(self) -> None:
        self.load("Page.reload")

    def set_screen(self, width: int, height: int, phone: bool) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone)

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def stroke(self, points: list[Point], touch: bool = False, button: str = "left") -> None:
        if touch:
            # Were each answer waited for, a busy machine would make a long press of a tap. A drag rests before it
            # ends, or it would be a fling, which swallows the next tap.
            began = {"timestamp": time.time() - REST} if len(points) > 1 else {}
            for index, point in enumerate(points):
                kind = "touchMove" if index else "touchStart"
                self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[point], **began)
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        moves = [("mouseMoved", point) for point in points[1:]]
        for kind, point in [("mousePressed", points[0]), *moves]:
            self.send("Input.dispatchMouseEvent", type=kind, button=button, clickCount=1, **point)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", button=button, clickCount=1, **points[-1])

    def press(self, *keys: str, modifiers: int = 0) -> None:
        for key in keys:
            is_silent = modifiers & CONTROL or (key in KEY_CODES and key != "Enter")
            text = {} if is_silent else {"text": key.replace("Enter", "\r")}
            common = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0), "modifiers": modifiers}
            self.send("Input.dispatchKeyEvent", type="keyDown", **common, **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", **common)

    def download(self, selector: str, folder: Path) -> Path:
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder), eventsEnabled=True)
        done = sum(event["state"] == "completed" for event in self.seen("Browser.downloadProgress"))
        self.click(selector)
        self.wait_for("Browser.downloadProgress", done + 1, state="completed")
        return next(folder.iterdir())

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def print_to_pdf(self) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF", paperWidth=8.27, paperHeight=11.69)["data"])

    def faults(self) -> list[Any]:
        urls = {event["request"]["url"] for event in self.seen("Network.requestWillBeSent")} - self.opened
        found = [*self.seen("Runtime.exceptionThrown"), *self.seen("Log.entryAdded")]
        self.events.clear()
        return [*found, *(url for url in urls if not url.startswith(("data:", "blob:")))]

    def compose(self, *stages: str) -> None:
        """Shows each text in turn as an input method does while it is composing."""
        for text in stages:
            self.call("Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text))

    def commit(self, text: str) -> None:
        self.call("Input.insertText", text=text)
