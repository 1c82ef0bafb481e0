"""Whole games in which the table and two phones press whatever is on show, often twice."""

import random

from playwright.sync_api import expect

from tests.support.measuring import spills
from tests.support.served_game import ServedGame

MOST_TAPS = 400
# The middle of a button that a finger can reach. What moves the game on is the likeliest.
AIM = """([chance, eager]) => {
  const ENDS_THE_TEST = /quit|leave|phones|seat|code|finish|forget/i;
  const spots = [...document.querySelectorAll("button:enabled")].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    const within = button.contains(document.elementFromPoint(...spot));
    const moves = button.matches(
      ".choices *, .actions *, .answers *, .cover *, .option, .way, [title=Close]");
    return within && !ENDS_THE_TEST.test(button.ariaLabel ?? button.textContent) ? [{ spot, moves }] : [];
  });
  const wanted = eager && spots.some(({ moves }) => moves) ? spots.filter(({ moves }) => moves) : spots;
  return wanted[Math.floor(chance * wanted.length)]?.spot;
}"""


def move_on(game, chance):
    """What the players say aloud between the taps."""
    if game.view["paused"]:
        game.tap("resume")
    elif game.step.waits_for == "answers":
        game.tap("say", chance.choice(game.state.round.card.answers).split("/")[0])
        game.run_out()
    elif game.step.waits_for != "rematch":
        game.run_out()


def test_every_screen_agrees_with_the_host_at_the_end(devices):
    """These games are long, so each browser takes one."""
    title, spaces = {"chromium": ("imaginiff", 2), "firefox": ("bonkers", 5)}[devices.name]
    chance = random.Random(1)
    with ServedGame("Ana,Ben,Cleo", game=title, spaces=spaces) as game:
        table = devices.table(game)
        phones = {name: devices.seated(game, name) for name in ("Ana", "Ben")}
        everyone = [table, *phones.values()]
        for _ in range(MOST_TAPS):
            device = chance.choice([table, *everyone])
            device.catch_up()
            if game.state.winner:
                break
            if spot := device.page.evaluate(AIM, [chance.random(), chance.random() < 0.5]):
                device.tap_at(*spot, times=chance.choice((1, 2)))
            assert min(game.state.positions.values()) >= 0
            if chance.random() < 0.3:
                move_on(game, chance)

        view = game.view
        assert view["winner"]
        for device in everyone:
            expect(device.page.locator(".plinth .name")).to_have_text(view["ranking"][:3])
            scores = [str(view["positions"][name]) for name in view["ranking"][:3]]
            expect(device.page.locator(".plinth .spaces")).to_contain_text(scores)
            assert spills(device.page) == []
