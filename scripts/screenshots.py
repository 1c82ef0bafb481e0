"""Photographs every screen of the table page and the phones, with eight long names.

    python -m scripts.screenshots FOLDER
    python -m scripts.screenshots FOLDER --readme docs/table.png

It also lists any text that spills out of its box or off the screen.
"""

import argparse
import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browsers import launch
from tests.support.measuring import SIZES, spills
from tests.support.served_game import ServedGame
from voicehost.cards.notation import forms

NAMES = (
    "Maximiliana Featherstonehaugh",
    "Bartholomew Oyelaran-Whitcombe",
    "The Magnificent Marshmallows",
    "Siobhán Ní Mhuircheartaigh",
    "Great-Grandma Wilhelmina",
    "Venkatanarasimharajuvaripeta",
    "Christopher-Alexander Nguyen",
    "José María de los Ángeles Ruiz",
)


class Studio:
    def __init__(self, browser: Browser, folder: Path, sizes: list[str]) -> None:
        self._browser, self._folder, self._sizes = browser, folder, sizes
        self.phones: dict[str, Page] = {}

    @contextlib.contextmanager
    def hosting(self, players: str = "", **options: object) -> Iterator[ServedGame]:
        with ServedGame(players, **options) as self._game:
            self.table = self._open(self._game.page.address)
            yield self._game
            for page in (self.table, *self.phones.values()):
                page.context.close()
            self.phones = {}

    def phone(self, name: str, seat: str = "") -> Page:
        self.phones[name] = page = self._open(f"{self._game.page.room.phone_page}#{self._game.code}")
        if seat:
            page.get_by_role("button", name=seat).click()
            page.wait_for_selector(".me")
        return page

    def shoot(self, name: str, *phones: str) -> None:
        self.table.wait_for_timeout(150)
        for size in self._sizes:
            self.table.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
            self._photograph(self.table, f"{name}-{size}")
        for phone in phones:
            self._photograph(self.phones[phone], f"{name}-phone-{phone}")

    def keep_picture(self, name: str) -> None:
        with self.table.expect_download() as download:
            self.table.get_by_role("button", name="Save a picture").click()
        download.value.save_as(self._folder / f"{name}.png")

    def _open(self, address: str) -> Page:
        page = self._browser.new_page(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
        page.on("pageerror", lambda error: print("error:", error))
        page.on("console", lambda message: print("console:", message.text))
        page.goto(address)
        page.wait_for_selector("main:not(.alone)")
        return page

    def _photograph(self, page: Page, name: str) -> None:
        if spilt := spills(page):
            print(f"{name}: spills from {'; '.join(spilt)}")
        page.screenshot(path=self._folder / f"{name}.png", full_page=True)


def answer(game: ServedGame, slot: int) -> None:
    game.tap("say", forms(game.state.round.card.answers[slot])[0])


def play_round(game: ServedGame, *hits: int) -> None:
    game.start_clock()
    for slot in hits:
        answer(game, slot)
    while game.state.round.begun:
        game.run_out()


def lobby(studio: Studio) -> None:
    with studio.hosting(phones=False) as game:
        studio.shoot("lobby-empty")
        studio.table.get_by_role("switch", name="Let phones join").click()
        game.tap("set", "game", "bonkers")
        for name in NAMES:
            game.tap("add_player", name)
        game.tap("toggle_junior", NAMES[3])
        studio.phone("seated", NAMES[1])
        studio.phone("new")
        studio.shoot("lobby-bonkers", "new")
        game.tap("set", "game", "imaginiff")
        for name in NAMES[4:]:
            game.tap("remove", name)
        for name in NAMES[5:]:
            game.tap("add_to_ring", name)
        studio.phones["seated"].wait_for_selector(".form")
        studio.shoot("lobby-imaginiff", "seated")
        game.call(lambda: (game.evening.serve(game.draft), game.host.drive()))
        studio.shoot("waiting", "seated")


def bonkers(studio: Studio) -> None:
    with studio.hosting(",".join(NAMES), game="bonkers", reader="player", spaces=14) as game:
        for phone, seat in (("hot", 0), ("bystander", 1), ("reader", 7)):
            studio.phone(phone, NAMES[seat])
        studio.shoot("bonkers-first", "hot")
        studio.table.get_by_role("button", name="Place the stacks").click()
        studio.shoot("bonkers-desk", "reader")
        studio.table.get_by_role("button", name="Type a card").click()
        studio.shoot("bonkers-own-card")
        studio.table.keyboard.press("Escape")
        studio.table.wait_for_timeout(300)
        game.start_clock()
        for words in ("pineapple", "the other one"):
            game.tap("say", words)
        answer(game, 1)
        for good in game.state.round.card.also[:3]:
            game.tap("say", forms(good)[0])
        game.tap("allow")
        game.tap("hint")
        studio.shoot("bonkers-clock", "hot", "reader")
        game.tap("pause")
        studio.shoot("bonkers-paused")
        game.tap("resume")
        game.run_out()
        studio.shoot("bonkers-guess", "bystander")
        answer(game, 3)
        while game.state.round.begun:
            game.run_out()
        studio.shoot("bonkers-reveal", "bystander")
        studio.table.wait_for_selector(".spin")
        studio.shoot("bonkers-choice")
        game.tap("rhyme")
        studio.shoot("bonkers-next")
        for sheet in ("More", "Phones"):
            studio.table.get_by_role("button", name=sheet).click()
            studio.shoot(f"bonkers-{sheet.lower()}")
            studio.table.keyboard.press("Escape")
        while not game.state.front_runner:
            play_round(game, 0, 2, 3)
        game.tap("ready")
        studio.shoot("bonkers-winner", "hot")
        studio.keep_picture("bonkers-recap")


def imaginiff(studio: Studio) -> None:
    with studio.hosting(",".join(NAMES), game="imaginiff") as game:
        studio.phone("voter", NAMES[0])
        studio.shoot("imaginiff-roll", "voter")
        game.tap("way", next(way for way, space in game.state.landings.items() if space < 8))
        game.draw_bonus(2)
        votes = dict(zip(NAMES, (2, 2, 5, 2, 1, 5, 2, 6), strict=True))
        for name in NAMES[:5]:
            game.tap("secret_vote", name, votes[name])
        game.tap("secret_bonus", NAMES[0], 2)
        studio.shoot("imaginiff-vote", "voter")
        game.tap("ready")
        game.tap("vote", 5)
        studio.shoot("imaginiff-call")
        for tap in (("vote", 2), ("vote", 6), ("yes",)):
            game.tap(*tap)
        studio.shoot("imaginiff-tally", "voter")
        while game.step.waits_for != "partner":
            if game.step.waits_for == "direction":
                game.tap("way", max(game.state.landings, key=game.state.landings.__getitem__))
            elif game.state.round.card:
                for at, name in enumerate(game.state.owing):
                    game.tap("secret_vote", name, 1 + at * game.state.round.number % 6)
            else:
                game.tap("ready")
        studio.shoot("imaginiff-partner")


def family(studio: Studio) -> None:
    """A short game, and then the lobby of a household that the host knows."""
    with studio.hosting("Ana,Ben,Cleo,Grandpa", game="bonkers", minutes=20) as game:
        studio.phone("guest", "Ben").get_by_role("button", name="Write a card").click()
        studio.table.locator(".seat").first.click()
        studio.shoot("family-needs", "guest")
        studio.table.keyboard.press("Escape")
        for hits in ((0, 3), (1, 2, 3), (2,), ()):
            play_round(game, *hits)
        game.tap("finish")
        studio.shoot("family-awards", "guest")
        studio.keep_picture("family-recap")
    with studio.hosting():
        studio.shoot("family-lobby")
        for sheet in ("Cards and rules", "League"):
            studio.table.get_by_role("button", name=sheet).click()
            studio.shoot(f"family-{sheet.split()[0].lower()}")
            studio.table.keyboard.press("Escape")


def together(studio: Studio) -> None:
    with studio.hosting(",".join(NAMES), game="bonkers", house={"coop": True}, spaces=4) as game:
        studio.phone("hot", NAMES[1])
        play_round(game, 0, 1)
        game.start_clock()
        studio.table.wait_for_selector(".dial .button")
        studio.shoot("together-clock", "hot")
        game.tap("finish")
        studio.shoot("together-end", "hot")


def tiebreak(studio: Studio) -> None:
    with studio.hosting(",".join(NAMES[:4]), game="imaginiff", spaces=1) as game:
        studio.phone("voter", NAMES[0])
        for screen, votes in (("tiebreak", (1, 1, 1, 2)), ("tiebreak-won", (3, 4, 5, 3))):
            if game.step.waits_for == "direction":
                game.tap("way", min(game.state.landings, key=game.state.landings.__getitem__))
            if game.state.contenders:
                studio.shoot("tiebreak-vote", "voter")
            for name, vote in zip(NAMES, votes, strict=False):
                game.tap("secret_vote", name, vote)
            studio.shoot(screen, "voter")
            game.tap("ready")
        studio.shoot("imaginiff-winner", "voter")


def rules(studio: Studio) -> None:
    for title in ("bonkers", "imaginiff"):
        with studio.hosting(",".join(NAMES), game=title, quick=False, speaks_slowly=True):
            studio.shoot(f"rules-{title}")


def printed(studio: Studio) -> None:
    """Also the long track of a game for two."""
    with studio.hosting(",".join(NAMES[:2]), game="bonkers", printed=True) as game:
        studio.phone("reader", NAMES[1])
        for _ in range(3):
            game.start_clock()
            game.tap("stack", 4)
            game.run_out()
        game.start_clock()
        game.run_out()
        game.start_clock()
        game.tap("stack", 3)
        studio.shoot("printed-clock", "reader")


def readme(studio: Studio) -> None:
    with studio.hosting("Ana,Ben,Cleo,Grandpa", game="bonkers", spaces=24, seed=4) as game:
        for hits in ((0, 3), (1, 2, 3), (2,), (0, 1), (1, 3), (0,)):
            play_round(game, *hits)
        game.start_clock()
        answer(game, 0)
        game.tap("say", "chestnut")
        answer(game, 2)
        studio.table.wait_for_timeout(9_000)
        studio.shoot("readme")


def main() -> None:
    scenes = {
        scene.__name__: scene
        for scene in (lobby, bonkers, imaginiff, family, together, tiebreak, rules, printed, readme)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scenes", nargs="+", choices=scenes, default=list(scenes))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--browser", choices=("chromium", "firefox"), default="chromium")
    parser.add_argument("--readme", type=Path, help="also write the README's picture here, in 256 colours")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = launch(playwright, arguments.browser)
        for scene in arguments.scenes:
            with tempfile.TemporaryDirectory() as home:
                os.environ["VOICEHOST_HOME"] = home
                scenes[scene](Studio(browser, arguments.folder, arguments.sizes))
    if arguments.readme:
        picture = Image.open(arguments.folder / "readme-television.png").convert("RGB")
        picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2).save(arguments.readme, optimize=True)


if __name__ == "__main__":
    main()
