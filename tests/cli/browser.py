"""Drives headless Chromium through its DevTools pipe, with real mouse and key events."""

import fcntl
import json
import os
import select
import shutil
import subprocess

CHROMIUM = shutil.which("chromium")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--remote-debugging-pipe", "--window-size=1400,900"]
PATIENCE_SECONDS = 120


class Browser:
    def __init__(self, profile):
        commands, self.to_browser = os.pipe()
        self.from_browser, answers = os.pipe()

        def give_pipes():  # Chromium reads descriptor 3 and writes 4.
            copies = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (commands, answers)]
            for number, copy in enumerate(copies, 3):
                os.dup2(copy, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [CHROMIUM, *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"],
            preexec_fn=give_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(answers)
        self.unread, self.events, self.sent, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        """Chromium ends when its pipe does."""
        os.close(self.to_browser)
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            os.close(self.from_browser)

    def receive(self):
        while b"\0" not in self.unread:
            ready, _, _ = select.select([self.from_browser], [], [], PATIENCE_SECONDS)
            block = os.read(self.from_browser, 1 << 16) if ready else b""
            if not block:
                raise RuntimeError("Chromium does not answer")
            self.unread += block
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": params, **self.session}
        os.write(self.to_browser, json.dumps(message).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.sent:
            pass
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def box(self, selector):
        """The middle and the width of an element, in pixels."""
        box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]

    def mouse(self, kind, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **more)

    def drag(self, start, end):
        self.mouse("mousePressed", *start, button="left", clickCount=1)
        self.mouse("mouseMoved", *end, button="left", buttons=1)
        self.mouse("mouseReleased", *end, button="left", clickCount=1)

    def click(self, selector):
        middle = self.box(selector)[:2]
        self.drag(middle, middle)

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)
