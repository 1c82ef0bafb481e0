"""Whole games of Bonkers in a browser, with the table's screen and three phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.served_game import ServedGame

PLAYERS = ("Ana", "Ben", "Cleo")
DECK = """category,key,question,a,b,c,d
letter,R,Birds that start with R,Robin,Raven,Rooster,Roadrunner
letter,P,Fruits that start with P,Peach,Papaya,Pineapple,Pomegranate
letter,T,Vegetables that start with T,Turnip,Tomato,Truffle,Tomatillo
letter,G,Animals that start with G,Giraffe,Gorilla,Gazelle,Gecko
"""
ANSWERS = [answer for row in DECK.splitlines()[1:] for answer in row.split(",")[3:]]


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.csv").write_text(DECK)
    return [tmp_path / "deck.csv"]


def leaked(device, secrets):
    traffic = "".join(device.frames).lower()
    return [secret for secret in secrets if secret.lower() in traffic]


def seat_everyone(devices, table):
    phones = {}
    for name in PLAYERS:
        phones[name] = phone = devices.phone(table)
        phone.type("Your name", name)
        phone.sees(".me", name)
    return phones


def test_a_game_that_the_host_reads_from_lobby_to_rematch(devices, deck):
    with ServedGame(phones=False, decks=deck, spaces=7) as game:
        table = devices.table(game)
        table.press("Bonkers")
        table.press("Let phones join", "switch")
        phones = seat_everyone(devices, table)
        everyone = [table, *phones.values()]
        table.press("Start")

        phones["Ana"].press("Ready")
        table.sees("h1", "that start with")
        card, chips = game.state.round.card, game.state.round.chips
        by_stack = dict(zip(chips, card.answers, strict=True))
        phones["Ana"].type("Type an answer", by_stack[4].lower())
        table.sees(".bullseye.won", by_stack[4])
        phones["Ben"].page.reload()
        phones["Ben"].sees(".me", "Ben")
        game.run_out()
        phones["Ben"].type("Type your guess", by_stack[2])
        for device in everyone:
            device.sees(".won", by_stack[2])
            assert leaked(device, ANSWERS) == [a for a in ANSWERS if a in (by_stack[4], by_stack[2])]
        assert not re.search("|".join(ANSWERS), table.files() + phones["Ana"].files())
        phones["Cleo"].press("Pass")

        table.press(by_stack[1])
        table.press("Give to Cleo")
        expect(table.page.locator(".roster .score")).to_have_text(["4", "2", "1"])
        expect(table.page.locator(".walker[data-at='4']")).to_have_count(1)

        game.call(game.page.network.drop_all)  # as when the Wi-Fi drops
        game.call(lambda: game.host.speech.say("Still there?"))
        for phone in phones.values():
            phone.sees(".caption", "Still there?")
        phones["Ben"].press("Ready")
        phones["Ben"].sees("h2", "that start with")
        for answer in game.state.round.card.answers:
            phones["Ben"].type("Type an answer", answer)
            phones["Ben"].sees(".won", answer)
        table.sees(".caption", "Ben is over the line")
        table.page.keyboard.press("Space")
        for device in everyone:
            device.sees("h1", "Ben wins!")
        assert game.logged("round_scored")[-1]["positions"] == {"Ana": 4, "Ben": 12, "Cleo": 1}

        table.press("Rematch")
        phones["Ben"].sees("h1", "You’re in the Hot Seat!")
        phones["Ana"].sees("h1", "Ben is up")


def test_a_game_that_the_players_read(devices, deck):
    with ServedGame("Ana,Ben,Cleo", decks=deck, game="bonkers", reader="player", spaces=9) as game:
        table = devices.table(game)
        phones = {name: devices.phone(table) for name in PLAYERS}
        for name, phone in phones.items():
            phone.press(name)
            phone.sees(".me", name)
        ana, ben, cleo = phones.values()
        card = game.state.round.card

        cleo.sees(".desk", card.answers[3])
        for slot, chips in zip("ABC", "432", strict=True):
            stack = cleo.page.get_by_role("group", name=f"Chips on {slot}").get_by_role("button", name=chips)
            stack.click()
            expect(stack).to_have_attribute("aria-pressed", "true")
        expect(table.page.locator(".bullseye .stack")).to_have_text(["4", "3", "2", "1"])
        cleo.page.reload()
        cleo.press("I read the question out", "switch")
        cleo.press("The host listens", "switch")
        expect(cleo.page.get_by_role("switch", name="The host listens")).not_to_be_checked()
        for device in (table, ana, ben):
            assert leaked(device, [*ANSWERS, card.question]) == []
        cleo.press("Start the clock")
        cleo.press("Bullseye A")
        cleo.press("Bullseye B")
        cleo.sees(".won", card.answers[1])
        cleo.press("Bullseye B")
        expect(cleo.page.locator(".won")).to_have_count(1)
        game.run_out()
        for device in (table, ana, ben):
            device.sees(".caption", "Ben")
            assert leaked(device, card.answers[2:]) == []
        cleo.sees("button", "Miss")
        cleo.think()
        cleo.press("Bullseye D")
        expect(table.page.locator(".roster .score")).to_have_text(["4", "1", "3"])

        ana.press("Type a card of my own")
        own = ("Walrus", "Wombat", "Weasel", "Wolverine")
        ana.page.get_by_label("Key", exact=True).fill("W")
        for slot, answer in zip("ABCD", own, strict=True):
            ana.page.get_by_label(f"Answer {slot}").fill(answer)
        ana.press("Use this card")
        ana.sees(".desk", "Wolverine")
        ana.press("The host listens", "switch")
        ana.press("Start the clock")
        for count, answer in enumerate(own):
            for device in (table, ben, cleo):
                assert leaked(device, own[count:]) == []
            ben.type("Type an answer", answer)
            ben.sees(".won", answer)
        table.press("No objections")
        table.sees("h1", "Ben wins!")
        assert [event["reader"] for event in game.logged("round_scored")] == ["Cleo", "Ana"]


def test_the_laptop_shows_the_card_only_while_the_button_is_held(devices, deck):
    with ServedGame("Ana,Ben", phones=False, decks=deck, game="bonkers", reader="player") as game:
        table, television = devices.table(game), devices.open(f"http://127.0.0.1:{game.port}/")
        answer = game.state.round.card.answers[0]
        television.sees(".hot-seat", "Ana")
        table.page.get_by_role("button", name="Hold to show").hover()
        assert leaked(table, ANSWERS) == []
        table.page.mouse.down()
        table.sees(".answer", answer)
        table.page.mouse.up()
        expect(table.page.locator("body")).not_to_contain_text(answer)
        table.page.keyboard.down("h")
        table.sees(".answer", answer)
        table.page.keyboard.up("h")
        expect(table.page.locator("body")).not_to_contain_text(answer)

        table.page.keyboard.press("p")
        television.sees("h1", "Paused")
        assert leaked(television, ANSWERS) == []
        expect(television.page.locator("button:enabled")).to_have_count(0)


def test_the_keyboard_alone_sets_up_and_plays_and_names_stay_text(devices, deck):
    names = ["<img src=x onerror=alert(1)>", "constructor"]
    with ServedGame(phones=False, decks=deck) as game:
        table = devices.table(game)
        page, keyboard = table.page, table.page.keyboard

        def tab_to(control):
            expect(control).to_be_visible()
            for _ in range(60):
                keyboard.press("Tab")
                if control.evaluate("control => control === document.activeElement"):
                    return
            pytest.fail("the Tab key never reaches it")

        tab_to(page.get_by_role("button", name="Bonkers"))
        keyboard.press("Enter")
        tab_to(page.get_by_label("Name", exact=True))
        for name in names:
            keyboard.insert_text(name)
            keyboard.press("Enter")
            expect(page.get_by_label("Name", exact=True)).to_be_empty()
        tab_to(page.get_by_role("button", name="Start"))
        keyboard.press("Enter")
        expect(page.locator(".seat-name")).to_have_text(names)
        expect(page.locator("img, .phone-badge")).to_have_count(0)

        keyboard.press("Space")
        table.sees("h1", "that start with")
        answers = game.state.round.card.answers
        keyboard.press("c")
        table.sees(".won", answers[2])
        keyboard.press("u")
        expect(page.locator(".won")).to_have_count(0)
        keyboard.press("t")
        keyboard.type(answers[0])
        keyboard.press("Enter")
        table.sees(".won", answers[0])
        table.sees(".heard", answers[0])
        game.host.rig.level = lambda: 0.7
        expect(page.locator(".meter")).to_have_css("--level", "0.7")


def test_the_spinner_turns_unless_motion_is_reduced(devices, deck):
    with ServedGame("Ana,Ben", phones=False, decks=deck, game="bonkers") as game:
        page = devices.table(game).page
        expect(page.locator(".wheel.spun")).to_have_css("animation-name", "none")
        if devices.name == "chromium":  # Firefox takes this setting only as it starts
            page.emulate_media(reduced_motion="no-preference")
            expect(page.locator(".wheel")).to_have_css("animation-name", "spin")
            page.emulate_media(reduced_motion="reduce")
