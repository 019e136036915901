"""Headless Chromium, driven through chromedriver's WebDriver protocol."""

import base64
import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from board_hosting import wait_for

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_program(name):
    if not (path := shutil.which(name)):
        raise RuntimeError(f"{name} is not installed; ./dev test installs it")
    return path


class Browser:
    def __init__(self):
        driver, chromium = find_program("chromedriver"), find_program("chromium")
        # Not under $TMPDIR, which may be too long for the name of Chromium's socket.
        self.folder = tempfile.mkdtemp(prefix="trundle-browser-", dir="/tmp")
        private = dict.fromkeys(["TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], self.folder)
        flags = [*FLAGS, f"--user-data-dir={self.folder}/profile"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium will not start as root with one
        wanted = {"goog:chromeOptions": {"binary": chromium, "args": flags},
                  "goog:loggingPrefs": {"browser": "WARNING"}}
        self.log = Path(self.folder, "driver.log")
        with self.log.open("w") as log:
            self.driver = subprocess.Popen([driver, "--port=0"], stdout=log, stderr=log,
                                           env=os.environ | private)
        self.session = "/session"
        try:
            self.port = int(wait_for(self.find_port, "chromedriver to listen")[1])
            self.session += "/" + self.ask("", capabilities={"alwaysMatch": wanted})["sessionId"]
        except BaseException:
            self.stop_driver()
            raise

    def find_port(self):
        if self.driver.poll() is not None:
            raise RuntimeError(f"chromedriver ended:\n{self.log.read_text()}")
        return re.search(r"successfully on port (\d+)\.", self.log.read_text())

    def stop_driver(self):
        self.driver.terminate()
        self.driver.wait(180)
        shutil.rmtree(self.folder, ignore_errors=True)  # its helpers may still be writing

    def close(self):
        try:
            self.ask("", "DELETE")
        finally:
            self.stop_driver()

    def ask(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=180)
        try:
            connection.request(method, self.session + path,
                               json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise RuntimeError(f"{path} {body}: {value['message']}")
        return value

    def resize(self, width, height):
        """Of the page itself, since a window cannot be as narrow as a phone."""
        self.ask("/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride", params={
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 700})

    def open(self, url):
        self.ask("/url", url=url)

    def run(self, script, *arguments):
        """What a function's body returns, or promises."""
        return self.ask("/execute/sync", script=script, args=arguments)

    def texts(self, selector):
        """What a reader sees in each element that matches."""
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".filter(e => e.checkVisibility()).map(e => e.innerText)", selector)

    def element(self, using, value):
        return "/element/" + next(iter(self.ask("/element", using=using, value=value).values()))

    def leave_by(self, element, action, **body):
        self.run("window.left = true")
        self.ask(element + action, **body)
        wait_for(lambda: self.run("return !window.left && document.readyState == 'complete'"),
                 "the next page")

    def follow(self, text):
        """Clicks the first link that has the text."""
        self.leave_by(self.element("partial link text", text), "/click")

    def search(self, text):
        """Types in the page's search field, and presses Enter."""
        self.leave_by(self.element("css selector", "[type=search]"), "/value", text=text + "\ue007")

    def complaints(self):
        """The console's new messages, such as a file that failed or a breach of the policy."""
        return [entry["message"] for entry in self.ask("/se/log", type="browser")]

    def screenshot(self):
        """The bytes of a PNG."""
        return base64.b64decode(self.ask("/screenshot", "GET"))
