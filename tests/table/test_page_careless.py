"""Double taps, late taps, and people who are busy while a wait runs."""

from playwright.sync_api import expect

from tests.support.served_game import ServedGame


def test_a_double_tap_in_the_lobby_removes_one_player(devices):
    with ServedGame() as game:
        game.tap("add_player", "Ana")
        table = devices.table(game)
        table.type("Name", "Ben, Cleo, Dev, Maximiliana Featherstonehaugh")
        expect(table.page.locator(".seat-list li")).to_have_count(5)
        expect(table.control("Move Ana earlier")).to_be_disabled()
        table.double_tap(table.control("Remove Ben"))
        table.double_tap(table.control("Cleo is a junior"))
        table.double_tap(table.control("Move Dev earlier"))
        options = game.view["options"]
        assert (options["players"][:3], options["juniors"]) == (["Ana", "Dev", "Cleo"], ["Cleo"])


def test_double_taps_in_a_round_of_bonkers_act_once(devices):
    with ServedGame("Ana,Ben,Cleo,Dev,Eve", game="bonkers") as game:
        table = devices.table(game)
        table.double_tap(table.control("Ready"))
        table.double_tap(table.control("Bullseye A"))
        table.page.keyboard.type("bb")
        table.double_tap(table.control("Bullseye C"))
        table.double_tap(table.control("Undo"))
        assert [bool(game.state.round.winners(slot)) for slot in "ABCD"] == [True, True, False, False]
        game.run_out()
        table.double_tap(table.control("Pass"))
        assert game.state.round.guesser == "Cleo"


def test_double_taps_in_imaginiff_cast_one_vote(devices):
    with ServedGame("Ana,Ben,Cleo,Dev", game="imaginiff") as game:
        table, ana = devices.table(game), devices.seated(game, "Ana", 320, 568)
        ana.double_tap(ana.page.locator(".actions button").filter(has_not_text="Challenge").last)
        assert game.state.round.card and game.state.round.votes == {}
        game.tap("secret_vote", "Ana", 1)
        table.press("Ready")
        table.double_tap(table.control("4", exact=True))
        assert game.state.round.votes == {"Ana": 1, "Ben": 4}
        table.double_tap(table.control("Not here"))
        assert game.state.owing == ("Dev",)


def test_a_line_or_a_tap_that_outlives_the_buzzer_wins_nothing_for_a_bystander(devices):
    with ServedGame("Ana,Ben,Cleo,Dev", game="bonkers", reader="player") as game:
        table, reader = devices.table(game), devices.seated(game, "Dev")
        reader.press("The host listens", "switch")
        reader.press("Ready")
        reader.sees(".slots", "Tap a Bullseye")
        row = reader.control("Bullseye B")
        place = row.bounding_box()
        line = table.page.get_by_label("Or type it…")
        line.fill("pass")
        row.hover()
        reader.page.mouse.down()
        game.run_out()
        reader.sees("button", "Miss")
        reader.page.mouse.up()
        assert row.bounding_box() == place
        line.press("Enter")
        table.sees(".toast", "too late")
        expect(line).to_be_empty()
        assert (game.state.round.guesser, game.state.round.winners("B")) == ("Ben", ())


def test_a_tap_on_a_hit_that_the_host_has_just_heard_does_not_take_it_back(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers", reader="player") as game:
        game.start_clock()
        reader = devices.seated(game, "Cleo")
        reader.page.evaluate("performance.now = () => 1e6")  # however slow this machine is, no time passes
        game.tap("give", "A")
        reader.sees(".won", "")
        reader.double_tap(reader.control("Bullseye A"))
        assert game.state.round.winners("A") == ("Ana",)
        reader.page.evaluate("performance.now = () => 2e6")
        reader.press("Bullseye A")
        expect(reader.page.locator(".won")).to_have_count(0)


def test_leaving_asks_first_and_undo_and_redo_say_what_they_do(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers") as game:
        table, cleo = devices.table(game), devices.seated(game, "Cleo")
        expect(table.control("Redo")).to_be_disabled()
        table.press("More")
        table.double_tap(table.control("Cleo leaves"))
        table.sees(".confirmation", "Cleo")
        assert game.state.seats == ("Ana", "Ben", "Cleo")
        table.press("Yes")
        cleo.sees("h1", "Who are you?")
        table.press("Undo: Cleo")
        cleo.sees(".me", "Cleo")
        table.sees(".history:enabled", "RedoCleo")
        table.page.keyboard.press("y")
        expect(table.page.locator(".seat-name")).to_have_text(["Ana", "Ben"])


def test_an_open_correction_holds_the_crowning_and_the_podium_leads_to_the_lobby(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers", spaces=1) as game:
        game.start_clock()
        for slot in "ABCD":
            game.tap("give", slot)
        table = devices.table(game)
        table.sees(".bar .countdown", "")
        table.press("Bullseye A")
        expect(table.page.locator(".bar .countdown.held")).to_have_count(1)
        game.let_pass(10)
        assert not game.state.winner
        table.press("Close")
        expect(table.page.locator(".held")).to_have_count(0)
        game.let_pass(10)
        table.sees("h1", "Ana wins!")
        game.let_pass(600)
        table.press("New game")
        expect(table.page.locator(".players .who")).to_contain_text(["Ana", "Ben", "Cleo"])


def test_a_half_typed_guess_holds_its_wait(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers") as game:
        game.start_clock()
        game.run_out()
        ben = devices.seated(game, "Ben")
        ben.page.get_by_label("Type your guess").fill("zz")
        ben.sees(".countdown.held", "")
        game.let_pass(12)
        assert game.state.round.guesser == "Ben"
        ben.page.keyboard.press("Enter")
        ben.sees("h1", "Cleo is guessing")
        ben.sees(".tries", "zz")
        expect(ben.page.locator(".held")).to_have_count(0)


def test_an_own_card_outlives_a_ready_and_a_slip_and_can_be_corrected(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers", reader="player") as game:
        ana, cleo = devices.seated(game, "Ana"), devices.seated(game, "Cleo")
        cleo.press("Type a card of my own")
        cleo.page.get_by_label("Category").select_option("letter")
        cleo.page.get_by_label("Key", exact=True).fill("W")
        for slot, answer in zip("ABCD", ("Walrus", "Wombat", "Weasel", "Wombat"), strict=True):
            cleo.page.get_by_label(f"Answer {slot}").fill(answer)
        cleo.press("Close")
        cleo.press("Type a card of my own")
        cleo.press("Use this card")
        cleo.sees(".toast", "Wombat")
        ana.press("Ready")
        ana.sees(".confirmation", "Cleo")
        ana.press("No", exact=True)
        cleo.page.get_by_label("Answer D").fill("Wlof")
        cleo.double_tap(cleo.control("Use this card"))
        cleo.press("Correct my card")
        expect(cleo.page.get_by_label("Answer A")).to_have_value("Walrus")
        cleo.type("Answer D", "Wolf")
        cleo.sees(".desk", "Wolf")
        assert game.state.round.card.answers == ("Walrus", "Wombat", "Weasel", "Wolf")


def test_the_table_mends_a_vote_and_a_skipped_phone_comes_back(devices):
    with ServedGame("Ana,Ben,Cleo,Dev", game="imaginiff") as game:
        game.pick_subject()
        table, dev = devices.table(game), devices.seated(game, "Dev")
        table.press("More")
        table.press("Dev is not here")
        table.press("Close")
        dev.press("I’m back")
        dev.page.locator("button.option").nth(3).click()
        table.sees(".kicker", "1 of 4 in")
        for name, option in (("Ana", 1), ("Ben", 2), ("Cleo", 2)):
            game.tap("secret_vote", name, option)
        table.press("Change a vote")
        table.control("The vote of Dev", "group").get_by_role("button", name="2").click()
        expect(table.page.locator(".roster .score")).to_have_text(["0", "1", "1", "1"])
        table.press("Close")

        dev.press("Add a name to the ring")
        dev.type("Someone you all know", "Grandma")
        table.sees(".ring-space", "Grandma")
        table.press("More")
        table.press("Change a name on the ring")
        table.page.get_by_label("Take off").select_option("Grandma")
        table.type("Put on instead", "Nana")
        table.sees(".ring-space", "Nana")
