"""Usage: window_test.py FOLDER

Plays the Windows program in that folder under Wine. Pictures of it are left there.
"""
import json
import subprocess
import sys
import time
import unittest
from pathlib import Path

from table import Phone

FOLDER = Path(sys.argv.pop(1))
NAME = "Ωμέγα Côte"
SAVE = FOLDER / "Documents" / f"{NAME}.sandtable"


def output_of(*command, text=""):
    return subprocess.run(list(map(str, command)), input=text, capture_output=True, text=True, check=True).stdout


def wait_until(holds, seconds=60):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.2)


def click(x, y):
    output_of("xdotool", "getactivewindow", "mousemove", "--window", "%1", x, y, "sleep", 0.3, "click", 1, "sleep", 1)


def press(*keys, pause=1):
    for key in keys:
        output_of("xdotool", "key", key, "sleep", pause)


def name_the_file():
    """xdotool loses some of the letters that the keyboard lacks."""
    subprocess.run(["xclip", "-selection", "clipboard"], input=NAME, text=True, check=True)
    time.sleep(1)
    press("ctrl+v", "Return")


def photograph(name):
    output_of("import", "-window", "root", FOLDER / f"{name}.png")
    return FOLDER / f"{name}.png"


def brightness():
    """It falls when a dialog opens."""
    return float(output_of("identify", "-format", "%[mean]", photograph("latest")))


def shown():
    return json.loads(output_of(FOLDER / "sandtable", "script", "--open", SAVE, text='{"do":"show"}'))


class WindowTest(unittest.TestCase):
    def start(self, *command):
        process = subprocess.Popen(command)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def test_a_solo_battle_is_saved_printed_seen_on_a_phone_and_finished(self):
        self.start("openbox")
        program = self.start("wine", FOLDER / "sandtable.exe")
        output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Sandtable$", "sleep", 3,
                  "windowsize", 1280, 720, "sleep", 3)
        click(130, 435)
        press("Return", "Return", pause=3)

        press("ctrl+s")
        name_the_file()
        wait_until(SAVE.exists)

        press("ctrl+p")
        undimmed = brightness()
        click(1110, 442)
        wait_until(lambda: brightness() < 0.7 * undimmed)
        name_the_file()
        wait_until(SAVE.with_suffix(".pdf").exists)
        self.assertIn("Sgt Lowe", output_of("pdftotext", SAVE.with_suffix(".pdf"), "-"))

        press("F3")
        click(1110, 278)
        click(300, 188)
        phone = Phone(output_of("zbarimg", "--quiet", "--raw", "--nodbus", photograph("code")).strip())
        self.addCleanup(phone.close)
        phone.sees("Sgt Lowe")

        def has_ended_after_more_advice():
            press(*["a", "space"] * 10, pause=0.15)
            return "result" in shown()

        press("j")
        wait_until(has_ended_after_more_advice, seconds=900)
        photograph("result")
        phone.sees("win")
        press("alt+F4")
        self.assertEqual(program.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
