"""The table gives points, allows answers and swaps cards."""

from dataclasses import replace

import pytest

from tests.support.party import BIRDS, FRUITS, NAMES, WEATHER, Party, bonkers, imaginiff
from voicehost.cards.card import ImaginiffCard
from voicehost.errors import VoicehostError
from voicehost.host.kits import KITS
from voicehost.saves.history import History
from voicehost.saves.journal import read_save, save_paths
from voicehost.saves.match import Match

SHOES = ImaginiffCard(
    "Imagine if _ were a shoe. Which?", ("Boot", "Clog", "Pump", "Mule", "Brogue", "Sandal")
)


def saved_state(game):
    return Match.replayed(KITS[game].rules, read_save(save_paths()[0])).state


def is_banned(card):
    return History.load(print).is_banned(card)


def ben_guesses(word, **options):
    party = bonkers(**options)
    party.say("ready", "robin")
    party.run_out()
    party.tap("say", word, seat="Ben")
    return party


def at_the_vote(party):
    while not party.state.round.card:
        party.tap(*party.view()["asking"]["choices"][0]["tap"])
    return party


def everyone_votes(party, **votes):
    for seat, option in votes.items():
        party.tap("secret_vote", seat, str(option))
    while not party.state.last:
        party.run_out()


@pytest.mark.parametrize("start", [bonkers, imaginiff])
def test_a_point_is_announced_saved_and_undone(start):
    party = start()
    party.say("hey host give Ben a point")
    assert party.state.positions["Ben"] == 1
    assert "1 point for Ben" in party.said
    assert saved_state(start.__name__) == party.state
    party.tap("undo")
    assert party.state.positions["Ben"] == 0
    assert [(event["points"], event["positions"]["Ben"]) for event in party.of("points")] == [(1, 1), (-1, 0)]


@pytest.mark.parametrize("start", [bonkers, imaginiff])
def test_several_points_are_given_and_taking_one_off_asks_first(start):
    party = start()
    party.say("hey host, give Ben three bonus points", "hey host, take a point off Ben")
    assert party.state.positions["Ben"] == 3
    party.say("yes")
    assert party.state.positions["Ben"] == 2
    assert [event["points"] for event in party.of("points")] == [3, -1]


def test_a_penalty_and_a_correction_leave_nobody_behind_start():
    party = ben_guesses("rook")
    party.tap("award", "Ana", "-1")
    party.tap("take", "A")
    assert party.state.positions["Ana"] == 0
    party.tap("award", "Ana")
    assert party.state.positions["Ana"] == 1


def test_a_point_given_on_the_clock_outlasts_the_round():
    party = bonkers()
    party.say("ready", "robin")
    party.tap("award", "Ben", "2")
    party.run_out(2)
    assert party.state.positions == {"Ana": 1, "Ben": 2}


@pytest.mark.parametrize("start", [bonkers, imaginiff])
@pytest.mark.parametrize(
    "arguments", [("Zed",), ("Host",), ("Ben", "0"), ("Ben", "11"), ("Ben", "-1"), ("Ben", "lots"), ()]
)
def test_a_bad_gift_is_refused(start, arguments):
    party = start()
    with pytest.raises(VoicehostError):
        party.tap("award", *arguments)
    assert not any(party.state.positions.values())


def test_a_phone_cannot_be_generous_to_itself():
    party = ben_guesses("rook")
    for tap in (("award", "Ben"), ("allow", "rook", "Ben"), ("swap_card",)):
        with pytest.raises(VoicehostError):
            party.tap(*tap, seat="Ben")


@pytest.mark.parametrize("start", [bonkers, imaginiff])
def test_points_can_win_the_game(start):
    party = start(spaces=2)
    party.tap("award", "Ben", "2")
    party.run_out()
    assert party.state.winner == "Ben"


def test_points_can_force_a_tiebreak_but_not_settle_it():
    party = imaginiff(spaces=2)
    party.tap("award", "Ben", "2")
    party.tap("award", "Ana", "2")
    assert (party.state.contenders, party.state.round.kind) == (("Ana", "Ben"), "tiebreak")
    with pytest.raises(VoicehostError, match="votes alone"):
        party.tap("award", "Ana")


def test_a_mended_vote_keeps_the_gift():
    party = at_the_vote(imaginiff())
    everyone_votes(party, Ana=1, Ben=2, Cleo=3)
    party.tap("award", "Cleo")
    party.tap("mend", "Ben", "1")
    assert party.state.positions == {"Ana": 2, "Ben": 1, "Cleo": 1}


@pytest.mark.parametrize("request_", ["allow rook", "that should count"])
def test_an_allowed_answer_wins_a_chip_for_whoever_said_it(request_):
    party = ben_guesses("rook")
    party.say(f"hey host {request_}", "hey host allow that")
    assert party.state.positions == party.of("round_corrected")[-1]["positions"] == {"Ana": 1, "Ben": 1}
    assert party.view()["board"]["last"]["allowed"] == [{"answer": "Rook", "player": "Ben"}]
    assert saved_state("bonkers") == party.state
    party.say("hey host don't count rook")
    assert party.state.positions["Ben"] == 0
    party.tap("undo")
    assert party.state.positions["Ben"] == 1


def test_a_claim_for_a_good_answer_is_put_to_the_table():
    party = bonkers(cards=(replace(BIRDS, also=("Rook",)),))
    party.say("ready", "rooks")
    party.run_out(2)
    party.say("hey host I said rook", "yes")
    assert party.state.positions == {"Ana": 1, "Ben": 0}


@pytest.mark.parametrize("words", ["we'll allow redwing", "redwing should count", "count redwing for Ana"])
def test_an_answer_is_allowed_in_the_tables_own_words(words):
    party = ben_guesses("rook")
    party.say(f"hey host, {words}")
    assert party.view()["board"]["last"]["allowed"] == [{"answer": "Redwing", "player": "Ana"}]


def test_any_other_word_is_the_hot_seats_and_counts_once():
    party = ben_guesses("rook")
    party.tap("allow", "redwing")
    party.tap("allow", "Redwing!")
    assert party.state.positions == {"Ana": 2, "Ben": 0}


def test_allowing_a_bullseye_gives_its_stack():
    party = ben_guesses("rook")
    party.tap("allow", "rooster", "Ben")
    assert party.state.positions == {"Ana": 1, "Ben": 3}


def test_disallowing_tells_nothing_of_an_open_card():
    party = bonkers()
    party.say("ready")
    party.run_out()
    party.tap("disallow", "raven")
    assert party.waiting == ("guess", "Ben")
    assert "aven" not in party.said


def test_a_rude_or_endless_answer_is_not_repeated():
    party = ben_guesses("rook")
    party.tap("allow", "shit")
    assert "shit" not in (party.said + str(party.view())).lower()
    with pytest.raises(VoicehostError, match="40 characters"):
        party.tap("allow", "r" * 41)


def test_a_swapped_card_costs_no_skip_and_stays_away_from_later_games():
    deck = (BIRDS, FRUITS, NAMES)
    party = bonkers(cards=deck)
    party.say("ready")
    disliked = party.state.round.card
    party.say(disliked.answers[0], "hey host swap this card")
    assert party.waiting == ("ready", "Ana")
    assert not party.state.round.awards
    assert not party.state.skipped
    later, dealt = bonkers(cards=deck), set()
    for _ in range(6):
        dealt.add(later.state.round.card)
        later.say("ready")
        later.run_out(2)
    assert dealt == set(deck) - {disliked}


def test_undo_lets_a_swapped_card_back_in():
    party = bonkers(cards=(BIRDS, FRUITS))
    card = party.state.round.card
    party.tap("swap_card")
    assert is_banned(card)
    party.tap("undo")
    assert party.state.round.card == card
    assert not is_banned(card)
    party.tap("redo")
    assert is_banned(card)


def test_after_the_reveal_it_is_the_last_card_that_goes_and_its_score_stands():
    party = bonkers(cards=(BIRDS, FRUITS))
    card = party.state.round.card
    party.say("ready", card.answers[0])
    party.run_out(2)
    before = party.state
    party.say("hey host swap that card")
    assert party.state == before
    assert is_banned(card)
    assert party.view()["can_swap"] == ["this"]


def test_after_the_buzzer_it_asks_before_chips_are_lost():
    party = bonkers(cards=(BIRDS, FRUITS))
    party.say("ready", party.state.round.card.answers[0])
    party.run_out()
    party.say("hey host swap this card")
    assert party.state.round.awards
    party.say("yes")
    assert party.waiting == ("ready", "Ana")
    assert saved_state("bonkers") == party.state


def test_the_only_card_stays():
    party = bonkers()
    party.say("hey host swap this card")
    assert "only card" in party.said
    assert not is_banned(BIRDS)


def test_a_question_is_swapped_for_the_same_subject():
    party = at_the_vote(Party().start("imaginiff", "Ana,Ben,Cleo", (WEATHER, SHOES)))
    before = party.state.round
    party.tap("secret_vote", "Ana", "1")
    party.say("hey host swap this card")
    now = party.state.round
    assert (now.subject, now.votes) == (before.subject, {})
    assert now.card not in (None, before.card)
    assert is_banned(before.card)
    assert saved_state("imaginiff") == party.state
