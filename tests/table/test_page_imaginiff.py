"""iMAgiNiff in a browser with four phones, watching the traffic for votes."""

from playwright.sync_api import expect

from tests.support.served_game import ServedGame

PLAYERS = ("Ana", "Ben", "Cleo", "Dev")


def vote(phone, number):
    phone.page.locator("button.option").nth(number - 1).click()


def numbers_in(part):
    if isinstance(part, dict | list):
        return [n for inner in (part.values() if isinstance(part, dict) else part) for n in numbers_in(inner)]
    return [part] if type(part) is int else []


def test_a_game_in_which_no_vote_is_seen_early(devices):
    with ServedGame(",".join(PLAYERS), game="imaginiff", spaces=4) as game:
        table = devices.table(game)
        phones = {name: devices.phone(table) for name in PLAYERS}
        for name, phone in phones.items():
            phone.press(name)
            phone.sees(".me", name)
        ana, ben, cleo, dev = phones.values()

        def pick_subject(roller):
            roller.page.locator(".actions button").filter(has_not_text="Challenge").first.click()
            table.sees(".kicker", "0 of 4 in")

        pick_subject(ana)
        game.draw_bonus(1)
        expect(table.page.locator(".option-text")).to_have_count(6)
        vote(ana, 3)
        table.sees(".kicker", "1 of 4 in")

        # A changed vote and a Bonus card must leave no trace at all on any other screen.
        ana.press("Play +1")
        vote(ana, 6)
        expect(ana.page.locator("button.option").nth(5)).to_have_attribute("aria-pressed", "true")
        ana.page.reload()
        expect(ana.page.locator("button.option").nth(5)).to_have_attribute("aria-pressed", "true")
        game.call(lambda: game.host.speech.say("Anyone else?"))
        for device in (table, ben, cleo, dev):
            device.sees(".caption", "Anyone else?")
            boards = [view["board"] for view in device.views() if view["board"]["round"]["voted"]]
            assert all(board == boards[0] for board in boards)
            assert boards[0]["round"]["your_vote"] is None and boards[0]["last"] is None
        vote(ben, 6)
        vote(cleo, 2)
        table.sees(".kicker", "3 of 4 in")
        vote(dev, 5)
        table.sees(".favourite", "6")
        ana.sees("h1", "Forward 3 spaces!")
        expect(table.page.locator(".roster .score")).to_have_text(["3", "1", "0", "0"])

        # Dev puts the phone down and shows fingers. The others' votes stay hidden until then.
        table.press("Ready")
        ben.sees("h1", "Who is it about?")
        pick_subject(ben)
        for phone, number in ((ana, 4), (ben, 1), (cleo, 2)):
            vote(phone, number)
        table.sees(".kicker", "3 of 4 in")
        table.press("Ready")
        table.sees(".caption", "Dev")
        expect(table.page.locator(".voters")).to_have_count(0)
        table.press("4", exact=True)
        table.press("That's right")
        table.press("No objections")
        table.sees("h1", "Ana wins!")

        scored = game.logged("round_scored")
        assert [event["votes"] for event in scored] == [
            {"Ana": 6, "Ben": 6, "Cleo": 2, "Dev": 5},
            {"Ana": 4, "Ben": 1, "Cleo": 2, "Dev": 4},
        ]
        assert scored[0]["bonus"] == {"Ana": 1}
        own_votes = {table: (), ana: (3, 6, 4), ben: (6, 1), cleo: (2,), dev: (5, 4)}
        for device, own in own_votes.items():
            for view in device.views():
                current, last = dict(view["board"]["round"]), view["board"]["last"]
                assert current.pop("your_vote") in (None, *own)
                assert current.pop("your_bonus") == 0 or device is ana
                assert current.pop("called_votes") in ({}, {"Dev": 4})
                assert numbers_in(current) == numbers_in([current["number"], current["die"]])
                assert last is None or last["number"] < current["number"]
