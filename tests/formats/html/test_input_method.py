"""Korean as it is really typed: keys go to an X server, and IBus's Hangul engine composes them for Chromium."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from chromium import Chromium, find_chromium
from driver import PATIENCE, wait_for
from pages import KOREAN, PageTest, run_tests

RELEASE_MILLISECONDS = 3000
IBUS = Path("/usr/libexec")
SETTINGS = "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n"

# A session bus that starts no services.
BUS = """<busconfig><type>session</type><listen>unix:path={folder}/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def stop(process: subprocess.Popen[str]) -> None:
    process.terminate()
    process.communicate(timeout=PATIENCE)


class InputMethod(PageTest[Chromium]):
    desktop: dict[str, str]

    @classmethod
    def start(cls, *command: object) -> subprocess.Popen[str]:
        process = subprocess.Popen([str(word) for word in command], env=cls.desktop, text=True,
                                   stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(stop, process)
        return process

    @classmethod
    def ask(cls, *command: str) -> str:
        return subprocess.run(command, env=cls.desktop, capture_output=True, text=True, timeout=PATIENCE).stdout

    @classmethod
    def start_browser(cls) -> Chromium:
        """The display, the bus and the settings are all the test's own."""
        settings = cls.scratch / ".config" / "glib-2.0" / "settings" / "keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS)
        address = f"unix:path={cls.scratch}/ibus"
        cls.desktop = {"PATH": os.environ["PATH"], "HOME": str(cls.scratch), "LANG": "C.UTF-8",
                       "GSETTINGS_BACKEND": "keyfile", "GTK_IM_MODULE": "ibus", "IBUS_ADDRESS": address,
                       "IBUS_ENABLE_SYNC_MODE": "1", "NO_AT_BRIDGE": "1"}
        server = cls.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24")
        (cls.scratch / "bus.xml").write_text(BUS.format(folder=cls.scratch))
        bus = cls.start("dbus-daemon", "--config-file", cls.scratch / "bus.xml", "--nofork", "--print-address")
        assert server.stdout and bus.stdout
        cls.desktop["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        cls.desktop["DISPLAY"] = f":{server.stdout.readline().strip()}"
        cls.start("ibus-daemon", "--panel=disable", "--emoji-extension=disable", "--config", IBUS / "ibus-memconf",
                  "--address", address)
        wait_for(lambda: (cls.ask("ibus", "engine", "hangul"), cls.ask("ibus", "engine"))[1] == "hangul\n", "IBus")
        return Chromium(str(find_chromium()), cls.scratch / "profile", cls.desktop)

    def setUp(self) -> None:
        super().setUp()
        self.open(KOREAN)
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=False)
        self.browser.call("Page.bringToFront")
        self.browser.evaluate("""window.released = 0; window.composed = 0;
            addEventListener("keyup", () => released++);
            addEventListener("compositionupdate", (event) => composed += event.isTrusted)""")
        wait_for(self.composes, "composition")
        self.browser.click("[data-cells]")

    def composes(self) -> bool:
        """Keys are lost until the window has the focus and IBus knows of it, so the name field is typed in first."""
        for window in self.ask("xdotool", "search", "--onlyvisible", "--name", "Chromium").split()[:1]:
            self.ask("xdotool", "windowfocus", window)
        self.browser.click("#name")
        self.strike("r")
        self.strike("BackSpace")
        return bool(self.browser.evaluate("composed"))

    def strike(self, key: str) -> None:
        """It waits for the key's release, but not for ever, as an input method may keep that to itself."""
        released = self.browser.evaluate("released")
        self.ask("xdotool", "key", key)
        latest = self.browser.evaluate("performance.now()") + RELEASE_MILLISECONDS
        self.browser.until(f"released > {released} || performance.now() > {latest}")

    def type(self, keys: str, letters: str) -> None:
        """The keys are those of the usual two-set layout, and the grid must come to have these letters."""
        for key in keys.split():
            self.strike(key)
        deadline = time.monotonic() + PATIENCE
        while self.letters() != letters and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(self.letters(), letters)

    def test_a_puzzle_is_solved_in_hangul(self) -> None:
        self.type("r k s", "간.....")
        self.type("k", "가나....")
        self.type("e k", "가나다...")
        self.type("Return q k d", "가나다방..")
        self.browser.click("[data-cells]", 2)
        self.type("f l", "가나다방.리")
        self.assertEqual(self.status(), "다 맞혔습니다. 잘했어요!")
        self.assertGreater(self.browser.evaluate("composed"), 10)

    def test_the_last_syllable_is_typed_over_and_erased_jamo_by_jamo(self) -> None:
        self.type("r k s k f k a k", "가나마...")
        self.type("e k", "가나다...")
        self.type("BackSpace", "가나ㄷ...")
        self.type("BackSpace", "가나....")
        self.type("BackSpace", "가.....")


if __name__ == "__main__":
    programs = {name: shutil.which(name) for name in ("Xvfb", "xdotool", "dbus-daemon", "ibus-daemon")}
    run_tests(chromium=find_chromium(), **programs, **{"ibus-hangul": (IBUS / "ibus-engine-hangul").exists()})
