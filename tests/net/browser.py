# SPDX-License-Identifier: GPL-3.0-or-later
"""Chromium, driven through its debugging pipe. Each Phone has storage of its own."""

import base64
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

# Only a failing test waits this long.
PATIENCE = float(os.environ.get("CAURI_PATIENCE", 60))

FLAGS = [
    "--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-pipe", "--no-first-run",
    "--disable-dev-shm-usage", "--disable-background-networking", "--disable-component-update",
    "--no-proxy-server", "--ignore-certificate-errors",
]

# What the controls offer, with the middle of what can be seen of each button.
READ_QUESTION = """(() => {
  const find = (id) => document.getElementById(id);
  const list = (selector) => [...document.querySelectorAll(selector)].map((button) => {
    const box = button.getBoundingClientRect();
    return { label: button.getAttribute("aria-label"), size: Math.min(box.width, box.height),
             pointed: button.classList.contains("pointed"),
             x: box.left + Math.min(box.width / 2, 16), y: box.top + box.height / 2 };
  });
  if (!find("controls")) return null;
  return { id: find("controls").dataset.question || "", busy: find("controls").ariaBusy,
           text: find("question").textContent, over: !find("result").hidden,
           cup: list("#cup:enabled"), offers: list("#offers button"),
           cards: list("#hand button:not(.unplayable)") };
})()"""


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return value


class Browser:
    """It finds no name but table.test, which is as little trusted as an address on a home network.
    `inside` is a command to run it under."""

    def __init__(self, address="127.0.0.1", inside=()):
        self.command = [*inside, "chromium", *FLAGS,
                        f"--host-resolver-rules=MAP table.test {address}, MAP * ~NOTFOUND"]

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null', "sh", *self.command,
             f"--user-data-dir={self.folder.name}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.unread = b""
        self.n_calls = 0
        self.events = []
        return self

    def __exit__(self, kind, *rest):
        self.process.terminate()
        self.process.communicate()
        self.folder.cleanup()
        faults = [event["params"] for event in self.events
                  if event["method"] == "Runtime.exceptionThrown"
                  or event["params"].get("entry", {}).get("source") == "security"]
        assert kind or not faults, faults

    def call(self, method, session=None, **params):
        self.n_calls += 1
        request = {"id": self.n_calls, "method": method, "params": params}
        if session:
            request["sessionId"] = session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()

        while True:
            while b"\0" not in self.unread:
                piece = self.process.stdout.read1()
                assert piece, "Chromium has gone"
                self.unread += piece
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("id") == self.n_calls:
                return message.get("result", {})
            if "method" in message:
                self.events.append(message)


class Phone:
    """With `wide`, it is a desktop's browser and has a mouse."""

    def __init__(self, browser, link, wide=False, size=(390, 664), dark=False, still=False):
        self.browser, self.wide = browser, wide
        context = browser.call("Target.createBrowserContext")
        target = browser.call("Target.createTarget", url="about:blank", **context)
        self.session = browser.call("Target.attachToTarget", flatten=True, **target)["sessionId"]
        self.last_tap = 0

        for domain in "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")
        width, height = (1280, 800) if wide else size
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1 if wide else 2, mobile=not wide)
        self.call("Emulation.setTouchEmulationEnabled", enabled=not wide)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if still else "no-preference"}])
        self.call("Page.navigate", url=link.replace("127.0.0.1", "table.test"))

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def run(self, script):
        """None while a page is loading."""
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        return answer.get("result", {}).get("value")

    def text(self, selector):
        return self.run(f"document.querySelector({json.dumps(selector)}).innerText") or ""

    def wait_for_text(self, selector, part):
        wait_for(lambda: part in self.text(selector), f"“{part}” in {selector}")

    def tap_at(self, x, y):
        """Taps are stamped a second apart, so that none passes for half of a double one."""
        self.last_tap = max(self.last_tap + 1, time.time())
        if self.wide:
            for kind in "mousePressed", "mouseReleased":
                self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left",
                          clickCount=1, timestamp=self.last_tap)
        else:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points,
                          timestamp=self.last_tap)

    def tap(self, selector):
        self.tap_at(*wait_for(lambda: self.run(f"""(() => {{
          const element = document.querySelector({json.dumps(selector)});
          element.scrollIntoView({{ block: "nearest" }});
          const box = element.getBoundingClientRect();
          return box.width > 0 && [box.left + box.width / 2, box.top + box.height / 2];
        }})()"""), selector))

    def press(self, key):
        for kind in "keyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def sit(self, seat, name):
        self.tap(f"#open-seats input[value='{seat}']:enabled")
        self.tap("#name")
        wait_for(lambda: self.run("document.activeElement.id") == "name", "the keyboard")
        self.call("Input.insertText", text=name)
        self.tap("#sit:enabled")

    def wait_for_table(self):
        wait_for(lambda: self.text("#table:not([hidden]) #heading"), "the table")

    def read(self):
        """Hurries what is still being shown, as Space does."""
        self.run("import('./projector.js').then((projector) => projector.hurry(), () => {})")
        return self.run(READ_QUESTION) or {}

    def wait_for_answer(self, question):
        """Until the host's answer has come, and not just until it is asked for."""
        wait_for(lambda: (now := self.read()) and not now["busy"] and now["id"] != question["id"],
                 f"an answer to {question}")

    def answer(self, question, button):
        self.tap_at(button["x"], button["y"])
        self.wait_for_answer(question)

    def tap_obvious(self, question):
        self.answer(question, find_obvious(question))

    def tap_labelled(self, start):
        question = wait_for(lambda: (now := self.read())["id"] and now, "a question")
        buttons = [button for button in question["offers"] or question["cards"]
                   if button["label"].startswith(start)]
        assert buttons, question
        self.answer(question, buttons[0])

    def set_offline(self, offline):
        self.call("Network.emulateNetworkConditions", offline=offline, latency=0,
                  downloadThroughput=-1, uploadThroughput=-1)

    def count_bytes(self):
        return sum(event["params"]["encodedDataLength"] for event in self.browser.events
                   if event.get("sessionId") == self.session
                   and event["method"] == "Network.loadingFinished")

    def save_screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))


def find_obvious(question):
    """The button that a child would tap."""
    buttons = question["cup"] or question["offers"] or question["cards"]
    return next((button for button in buttons if button["pointed"]), buttons[0])


def play_until(players, done, what):
    """Has each phone's function answer its questions. Fails if nobody is asked for too long."""
    def find_question():
        return done() or next(((answer, question) for phone, answer in players.items()
                               if (question := phone.read()).get("id")), None)

    while isinstance(found := wait_for(find_question, what), tuple):
        found[0](found[1])
