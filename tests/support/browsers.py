"""Real Chromium against a served game, with every byte that each page receives kept for inspection."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import find, needs

CHROMIUM = find("chromium")
needs_chromium = needs("chromium")
PATIENCE_MS = 30_000  # only a failing test waits this long

expect.set_options(timeout=PATIENCE_MS)


class Device:
    """One person's browser. Any script error, blocked resource or request to elsewhere is a fault."""

    def __init__(self, browser, address, width, height, motion):
        self.page = page = browser.new_page(
            viewport={"width": width, "height": height}, reduced_motion=motion
        )
        self.frames, self.faults, self._responses = [], [], []
        origin = "/".join(address.split("/")[:3])
        page.set_default_timeout(PATIENCE_MS)
        page.on("websocket", lambda link: link.on("framereceived", lambda frame: self.frames.append(frame)))
        page.on("response", lambda response: self._responses.append(response))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Security" in line.text and self.faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(origin) or self.faults.append(sent.url))
        page.goto(address)

    def press(self, name, role="button", exact=False):
        self.page.get_by_role(role, name=name, exact=exact).click()

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")

    def sees(self, selector, text):
        expect(self.page.locator(selector).filter(has_text=text).first).to_be_visible()

    def files(self):
        return "".join(response.text() for response in self._responses if "font" not in response.url)

    def views(self):
        """Each whole view that this page has held, oldest first."""
        view = {}
        for frame in map(json.loads, self.frames):
            if "view" in frame:
                view = view | frame["view"]
                yield view


class Devices:
    def __init__(self, browser):
        self._browser, self.opened = browser, []

    def open(self, address, width=1280, height=720, motion="reduce"):
        self.opened.append(Device(self._browser, address, width, height, motion))
        return self.opened[-1]

    def table(self, game, **settings):
        return self.open(game.page.address, **settings)

    def phone(self, table):
        """Opens the address that the table's QR code stands for."""
        return self.open(table.page.locator(".qr").first.get_attribute("data-address"), 390, 844)


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def devices(chromium):
    devices = Devices(chromium)
    yield devices
    for device in devices.opened:
        device.page.context.close()
    assert [fault for device in devices.opened for fault in device.faults] == []
