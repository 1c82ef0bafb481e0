"""What a family sees on the table's screen and on their phones."""

from playwright.sync_api import expect

from tests.support.measuring import SIZES, spills
from tests.support.served_game import ServedGame

TEAMS = [f"The Magnificent Marshmallows {number}" for number in range(1, 9)]
CUT_SHORT = """() => [...document.querySelectorAll("bdi")]
  .filter((name) => name.textContent.includes("Marshmallows"))
  .filter((name) => name.clientWidth && name.scrollWidth > name.clientWidth)
  .map((name) => name.textContent)"""


def vote(game, **votes):
    for name, option in votes.items():
        game.tap("secret_vote", name, option)


def test_long_names_are_whole_at_every_size(devices):
    def whole_everywhere():
        for size in ("small-laptop", "upright-tablet", "phone"):
            table.resize(*SIZES[size])
            assert spills(table.page) + table.page.evaluate(CUT_SHORT) == [], size
        assert spills(phone.page) + phone.page.evaluate(CUT_SHORT) == []

    with ServedGame(",".join(TEAMS), game="bonkers", teams=True, spaces=1) as game:
        table, phone = devices.table(game), devices.seated(game, TEAMS[0], *SIZES["phone"])
        game.start_clock()
        game.tap("give", "A")
        table.sees(".taker", TEAMS[0])
        whole_everywhere()
        while game.state.round.begun:
            game.run_out()
        game.tap("ready")
        for device in (table, phone):
            device.sees(".winner", TEAMS[0])
        whole_everywhere()


def test_the_first_click_after_typing_lands(devices):
    with ServedGame("Ana,Ben", game="bonkers") as game:
        table = devices.table(game)
        table.type("Or type it…", "the kettle is on")
        table.sees(".toast", "")
        table.control("Ready").hover()
        table.page.mouse.down()
        table.page.mouse.up()
        table.sees(".kicker", "in the Hot Seat")


def test_space_means_ready_after_more_was_closed_by_keyboard(devices):
    with ServedGame("Ana,Ben", game="bonkers") as game:
        table = devices.table(game)
        table.control("More").press("Enter")
        table.sees("dialog", "More")
        table.page.keyboard.press("Escape")
        table.page.keyboard.press("Space")
        table.sees(".kicker", "in the Hot Seat")
        expect(table.page.locator("dialog")).to_have_count(0)


def test_the_tally_is_plain_to_see(devices):
    with ServedGame("Ana,Ben,Cleo,Dev", game="imaginiff") as game:
        table = devices.table(game, width=768, height=1024)
        game.pick_subject()
        game.draw_bonus(1, 2)
        expect(table.page.locator(".bonus")).to_have_count(2)
        first, second = (card.bounding_box() for card in table.page.locator(".bonus").all())
        assert first["x"] + first["width"] <= second["x"] + 2
        bar = table.page.locator(".bar").bounding_box()["y"]
        options = [option.bounding_box() for option in table.page.locator(".option").all()]
        assert [option["y"] + option["height"] <= bar for option in options] == [True] * 6

        vote(game, Ana=1, Ben=2, Cleo=3, Dev=3)
        table.sees(".kicker", "The votes are in")
        expect(table.page.locator(".round-count")).to_contain_text("Round 1")
        expect(table.page.locator(".favourite .voters")).to_have_css("background-color", "rgb(26, 15, 61)")


def test_the_header_names_the_round_whose_answers_are_shown(devices):
    with ServedGame("Ana,Ben", game="bonkers") as game:
        game.play_round("A")
        table = devices.table(game)
        table.page.wait_for_selector(".missed")
        shown = (
            "[!!document.querySelector('.missed'), document.querySelector('.round-count').firstChild.data]"
        )
        assert table.page.evaluate(shown) in ([True, "Round 1"], [False, "Round 2"])


def test_phones_show_a_tiebreak_and_its_loser_is_on_the_podium(devices):
    with ServedGame("Ana,Ben,Cleo,Dev,Eve", game="imaginiff", spaces=1) as game:
        phone = devices.seated(game, "Ben")
        game.pick_subject()
        vote(game, Ana=1, Ben=2, Cleo=3, Dev=4, Eve=1)
        game.tap("ready")
        game.pick_subject()
        phone.sees(".occasion", "TiebreakBetween Ana and Eve")
        vote(game, Ana=1, Ben=1, Cleo=1, Dev=1, Eve=2)
        game.tap("ready")
        expect(phone.page.locator(".plinth .name")).to_contain_text(["Ana", "Eve"])
        expect(phone.page.locator(".step-2 .plinth b")).to_have_text("2")


def test_phones_show_a_challenge(devices):
    with ServedGame("Ana,Ben,Cleo", game="imaginiff") as game:
        while 8 not in game.state.landings.values():
            game.pick_subject()
            vote(game, Ana=1, Ben=2, Cleo=3)
            game.tap("ready")
        roller = game.state.round.roller
        partner = next(name for name in game.state.seats if name != roller)
        game.tap("way", next(way for way, space in game.state.landings.items() if space == 8))
        phone = devices.seated(game, roller)
        phone.sees(".occasion", f"Challenge{roller} picks a partner")
        phone.page.locator(".actions").get_by_role("button", name=partner).click()
        phone.sees(".occasion", f"{roller} and {partner} must match")


def test_a_phone_keeps_up_with_a_round_of_bonkers(devices):
    with ServedGame("Ana,Ben,Cleo,Dev,Eve,Fay", game="bonkers") as game:
        game.play_round()
        if game.step.waits_for == "category":
            game.tap("letter")
        ben = devices.seated(game, "Ben", *SIZES["phone"])
        expect(ben.page.locator(".stack")).to_have_text([str(chips) for chips in game.state.round.chips])
        expect(ben.page.locator(".slot").first).to_contain_text("?")

        ben.page.evaluate("scrollTo(0, 300)")
        assert ben.page.evaluate("scrollY") > 0
        game.tap("ready")
        expect(ben.page.get_by_label("Type an answer")).to_be_visible()
        assert ben.page.evaluate("scrollY") == 0
        ben.type("Type an answer", "zzyzx")
        expect(ben.page.get_by_label("zzyzx: no Bullseye")).to_be_visible()


def test_another_seats_link_asks_before_it_replaces_yours(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers") as game:
        ana, ben = devices.seated(game, "Ana"), devices.seated(game, "Ben")
        ana.press("Share this seat")
        link = ana.page.locator(".qr").get_attribute("data-address")
        devices.open(link).sees(".me", "Ana")
        ben.page.goto(link)
        ben.press("Stay as Ben")
        ben.page.reload()
        ben.sees(".me", "Ben")
        ben.page.goto(link)
        ben.press("Play as Ana")
        ben.sees(".me", "Ana")


def test_an_open_page_and_its_phones_carry_on_after_a_restart(devices):
    with ServedGame("Ana,Ben,Cleo", game="bonkers") as first:
        table, ana = devices.table(first), devices.seated(first, "Ana")
    table.sees("h1", "Thanks for playing!")
    with ServedGame(resume=True, port=first.port):
        ana.press("Ready")
        table.press("Pause")
        ana.press("Carry on")
        table.sees(".kicker", "in the Hot Seat")
        expect(table.page.locator(".cover")).to_have_count(0)


def test_the_screen_is_kept_awake_until_the_host_closes(devices):
    with ServedGame("Ana,Ben", game="bonkers") as game:
        table = devices.table(game)
        watch = """WakeLock.prototype.request = async (kind) => {
          window.locked = kind;
          return { release: () => (window.locked = "released") };
        }"""
        table.sees(".hot-seat", "Ana")
        table.page.evaluate(f"() => {{ {watch}; dispatchEvent(new Event('online')); }}")
        table.until("window.locked === 'screen'")
    table.until("window.locked === 'released'")
