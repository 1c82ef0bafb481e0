"""Who gets in, what each may do, and the stated limits. Plain sockets to a server of the test's own."""

import contextlib
import errno
import functools
import json
import socket

import aiohttp
import pytest

from tests.support.served_game import NETWORK, ServedGame
from tests.support.visitors import visiting
from voicehost.table.web import limits
from voicehost.table.web.network import LOOPBACK


@visiting(phones=False)
async def test_the_network_is_shut_until_the_table_lets_phones_in(visitor, game):
    def reachable():
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection((NETWORK, game.port)):
            return True
        return False

    table = await visitor.table()
    assert not reachable()
    assert (await visitor.link("phone", game.code, "")).reason == "Phones are switched off."
    await table.ask("phones", "true")
    assert table.view["invitation"]["address"] == f"http://{NETWORK}:{game.port}/phone#{game.code}"
    assert table.view["invitation"]["address"] in game.notices[0] and "█" in game.notices[1]
    phone = await visitor.phone("Ana")
    await table.ask("phones", "false")
    assert await phone.closed() == "Phones are switched off."
    assert not reachable()


@visiting()
async def test_this_machine_may_watch_but_only_the_key_controls(visitor, game):
    watcher = await visitor.link("table", "")
    assert watcher.view["seats"] == ["Ana", "Ben", "Cleo"]
    assert game.key not in json.dumps(watcher.view)
    for message in (["tap", "pause"], ["peek", "true"], ["phones", "false"], ["claim", "Ana"]):
        assert "only watches" in await watcher.ask(*message)
    assert await (await visitor.table()).ask("tap", "pause") is None
    await watcher.until(lambda: watcher.view["paused"])
    assert watcher.view["paused"]


@visiting()
async def test_the_network_sees_nothing_without_a_credential(visitor, game):
    greetings = (["table", ""], ["table", game.code], ["phone", "", ""], ["phone", "é", "guess"], ["x"], [])
    for greeting in greetings:
        link = await visitor.link(*greeting, at=NETWORK)
        assert link.view == {} and link.reason
    assert (await visitor.link("table", game.key, at=NETWORK)).view["role"] == "table"


@visiting()
async def test_another_site_gets_neither_page_nor_socket(visitor, game):
    home = f"http://{LOOPBACK}:{game.port}"
    for origin in ("http://elsewhere.example", f"http://{LOOPBACK}:1", "null", None):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await visitor.session.ws_connect(f"{home}/socket", origin=origin)
    renamed = f"elsewhere.example:{game.port}"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await visitor.session.ws_connect(
            f"{home}/socket", origin=f"http://{renamed}", headers={"Host": renamed}
        )
    for host in (renamed, f"{LOOPBACK}:1; script-src *"):
        assert (await visitor.session.get(home, headers={"Host": host})).status in (400, 403)

    page = await visitor.session.get(home)
    assert page.status == 200 and game.key not in await page.text()
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert (await visitor.session.get(f"{home}/server.py")).status == 404
    assert (await visitor.session.post(home)).status == 405


@visiting(reader="player")
async def test_a_seat_acts_only_for_itself(visitor, game):
    guest, ben = await visitor.phone(), await visitor.phone("Ben")
    assert await guest.ask("tap", "ready") == "Take a seat first."
    assert "on another phone" in await guest.ask("claim", "Ben")
    assert await guest.ask("claim", "Nobody") == "There is no such seat."
    before = game.state
    for message in (
        "tap ready",
        "tap quit",
        "tap undo",
        "tap restack 1 2 3 4",
        "tap leave Ana",
        "tap say ready",
    ):
        assert await ben.ask(*message.split())
    for message in ("peek true", "free Ben", "phones false", "claim Cleo", "join Eve"):
        assert await ben.ask(*message.split()) == "That can't be done from here."
    assert game.state == before
    assert ben.view["invitation"] is None
    assert [slot["answer"] for slot in ben.view["board"]["round"]["slots"]] == [None] * 4


@visiting(game="imaginiff")
async def test_nobody_votes_for_another_and_a_guest_joins_a_running_imaginiff(visitor, game):
    game.tap("way", next(way for way, space in game.state.landings.items() if space < 8))
    ben = await visitor.phone("Ben")
    assert await ben.ask("tap", "secret_vote", "Ana", "1")
    assert await ben.ask("tap", "secret_vote", "Ben", "2") is None
    assert game.state.round.votes == {"Ben": 2}
    assert "for the whole table" in await ben.ask("tap", "ready")
    assert "for the whole table" in await ben.ask("tap", "say", "ready")
    assert not game.state.round.showing
    assert await (await visitor.phone()).ask("join", "Eve") is None
    assert (game.state.seats, game.state.round.votes) == (("Ana", "Ben", "Cleo", "Eve"), {"Ben": 2})


@visiting(reader="player")
async def test_a_team_mate_shares_a_seat_until_the_table_frees_it(visitor, game):
    cleo = await visitor.phone("Cleo")
    await cleo.ask("share")
    token = cleo.notes["share"]["address"].partition("#seat=")[2]
    mate = await visitor.link("phone", "", token, at=NETWORK)
    assert mate.view["you"] == "Cleo"
    assert mate.view["board"]["round"]["slots"][0]["answer"] == game.state.round.card.answers[0]

    await (await visitor.table()).ask("free", "Cleo")
    assert await cleo.ask("tap", "ready") == await mate.ask("claim", "Cleo") == "Take a seat first."
    assert cleo.view["you"] is None
    assert mate.view["screen"] == "shut_out" and mate.view["board"] is None
    assert (await visitor.link("phone", "", token, at=NETWORK)).view == {}


@visiting()
async def test_a_guest_joins_between_rounds_and_a_token_dies_with_its_seat(visitor, game):
    eve = await visitor.phone()
    assert "32 characters" in await eve.ask("join", "E" * 33)
    assert "empty" in await eve.ask("join", " ")
    assert "twice" in await eve.ask("join", "ana")
    assert await eve.ask("join", " Eve\x1b[31m ") is None
    assert eve.view["you"] == "Eve"
    game.tap("leave", "Eve")
    game.tap("join", "Eve")
    assert await eve.ask("tap", "ready") == "Take a seat first."


@visiting("", game="imaginiff")
async def test_phones_follow_their_people_into_pairs(visitor, game):
    for name in "Ana Ben Cleo Dev Eve Fay Gus Hal Ivy".split():
        game.tap("add_player", name)
    ben, cleo = await visitor.phone("Ben"), await visitor.phone("Cleo")
    game.tap("start")
    game.tap("yes")
    for phone, seat in ((ben, "Ana and Ben"), (cleo, "Cleo")):
        await phone.until(functools.partial(lambda link: link.view["screen"] == "imaginiff", phone))
        assert phone.view["you"] == seat
    assert len(set(ben.view["colours"].values())) == 8


@visiting()
async def test_bad_messages_are_refused_and_the_link_goes_on(visitor, game):
    table = await visitor.table()
    for text in ("", "{}", "[]", "[1]", '["tap", null]', '["tap", "say", "\\ud800"]', "[" * 2000):
        table.notes = {}
        await table.socket.send_str(text)
        await table.until(lambda: "refused" in table.notes)
        assert table.notes["refused"] == "A message is a JSON list of strings."
    for message in (["tap"], ["tap", "nonsense"], ["tap", "give"], ["tap", "restack", "x"], ["peek"]):
        assert await table.ask(*message)
    assert await table.ask("tap", "repeat") is None
    await table.socket.send_json(["tap", "say", "x" * limits.LARGEST_MESSAGE])
    await table.closed()
    assert table.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@visiting()
async def test_a_flood_is_cut_off_and_the_seat_is_kept(visitor, game):
    ben = await visitor.phone("Ben")
    with contextlib.suppress(ConnectionResetError):  # a quick host hangs up before the last is sent
        for _ in range(3 * limits.MESSAGE_BURST):
            await ben.socket.send_json(["tap", "ready"])
    assert await ben.closed() == "Too many taps at once. Give it a moment."
    assert (await visitor.link("phone", "", ben.token, at=NETWORK)).view["you"] == "Ben"


@visiting()
async def test_a_crowd_of_connections_is_refused_and_the_table_still_gets_in(visitor, game):
    crowd = [await visitor.phone() for _ in range(limits.MOST_PER_DEVICE)]
    refused = await visitor.session.get(f"http://{NETWORK}:{game.port}/phone")
    assert refused.status == 503 and "Too many connections" in await refused.text()
    assert await (await visitor.table()).ask("tap", "repeat") is None
    assert await crowd[0].ask("claim", "Ana") is None


def test_a_machine_on_no_network_says_so():
    with ServedGame(addresses=[]) as game:
        assert "on no network" in game.notices[0]


def test_a_connection_that_says_nothing_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "GREETING_S", 0.1)
    with ServedGame() as game, socket.create_connection((LOOPBACK, game.port), timeout=20) as idle:
        assert idle.recv(1) == b""


def test_a_stalled_phone_is_dropped_and_holds_up_nobody(monkeypatch):
    monkeypatch.setattr(limits, "STALLED_S", 1.0)

    @visiting()
    async def stall(visitor, game):
        table, phone = await visitor.table(), await visitor.phone("Ben")
        phone.socket._response.connection.transport.pause_reading()
        await table.until(lambda: table.view["phones"].get("Ben"))
        for number in range(400):  # long captions fill the buffers between the two ends
            caption = f"{number} " + "la " * 100_000
            game.call(functools.partial(game.host.speech.say, caption))
            await table.until(lambda caption=caption: table.view["caption"] == caption)
            if not table.view["phones"]["Ben"]:
                break
        assert table.view["phones"] == {"Ben": False}

    stall()


@visiting()
async def test_a_handshake_key_that_is_not_ascii_is_a_bad_request(visitor, game):
    home = f"http://{LOOPBACK}:{game.port}"
    headers = {"Origin": home, "Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    assert (
        await visitor.session.get(f"{home}/socket", headers=headers | {"Sec-WebSocket-Key": "é"})
    ).status == 400


@visiting()
async def test_the_machines_local_name_works_while_phones_are_on(visitor, game):
    async def status(name):
        address, headers = f"http://{LOOPBACK}:{game.port}/phone", {"Host": f"{name}:{game.port}"}
        return (await visitor.session.get(address, headers=headers)).status

    own = f"{socket.gethostname().partition('.')[0].upper()}.local"
    assert (await status(own), await status("another.local")) == (200, 403)
    game.call(lambda: game.page.switch_phones(False))
    assert await status(own) == 403


def test_phones_follow_a_network_that_comes_late():
    addresses = []
    with ServedGame(addresses=addresses) as game:
        addresses.append(NETWORK)
        game.call(game.page.follow_network)
        assert game.page.room.phone_page == f"http://{NETWORK}:{game.port}/phone"
        socket.create_connection((NETWORK, game.port)).close()
        told = len(game.notices)
        game.call(game.page.follow_network)
        assert len(game.notices) == told


def test_a_failed_accept_leaves_the_port_open(monkeypatch):
    accept, failures = socket.socket.accept, [OSError(errno.ENETRESET, "The network name is gone")]

    def flaky(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", flaky)

    @visiting(phones=False)
    async def arrive(visitor, game):
        assert (await visitor.table()).view["role"] == "table"

    arrive()
    assert not failures
