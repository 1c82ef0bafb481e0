"""The controls of a generous table: care, hints, the last word, own cards, and the ending."""

from PIL import Image
from playwright.sync_api import expect

from tests.support import high_card
from tests.support.served_game import ServedGame
from voicehost.decks.load import cards_in
from voicehost.saves.home import own_deck_path

BIRDS = """category,key,question,a,b,c,d,also
letter,R,Birds that start with R,Robin,Raven,Rooster,Roadrunner,Rook; Rhea
"""
PLACES = ("Leeds", "Cairo", "Lima", "Oslo")


def choose(device, group, name):
    option = device.control(group, "group").get_by_role("button", name=name, exact=True)
    option.click()
    expect(option).to_have_attribute("aria-pressed", "true")


def test_the_lobby_sets_needs_packs_and_a_time_and_the_household_is_remembered(devices):
    with ServedGame() as game:
        table = devices.table(game)
        table.press("Bonkers")
        table.type("Name", "Ana, Ben")
        table.press("Cards and time for Ana")
        choose(table, "Cards", "Junior")
        choose(table, "Time", "No clock")
        table.press("Close")
        table.press("Cards and rules")
        choose(table, "Packs", "Animals")
        choose(table, "Words", "British")
        table.press("Close")
        choose(table, "Length", "Timed")
        choose(table, "Play for", "10 min")
        table.press("Start")
        table.sees(".round-count", "10 min left")
        game.start_clock()
        assert "animals" in game.state.round.card.packs and game.view["cards"]["region"] == "uk"
        expect(table.control("I'm done")).to_be_visible()
        expect(table.page.locator(".countdown")).to_have_count(0)

    with ServedGame() as game:
        game.tap("no")  # to the offer of the unfinished game
        table = devices.table(game)
        table.sees(".last-time", "Ana and Ben")
        table.press("Add Ana")
        expect(table.control("Ana is a junior")).to_have_attribute("aria-pressed", "true")
        table.press("League")
        table.press("Forget Ben")
        table.press("Yes")
        expect(table.control("Add Ben")).to_have_count(0)


def test_hints_good_answers_and_the_last_word(devices, tmp_path):
    (deck := tmp_path / "birds.csv").write_text(BIRDS)
    with ServedGame("Ana,Ben", game="bonkers", decks=[deck]) as game:
        table, ana = devices.table(game), devices.seated(game, "Ana")
        ana.press("Ready")
        ana.double_tap(ana.control("Hint"))
        table.sees(".clue", game.view["board"]["hints"][0]["text"])
        table.press("Hint")
        table.catch_up()
        ana.type("Type an answer", "rook")
        expect(ana.page.get_by_label("rook: good, but not on the card")).to_be_visible()
        ana.sees(".clue", game.view["board"]["hints"][1]["text"])
        assert len(game.logged("hint")) == 2

        table.double_tap(table.control("Rook"))
        table.sees(".good-answer", "+1Rook")
        game.run_out()
        game.run_out()
        table.press("More")
        table.press("Allow an answer")
        table.page.get_by_label("Said by").select_option("Ben")
        table.type("The answer", "Redwing")
        expect(table.page.locator(".roster .score")).to_have_text(["1", "1"])
        table.page.locator(".seat").filter(has_text="Ben").click()
        table.double_tap(table.control("Give a point"))
        expect(table.page.locator(".roster .score")).to_have_text(["1", "2"])


def test_a_card_is_swapped_and_a_latecomer_joins_imaginiff(devices):
    with ServedGame("Ana,Ben,Cleo", game="imaginiff") as game:
        game.pick_subject()
        table, card = devices.table(game), game.state.round.card
        table.press("More")
        table.press("Slower")
        table.press("Swap this card")
        table.sees(".history", "swap")
        assert game.state.round.card != card and game.view["speech"] == -1
        dev = devices.phone(table)
        dev.type("Your name", "Dev")
        dev.sees(".me", "Dev")
        table.sees(".seat-name", "Dev")


def write(device, question, answers):
    device.page.get_by_label("Question", exact=True).fill(question)
    for slot, answer in zip("ABCD", answers, strict=True):
        device.page.get_by_label(f"Answer {slot}").fill(answer)
    device.double_tap(device.control("Save the card"))
    device.sees(".asks", question)


def test_guests_write_cards_that_nobody_else_sees(devices):
    with ServedGame() as game:
        game.tap("add_player", "Ana, Ben, Cleo")
        table, ana, ben = devices.table(game), devices.seated(game, "Ana"), devices.seated(game, "Ben")
        ben.press("Write a card")
        write(ben, "Places that Grandma has lived", ("Leeds", "Cairo", "Lima", "Olso"))
        ben.press("Correct Places")
        ben.type("Answer D", "Oslo")
        ben.press("Close")
        expect(table.control("Our cards (1)")).to_be_visible()
        for device in (table, ana):
            assert "Cairo" not in "".join(device.frames)

        table.press("Our cards")
        table.press("Write another")
        table.page.get_by_label("Written by").select_option("Cleo")
        write(table, "Our pets", ("Rex", "Tibbs", "Goldie", "Smudge"))
        table.press("Throw away Our pets")
        expect(table.page.locator(".asks")).to_have_count(1)
        table.press("Close")
        assert [(card.author, card.answers) for card in cards_in(own_deck_path())] == [("Ben", PLACES)]

        table.press("Bonkers")
        table.press("Start")
        table.sees(".hot-seat", "Ana")
        while not (game.state.round.card and game.state.round.card.author):
            game.play_round()
        assert game.state.round.hot != "Ben"
        game.start_clock()
        ana.sees(".question-card", "by BenPlaces that Grandma has lived")
        table.sees(".seat", "Wrote this card")


def test_finishing_early_gives_awards_and_a_picture_to_keep(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers") as game:
        game.play_round("A", "B")
        table, ben = devices.table(game), devices.seated(game, "Ben")
        table.press("More")
        table.press("Finish early")
        table.press("Finish now")
        table.sees("h1", "Ana wins!")
        awards = game.view["awards"]
        assert len(awards) == 3
        for award in awards:
            ben.sees(".award", f"{award['player']}: {award['title']}{award['reason']}")
        table.press("League")
        table.sees(".league li", "Ana1 win1 played")

    name, picture, words = ben.save_picture()  # the host has gone by now
    assert name.startswith("bonkers-20") and Image.open(picture).size == (1200, 930)
    assert {"Ana wins!", "Cleo", *(f"{each['title']}, {each['reason']}" for each in awards)} <= set(words)


def test_everyone_plays_against_the_host(devices):
    with ServedGame(spaces=4) as game:
        table = devices.table(game)
        table.type("Name", "Ana, Ben")
        table.press("Bonkers")
        table.press("Everyone against the host", "switch")
        table.press("Start")
        table.sees(".hot-seat", "Ana")
        table.sees(".round-count", f"Target {game.view['coop']['target']} in 2 cards")
        ben = devices.seated(game, "Ben")
        game.play_round(*"ABCD")
        expect(table.page.locator(".roster .score")).to_have_text(["10", "10", "0"])
        game.play_round(*"ABCD")
        table.press("No objections")
        for device in (table, ben):
            device.sees("h1", "You beat the host!")
            device.sees(".record", "20 chips")
        ben.sees(".me .score", "10")


def test_a_game_with_no_screens_of_its_own_is_played_on_the_page(devices):
    with high_card.registered(), ServedGame() as game:
        table = devices.table(game)
        table.press("High Card")
        table.type("Name", "Ana, Ben")
        table.press("Start")
        table.sees(".seat.active", "Ana")
        ben = devices.seated(game, "Ben")
        table.press("High", exact=True)
        ben.press("Low")
        table.press("Undo: Ben")
        table.sees(".seat.active", "Ben")
        while not game.state.home:
            caller = ben if game.state.caller == "Ben" else table
            caller.catch_up()
            caller.press("High", exact=True)
            caller.catch_up()
        leader = game.view["ranking"][0]
        table.press("No objections")
        for device in (table, ben):
            device.sees("h1", f"{leader} wins!")
