"""The table's own cards in a game: mixed in from a file, or written by guests."""

from dataclasses import replace

import pytest

from tests.support.party import BIRDS, WEATHER, Party, bonkers
from voicehost.cards.card import Card, ImaginiffCard
from voicehost.decks.load import load_bonkers
from voicehost.errors import VoicehostError
from voicehost.games.bonkers.state import Phase
from voicehost.host.guest_cards import MOST_BY_ONE
from voicehost.host.saved_games import last_unfinished
from voicehost.saves.home import own_deck_path

PLACES = ("Leeds", "Cork", "Toronto", "Malta")
GRANDMA = Card(PLACES, question="Places that Grandma has lived")


def ours(count, author=""):
    return [Card(PLACES, question=f"Places of year {at}", author=author, own=True) for at in range(count)]


def write(party, author, question=GRANDMA.question, at="", answers=PLACES, seat=None):
    party.tap("save_card", at, author, "", "", question, *answers, seat=seat)


def play(party, count):
    """The rounds as they were scored, with nobody saying a thing."""
    scored = []
    while len(scored) < count:
        if party.waiting[0] == "ready":
            party.tap("ready")
        else:
            party.run_out()
        if party.state.last and party.state.last not in scored:
            scored.append(party.state.last)
    return scored


def test_mixed_cards_come_one_round_in_three_and_each_once():
    rounds = play(bonkers(cards=ours(3)), 12)
    assert [sum(each.card.own for each in rounds[at : at + 3]) for at in (0, 3, 6, 9)] == [1, 1, 1, 0]
    assert len({each.card for each in rounds}) == 12


def test_an_author_is_never_asked_their_own_card_nor_given_a_guess_at_it():
    party = bonkers("Ana,Ben,Cleo", cards=ours(9, "ben"))
    own = [each for each in play(party, 12) if each.card.own]
    assert len(own) >= 3
    assert all(each.hot != "Ben" and set(each.guessed) == {"Ana", "Cleo"} - {each.hot} for each in own)


def test_whoever_wrote_the_whole_deck_gets_built_in_cards():
    first, second = play(bonkers(cards=[replace(GRANDMA, author="Ana")]), 2)
    assert first.card in load_bonkers()
    assert (second.card, second.guessed) == (GRANDMA, ())


def test_a_shared_seat_counts_as_the_author():
    [first] = play(bonkers("Ana and Ben,Cleo", cards=[replace(GRANDMA, author="Ben")]), 1)
    assert first.card != GRANDMA


def test_any_question_is_played_scored_and_resumed():
    party = bonkers("Ana,Ben,Cleo", cards=[replace(GRANDMA, author="Cleo")])
    shown = party.view()["board"]["round"]
    assert (shown["category_title"], shown["author"], shown["bystanders"]) == ("Our Own", "Cleo", ["Ben"])
    party.say("ready", "toronto")
    party.run_out()
    party.say("malta")
    party.run_out()
    assert party.of("round_scored")[0]["won_by"] == {"A": None, "B": None, "C": "Ana", "D": "Ben"}
    with pytest.raises(VoicehostError, match="Cleo could not"):
        party.tap("give", "A", "Cleo")
    party.host.conversation.end()
    assert last_unfinished().match.state == party.state


def test_a_deck_of_both_kinds_deals_them_all():
    deck = [BIRDS, *(replace(card, own=False) for card in ours(3))]
    assert {each.card for each in play(bonkers(cards=deck), 4)} == set(deck)


def test_skipping_the_last_own_card_brings_an_ordinary_one():
    party = bonkers(cards=ours(1))
    while not (party.state.phase is Phase.READY and party.state.round.card.own):
        party.tap("ready") if party.waiting[0] == "ready" else party.run_out()
    party.tap("skip")
    assert party.state.round.category is party.state.round.card.category is not None


def test_imaginiff_mixes_own_questions_in_too():
    own = [ImaginiffCard(f"Imagine if _ were year {at}", WEATHER.options, own=True) for at in range(5)]
    firsts = []
    for seed in range(12):
        party = Party(keeps_files=False).start("imaginiff", "Ana,Ben,Cleo", own, seed=seed)
        while not party.state.round.card:
            party.run_out()
        firsts.append(party.state.round.card.own)
    assert 1 <= sum(firsts) <= 8


def test_a_guest_writes_and_corrects_a_card_that_only_they_can_see():
    party = Party().open(game="bonkers")
    write(party, "Ana", answers=("Leds", *PLACES[1:]), seat="Ana")
    [card] = party.view(seat="Ana")["our_cards"]["yours"]
    write(party, "Ana", at=card["id"], seat="Ana")
    assert [(each, each.author) for each in load_bonkers([own_deck_path()])] == [(GRANDMA, "Ana")]
    for audience in ({}, {"seat": "Ben"}, {"peeking": True}):
        assert party.view(**audience)["our_cards"] == {"count": 1, "yours": []}
    assert party.view(writing=True)["our_cards"]["yours"][0]["answers"] == list(PLACES)
    assert "Leeds" not in party.said + str(party.events)
    party.tap("erase_card", card["id"], "Ana", seat="Ana")
    assert party.view()["our_cards"]["count"] == 0
    assert "Leeds" not in own_deck_path().read_text()


@pytest.mark.parametrize(
    "tap",
    [
        ("erase_card", "1", "Ana"),
        ("erase_card", "1", "Ben"),
        ("save_card", "1", "Ben", "", "", "Mine now", *PLACES),
        ("save_card", "", "Ana", "", "", "In her name", *PLACES),
        ("save_card", "", "Ben", "", "", "Twice", "Cork", "cork", "Leeds", "Malta"),
        ("save_card", "", "Ben", "", "", "Three", *PLACES[:3]),
        ("save_card", "", "Ben", "", "", "Rude", "Shit", *PLACES[1:]),
        ("save_card", "9", "Ben", "", "", "Gone", *PLACES),
    ],
)
def test_a_phone_is_refused_and_nothing_changes(tap):
    party = Party().open(game="bonkers")
    write(party, "Ana")
    before = party.view(writing=True)["our_cards"], own_deck_path().read_bytes()
    with pytest.raises(VoicehostError):
        party.tap(*tap, seat="Ben")
    assert (party.view(writing=True)["our_cards"], own_deck_path().read_bytes()) == before


def test_a_second_tap_saves_nothing_and_one_writer_has_a_limit():
    party = Party(keeps_files=False).open(game="bonkers")
    for at in [0, *range(MOST_BY_ONE)]:
        write(party, "Ana", f"Places {at}")
    with pytest.raises(VoicehostError, match="room for"):
        write(party, "Ana")
    assert party.view()["our_cards"]["count"] == MOST_BY_ONE


def test_a_card_written_during_a_game_is_dealt_once_even_across_restarts():
    write(bonkers("Ana,Ben,Cleo", cards=()), "Dora")
    party = bonkers(cards=())
    assert [each.card for each in play(party, 6)].count(GRANDMA) == 1
    assert party.view()["our_cards"]["count"] == bonkers(cards=()).view()["our_cards"]["count"] == 0


def test_a_card_that_was_dealt_as_the_game_ended_waits_for_the_next():
    party = bonkers(cards=())
    write(party, "Dora")
    while not (party.state.phase is Phase.READY and party.state.round.card == GRANDMA):
        party.tap("ready") if party.waiting[0] == "ready" else party.run_out()
    assert party.view()["our_cards"]["count"] == 0
    party.tap("finish")
    assert bonkers(cards=()).view()["our_cards"]["count"] == 1
    party.start("bonkers", "Ana,Ben", spaces=50)
    assert GRANDMA in [each.card for each in play(party, 3)]


def test_a_card_that_cannot_be_saved_is_still_played():
    own_deck_path().mkdir(parents=True)
    party = bonkers(cards=())
    write(party, "Dora")
    assert "cannot save the card" in party.notices[-1]
    assert GRANDMA in [each.card for each in play(party, 6)]
