"""What a restart keeps: the key, the code, the seats, the colours and the port."""

import os
import stat

import pytest

from tests.support.served_game import NETWORK, ServedGame
from tests.support.visitors import visit, visiting
from voicehost.table.web.memory import TableMemory
from voicehost.table.web.seats import Seats


async def seat_ana_and_vote(visitor, game):
    game.tap("way", next(way for way, space in game.state.landings.items() if space < 8))
    ana = await visitor.phone("Ana")
    assert await ana.ask("tap", "secret_vote", "Ana", "4") is None
    return ana.token


@pytest.mark.parametrize("how", ["resume", "offer"])
def test_phones_have_their_own_seats_and_nobody_elses_after_a_restart(how):
    with ServedGame("Ana,Ben,Cleo", game="imaginiff") as first:
        token = visit(first, seat_ana_and_vote)

    async def come_back(visitor, game):
        table = await visitor.link("table", first.key, port=first.port)
        assert table.view["role"] == "table" and table.view["invitation"]
        stranger = await visitor.link("phone", first.code, "", at=NETWORK, port=first.port)
        assert "on another phone" in await stranger.ask("claim", "Ana")
        ana = await visitor.link("phone", "", token, at=NETWORK, port=first.port)
        assert (ana.view["you"], ana.view["board"]["round"]["your_vote"]) == ("Ana", 4)

    with ServedGame(phones=False, resume=how == "resume") as second:
        if how == "offer":
            second.tap("yes")
        visit(second, come_back)


def test_a_new_game_has_free_seats_and_no_phones():
    with ServedGame("Ana,Ben,Cleo", game="imaginiff") as first:
        token = visit(first, seat_ana_and_vote)

    async def come_back(visitor, game):
        table = await visitor.table()
        assert table.view["invitation"] is None and table.view["phones"] == {}
        await table.ask("phones", "true")
        assert (await visitor.link("phone", first.code, token, at=NETWORK)).view["you"] is None

    with ServedGame("Ana,Ben,Cleo", phones=False, game="imaginiff") as second:
        visit(second, come_back)


def test_a_resumed_rematch_keeps_its_colours():
    async def colours(visitor, game):
        view = (await visitor.table()).view
        assert view["seats"] == ["Ben", "Ana"]
        return view["colours"]

    with ServedGame("Ana,Ben", game="bonkers", spaces=1) as first:
        if first.step.waits_for == "category":
            first.tap("letter")
        first.tap("ready")
        for slot in "ABCD":
            first.tap("give", slot)
        first.tap("ready")
        first.tap("yes")
        assert visit(first, colours) == {"Ana": "red", "Ben": "blue"}
    with ServedGame(resume=True) as second:
        assert visit(second, colours) == {"Ana": "red", "Ben": "blue"}


@visiting()
async def test_a_new_code_shuts_out_the_old_one_and_keeps_the_seats(visitor, game):
    old, ben, guest = game.code, await visitor.phone("Ben"), await visitor.phone()
    assert await (await visitor.table()).ask("new_code") is None
    assert await guest.ask("claim", "Ana")
    assert (await visitor.link("phone", old, "", at=NETWORK)).view == {}
    assert (await visitor.link("phone", old, ben.token, at=NETWORK)).view["you"] == "Ben"


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a user's folder private by itself")
def test_what_is_stored_is_its_owners_alone(home):
    home.mkdir()
    stored = home / "table.json"
    stored.write_text("{}")
    stored.chmod(0o666)
    key = TableMemory.load(pytest.fail).key
    assert stat.S_IMODE(stored.stat().st_mode) == 0o600
    assert list(home.iterdir()) == [stored]
    assert TableMemory.load(pytest.fail).key == key


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"[]", b'{"key": ""}', b'{"games": {"a": {"holders": {"": "A"}}}}']
)
def test_a_damaged_store_is_named_and_lets_nobody_in(home, content):
    home.mkdir()
    (home / "table.json").write_bytes(content)
    warnings = []
    memory = TableMemory.load(warnings.append)
    assert len(memory.key) == 22 and memory.seating("a") is None
    assert len(warnings) == 1 and "table.json is damaged" in warnings[0]


def test_a_home_that_cannot_be_written_is_named_once(home):
    home.write_text("a file, where the folder should be")
    warnings = []
    TableMemory.load(warnings.append).renew_code()
    assert len(warnings) == 1 and "Cannot write" in warnings[0]


def test_undo_gives_a_player_who_left_their_phone_and_colour_back():
    seats = Seats()
    seats.follow(["Ana", "Ben", "Cleo"])
    token = seats.claim("Cleo")
    seats.follow(["Ben"])
    seats.follow(["Ben", "Cleo"], undone=True)
    assert (seats.seat_of(token), seats.colours["Cleo"]) == ("Cleo", "green")
