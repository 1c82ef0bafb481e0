"""Real Chromium and Firefox against a served game, with every byte that each page receives kept."""

import asyncio
import base64
import io
import json
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import find, needs
from voicehost.table.web import limits

PATIENCE_MS = 30_000  # only a failing test waits this long
BROWSERS = [pytest.param(name, marks=needs(name)) for name in ("chromium", "firefox")]

FIREFOX_SETTINGS = {
    "ui.prefersReducedMotion": 1,
    # Or it starts a new process for every page that a test opens.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
}

# Firefox's driver does not report a socket's frames, so the page keeps them, where they outlast a reload.
KEEP_FRAMES = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => sessionStorage.setItem(sessionStorage.length, data));
  }
};"""
# So that a double tap is as quick to the page on a slow machine as on any other.
STOP_TIMERS = """() => {
  const [set, clear, waiting] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (work, delay) =>
    (delay > 1000 ? set(work, delay) : (waiting.set(-1 - waiting.size, work), -waiting.size));
  window.clearTimeout = (id) => (id < 0 ? waiting.set(id, () => {}) : clear(id));
  window.startTimers = () => {
    Object.assign(window, { setTimeout: set, clearTimeout: clear });
    waiting.forEach((work) => work());
  };
}"""
SKIP_AHEAD = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1e4;
}"""
# The host answers in order, so once it has refused this, it has answered all that went before.
CAUGHT_UP = f"""import("/js/link.js").then(({{ sendQuietly }}) => new Promise((done, fail) => {{
  sendQuietly(["nothing"], done);
  setTimeout(() => fail(new Error("The host never answered.")), {PATIENCE_MS});
}}))"""
# Firefox's driver does not report downloads, so the link is caught as it is followed.
CATCH_PICTURE = """() => {
  const [words, write, link] = [[], CanvasRenderingContext2D.prototype.fillText, URL.createObjectURL];
  CanvasRenderingContext2D.prototype.fillText = function (...all) {
    words.push(all[0]);
    write.apply(this, all);
  };
  const reader = new FileReader();
  URL.createObjectURL = (blob) => (reader.readAsDataURL(blob), link(blob));
  HTMLAnchorElement.prototype.click = function () {
    reader.onload = () => (window.picture = [this.download, reader.result, words]);
  };
}"""
UNTIL = """new Promise((done, fail) => {
  setInterval(() => (%s) && done(), 20);
  setTimeout(() => fail(new Error("It never came about.")), %d);
})"""

# Firefox reports it as a script error when a page looks for its host after a test has stopped it.
HOST_HAS_GONE = re.compile(r"(establish a connection to the server at|The connection to) ws://")

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright, name):
    if name == "chromium":
        return playwright.chromium.launch(executable_path=find(name))
    # This channel drives an ordinary Firefox over WebDriver BiDi, where motion is a setting of the browser.
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=find(name), firefox_user_prefs=FIREFOX_SETTINGS
    )


class Device:
    """One person's browser. Any script error, blocked resource or request to elsewhere is a fault."""

    def __init__(self, browser):
        self.page = page = browser.new_page(reduced_motion="reduce")
        self.faults, self._responses, self._origin = [], [], "about:"
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(KEEP_FRAMES)
        page.on("response", lambda response: self._responses.append(response))
        page.on("pageerror", lambda error: HOST_HAS_GONE.search(str(error)) or self.faults.append(str(error)))
        page.on("console", lambda line: "Security" in line.text and self.faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(self._origin) or self.faults.append(sent.url))

    def visit(self, address, width, height):
        self._origin = "/".join(address.split("/")[:3])
        self.resize(width, height)
        self.page.goto(address)
        self.page.bring_to_front()  # Firefox presses no button by key in a window that lacks the focus
        return self

    def leave(self):
        """Returns the faults, and is then as good as new."""
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        faults, self.faults, self._responses = self.faults, [], []
        return faults

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def control(self, name, role="button", exact=False):
        return self.page.get_by_role(role, name=name, exact=exact)

    def press(self, name, role="button", exact=False):
        self.control(name, role, exact).click()

    def double_tap(self, control):
        """The second tap comes once the host has answered the first, on whatever is then under the finger."""
        control.hover()
        self._tap(2)

    def _tap(self, times):
        self.page.evaluate(STOP_TIMERS)
        for _ in range(times):
            self.page.mouse.down()
            self.page.mouse.up()
            self.catch_up()
        self.page.evaluate("startTimers()")

    def tap_at(self, x, y, times):
        self.page.mouse.move(x, y)
        self._tap(times)

    def catch_up(self):
        self.page.evaluate(CAUGHT_UP)

    def save_picture(self):
        """The file's name, the file, and the words that are drawn on it."""
        self.page.evaluate(CATCH_PICTURE)
        self.press("Save a picture")
        self.until("window.picture")
        name, data, words = self.page.evaluate("window.picture")
        return name, io.BytesIO(base64.b64decode(data.partition(",")[2])), words

    def think(self):
        """Lets the page's clock jump, so that the next tap is a considered one and no reflex."""
        self.page.evaluate(SKIP_AHEAD)

    def until(self, condition):
        """Playwright's own wait needs `eval`, which the page forbids."""
        self.page.evaluate(UNTIL % (condition, PATIENCE_MS))

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")

    def sees(self, selector, text):
        expect(self.page.locator(selector).filter(has_text=text).first).to_be_visible()

    def files(self):
        return "".join(response.text() for response in self._responses if "font" not in response.url)

    @property
    def frames(self):
        return self.page.evaluate("Array.from(sessionStorage, (_, at) => sessionStorage.getItem(at))")

    def views(self):
        """Each whole view that this page has held, oldest first."""
        view = {}
        for frame in map(json.loads, self.frames):
            if "view" in frame:
                view = view | frame["view"]
                yield view


class Devices:
    """A new window costs more than most tests, so those of earlier tests are used again."""

    def __init__(self, browser, name):
        self.name, self._browser = name, browser
        self._opened, self._spare = [], []

    def open(self, address, width=1280, height=720):
        self._opened.append(self._spare.pop() if self._spare else Device(self._browser))
        return self._opened[-1].visit(address, width, height)

    def table(self, game, **size):
        return self.open(game.page.address, **size)

    def phone(self, table):
        """Opens the address that the table's QR code stands for."""
        return self.open(table.page.locator(".qr").first.get_attribute("data-address"), 390, 844)

    def seated(self, game, name, width=390, height=844):
        phone = self.open(f"{game.page.room.phone_page}#{game.code}", width, height)
        phone.press(name)
        phone.sees(".me", name)
        return phone

    def put_away(self):
        opened, self._opened = self._opened, []
        faults = [fault for device in opened for fault in device.leave()]
        self._spare += opened
        return faults


@pytest.fixture(scope="session")
def browsers():
    """Each is started once for the whole run, when a test first asks for it."""
    started = {}
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()

        def devices_of(name):
            asyncio._set_running_loop(loop)
            if name not in started:
                started[name] = Devices(launch(playwright, name), name)
            return started[name]

        yield devices_of
        asyncio._set_running_loop(loop)


@pytest.fixture(params=BROWSERS)
def devices(request, browsers, monkeypatch):
    # On a fast machine a test taps faster than any finger, and would be cut off as a flood.
    monkeypatch.setattr(limits, "MESSAGES_PER_S", 1000)
    try:
        devices = browsers(request.param)
        yield devices
        faults = devices.put_away()
        assert not faults, faults
    finally:
        asyncio._set_running_loop(None)  # Playwright leaves its own set, which would stop any `asyncio.run`
