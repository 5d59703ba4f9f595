"""A headless Firefox, driven through its Marionette protocol on a port of its own."""

import base64
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Any

from driver import CONTROL, PATIENCE, SHIFT, Driver, Message, Point, wait_for

# The names that WebDriver has for keys.
KEYS = {"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "End": "\ue010",
        "Home": "\ue011", "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
        "Insert": "\ue016", "Delete": "\ue017"}
MODIFIER_KEYS = {SHIFT: "\ue008", CONTROL: "\ue009"}
WATCH_FOR_FAULTS = """window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));"""


def find_firefox() -> str | None:
    names = [os.environ["FIREFOX"]] if "FIREFOX" in os.environ else ["firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, names)), None)


class Firefox(Driver):
    def __init__(self, program: str, folder: Path) -> None:
        self.downloads = folder / "downloads"
        self.downloads.mkdir(parents=True)
        settings = {"marionette.port": 0, "network.dns.disabled": True, "browser.download.folderList": 2,
                    "browser.download.dir": str(self.downloads), "browser.download.alwaysOpenPanel": False,
                    "dom.events.coalesce.mousemove": False, "fission.autostart": False}
        (folder / "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(value)});\n'
                                                for name, value in settings.items()))
        self.process = subprocess.Popen([program, "--headless", "--marionette", "--no-remote", "--profile", folder],
                                        env={**os.environ, "HOME": str(folder)}, stdin=subprocess.DEVNULL,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.sent = 0
        self.found: list[Any] = []
        port_file = folder / "MarionetteActivePort"
        try:
            port = int(wait_for(lambda: port_file.read_text() if port_file.exists() else None, "Firefox"))
            self.connection = socket.create_connection(("127.0.0.1", port), PATIENCE)
            self.answers = self.connection.makefile("rb")
            self.receive()
            self.call("WebDriver:NewSession", unhandledPromptBehavior="accept")
        except BaseException:
            self.process.kill()
            raise

    def close(self) -> None:
        try:
            self.call("Marionette:Quit", flags=["eForceQuit"])
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.answers.close()
            self.connection.close()

    def receive(self) -> Any:
        """A message is its length, a colon, and JSON."""
        length = b""
        while (byte := self.answers.read(1)).isdigit():
            length += byte
        return json.loads(self.answers.read(int(length)))

    def call(self, command: str, **parameters: object) -> Any:
        self.sent += 1
        message = json.dumps([0, self.sent, command, parameters]).encode()
        self.connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result.get("value") if isinstance(result, dict) else result

    def load(self, command: str, **parameters: object) -> None:
        self.found = self.faults()
        self.call(command, **parameters)
        self.evaluate(WATCH_FOR_FAULTS)

    def open(self, page: Path) -> None:
        self.load("WebDriver:Navigate", url=page.as_uri())

    def reload(self) -> None:
        self.load("WebDriver:Refresh")

    def set_screen(self, width: int, height: int, phone: bool) -> None:
        """This is the window, which Firefox keeps at least 450 pixels wide."""
        self.call("WebDriver:SetWindowRect", width=width, height=height)

    def evaluate(self, expression: str) -> Any:
        """The page's policy forbids eval, so this runs in Marionette's own scope."""
        return self.call("WebDriver:ExecuteScript", script="return eval(arguments[0])", args=[expression],
                         sandbox="default", newSandbox=False)

    def stroke(self, points: list[Point], touch: bool = False, button: str = "left") -> None:
        moves = [{"type": "pointerMove", "x": round(point["x"]), "y": round(point["y"])} for point in points]
        down, up = ({"type": kind, "button": 2 * (button == "right")} for kind in ("pointerDown", "pointerUp"))
        kind = "touch" if touch else "mouse"
        self.perform({"type": "pointer", "id": kind, "parameters": {"pointerType": kind},
                      "actions": [moves[0], down, *moves[1:], up]})

    def press(self, *keys: str, modifiers: int = 0) -> None:
        held = [key for bit, key in MODIFIER_KEYS.items() if modifiers & bit]
        actions = [("keyDown", key) for key in held]
        actions += [(kind, KEYS.get(key, key)) for key in keys for kind in ("keyDown", "keyUp")]
        actions += [("keyUp", key) for key in held]
        self.perform({"type": "key", "id": "keys", "actions": [{"type": kind, "value": key} for kind, key in actions]})

    def perform(self, source: Message) -> None:
        self.call("WebDriver:PerformActions", actions=[source])

    def download(self, selector: str, folder: Path) -> Path:
        self.click(selector)
        whole = wait_for(lambda: [file for file in self.downloads.glob("*.json") if file.stat().st_size], "download")
        return whole[0].rename(folder / whole[0].name)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False))

    def print_to_pdf(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:Print", page={"width": 21, "height": 29.7}))

    def faults(self) -> list[Any]:
        found, self.found = self.found, []
        return [*found, *self.evaluate("window.faults?.splice(0) ?? []")]
