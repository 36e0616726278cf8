"""A served game, and phones at it: real headless Chromium, worked by touch."""
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

# 127.0.0.1 would count as a secure context, which a club's Wi-Fi is not.
NAME = "table.test"


class Table:
    def __init__(self, program, folder, commands, *options):
        self.program, self.options = program, options
        self.save = Path(folder) / "game.sandtable"
        self.environment = {**os.environ, "XDG_DATA_HOME": str(folder)}
        self.script(commands, "--seed", "1", "--save", self.save)
        self.start()

    def script(self, commands, *options):
        run = subprocess.run([self.program, "script", "-", *options], input="\n".join(map(json.dumps, commands)),
                             env=self.environment, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
        return [json.loads(line) for line in run.stdout.splitlines()]

    def ask(self, **question):
        """Of the save on the disk."""
        return self.script([question], "--open", self.save)[0]

    def start(self):
        self.server = subprocess.Popen([self.program, "serve", self.save, "--name", NAME, *self.options],
                                       env=self.environment, stdout=subprocess.PIPE, text=True)
        self.links = json.loads(self.server.stdout.readline())["seats"]

    def stop(self):
        self.server.kill()
        self.server.communicate()


class Phone:
    def __init__(self, link, size=(390, 780)):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage", "no-proxy-server",
                     f"host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
            options.add_argument("--" + flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option("mobileEmulation", {
            "deviceMetrics": {"width": size[0], "height": size[1], "pixelRatio": 2, "touch": True}})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.browser.get(link)

    def close(self):
        self.browser.quit()

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def until(self, holds, what=""):
        waiting = WebDriverWait(self.browser, 60, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: holds(), f"waited in vain for {what}")

    def text(self, part="body"):
        return self.run("return document.querySelector(arguments[0]).innerText", part)

    def sees(self, words, part="body"):
        self.until(lambda: words in self.text(part), f"'{words}' in '{self.text(part)}'")

    def button(self, label):
        return self.run("""return [...document.querySelectorAll('button')].find(each =>
            each.offsetParent && each.textContent.startsWith(arguments[0]) && !each.closest('.busy'))""", label)

    def touch(self, kind, *points):
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
            "type": kind, "touchPoints": [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]})

    def press(self, label):
        """Taps a button, and waits for whatever it asks to be answered."""
        find = """
            arguments[0].scrollIntoView({block: 'center'});
            const box = arguments[0].getBoundingClientRect();
            window.tapped = false;
            addEventListener('click', () => window.tapped = true, {once: true});
            return [box.x + box.width / 2, box.y + box.height / 2]"""
        middle = self.until(lambda: (button := self.button(label)) and self.run(find, button),
                            f"a button '{label}' in '{self.text()}'")
        self.touch("touchStart", middle)
        self.touch("touchEnd")
        self.until(lambda: self.run("return window.tapped"), "the tap")
        self.settle()

    def settle(self):
        self.until(lambda: self.run("return !document.querySelector('[aria-busy=true]')"), "an answer")

    def pick(self, label, choice):
        row = self.until(lambda: self.run("""return [...document.querySelectorAll('label.choice')]
            .find(each => each.textContent.startsWith(arguments[0]))""", label), label)
        Select(row.find_element("tag name", "select")).select_by_visible_text(choice)
        self.settle()

    def type(self, words):
        field = self.until(lambda: self.run("return document.querySelector('#panel input, #panel textarea')"))
        field.clear()
        field.send_keys(words)
        self.settle()

    def pixel_of(self, point, size):
        """While the whole table is in view."""
        box = self.run("return document.getElementById('map').getBoundingClientRect()")
        scale = min((box["width"] - 12) / size[0], (box["height"] - 12) / size[1])
        return (box["x"] + box["width"] / 2 + (point[0] - size[0] / 2) * scale,
                box["y"] + box["height"] / 2 + (point[1] - size[1] / 2) * scale)

    def tap(self, point, size):
        self.touch("touchStart", self.pixel_of(point, size))
        self.touch("touchEnd")
        self.settle()

    def slide(self, *paths):
        """Each finger goes from one pixel to another."""
        self.touch("touchStart", *[start for start, _ in paths])
        for step in range(1, 5):
            self.touch("touchMove", *[[a + (b - a) * step / 4 for a, b in zip(*path)] for path in paths])
        self.touch("touchEnd")
        self.settle()

    def drag(self, start, end, size):
        self.slide((self.pixel_of(start, size), self.pixel_of(end, size)))

    def errors(self):
        return [entry["message"] for entry in self.browser.get_log("browser") if "WebSocket" not in entry["message"]]

    def photograph(self, name):
        """Only if SANDTABLE_SCREENSHOTS names a folder."""
        if folder := os.environ.get("SANDTABLE_SCREENSHOTS"):
            time.sleep(1.5)
            self.browser.save_screenshot(str(Path(folder) / f"{name}.png"))
