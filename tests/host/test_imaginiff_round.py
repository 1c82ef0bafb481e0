import json

import pytest

from tests.support.party import Party, imaginiff
from voicehost.cards.card import ImaginiffCard
from voicehost.errors import VoicehostError
from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import CHALLENGE_SPACE

RING = ("Ana", "Ben", "Cleo", "Grandma", "Merlin", "Sherlock Holmes", "José", "Dracula")


def first_party(wanted, **options):
    return next(
        party for seed in range(200) if wanted(party := imaginiff(seed=seed, **{"ring": RING, **options}))
    )


def landings(party):
    return [(*party.state.ring, "Challenge")[space] for space in party.state.landings.values()]


def at_the_vote(**options):
    party = first_party(lambda party: "Grandma" in landings(party), **options)
    party.say("Grandma")
    return party


def test_the_choice_is_offered_in_names_and_the_card_reads_for_its_subject():
    party = at_the_vote()
    assert "Grandma, or José?" in party.said
    assert "Imagine if Grandma were weather. Which would Grandma be?" in party.said
    assert party.said.count("Four. Sunshine.") == 2, "with no screen the options are read twice"
    party.say("what was four?")
    assert party.said.endswith("Four. Sunshine.")


@pytest.mark.parametrize(
    ("words", "subject"), [("jose", "José"), ("clockwise", "Grandma"), ("go left", "José")]
)
def test_a_name_or_a_direction_moves_the_token(words, subject):
    party = first_party(lambda party: landings(party) == ["Grandma", "José"])
    party.say(words)
    assert party.state.round.subject == subject


def test_names_that_sound_alike_are_asked_for_another_way():
    ring = ("Ana", "Ben", "Cleo", "Sean", "Merlin", "Mozart", "Shawn", "Dracula")
    party = first_party(lambda party: landings(party) == ["Sean", "Shawn"], ring=ring)
    party.say("Sean")
    assert "sound alike" in party.said and party.waiting == ("direction", "Ana")
    party.say("the second one")
    assert party.state.round.subject == "Shawn"


@pytest.mark.parametrize(
    ("words", "option"),
    [
        ("four", 4), ("number for", 4), ("to", 2), ("won", 1), ("6", 6), ("I'll go for three", 3),
        ("the thunderstorm", 2), ("morning fog", 3), ("breeze", 6),
        ("two, the thunderstorm", 2), ("number three, morning fog", 3), ("two, sunshine", None),
        ("I want to", None), ("no one knows", None),
    ],
)  # fmt: skip
def test_spoken_votes(words, option):
    party = at_the_vote()
    party.say("ready", words)
    assert party.state.round.votes.get("Ana") == option


def test_an_options_little_words_and_numbers_are_no_vote_for_it():
    card = ImaginiffCard("What did _ say?", ("What a view", "Four more", "Yum", "Hello", "Oops", "Never"))
    party = Party().start("imaginiff", "Ana,Ben,Cleo", (card,), seed=2)
    party.say("clockwise", "ready", "what?", "four", "view")
    assert party.state.round.votes == {"Ana": 4, "Ben": 1}


def test_hearing_is_told_what_one_player_is_asked_to_pick_from():
    party = first_party(
        lambda party: landings(party) == ["Grandma", "José"], pronunciations={"José": "Hozay"}
    )
    assert party.rig.window.offered == ("Grandma", "Hozay")
    party.say("Grandma")
    assert party.rig.window.offered == (), "the whole table is talking"
    party.say("ready")
    assert party.rig.window.offered == ("one", "two", "three", "four", "five", "six")
    party.say("one", "two", "three", "yes")
    party.keep_talking()
    party.say("ready")
    assert party.waiting[0] == "direction" and party.rig.window.offered == (), "not yet read out"


@pytest.mark.parametrize("correction", [["Ben said four"], ["no", "Ben", "four"]])
def test_the_tally_is_read_back_and_can_be_corrected(correction):
    party = at_the_vote()
    party.say("ready", "four", "five", "one")
    assert "I have Ana four, Ben five and Cleo one." in party.said
    party.say(*correction)
    party.wait(4)
    assert party.of("round_scored") == [
        {
            "type": "round_scored",
            "positions": {"Ana": 2, "Ben": 1, "Cleo": 0},
            "kind": "normal",
            "roller": "Ana",
            "votes": {"Ana": 4, "Ben": 4, "Cleo": 1},
            "bonus": {},
        }
    ]
    for _ in range(6):
        party.wait(5)
        party.say("she is nothing like a thunderstorm")
    assert party.waiting == ("ready", None), "the argument gets its time"
    party.wait(13)
    assert party.waiting == ("direction", "Ben"), "and a lull ends it"


def test_a_vote_that_is_not_made_out_is_queried_at_once():
    party = at_the_vote()
    party.say("ready", "thump", "thump", "four")
    assert party.said.count("which number?") == 1 and party.state.round.votes == {"Ana": 4}


def test_phone_votes_stay_hidden_until_the_others_have_shown_theirs():
    parties = [at_the_vote(), at_the_vote()]
    for party, option in zip(parties, "25", strict=True):
        party.events.clear()
        party.tap("secret_vote", "Ben", option, seat="Ben")
        party.say("ready", "four", "four")
    one, other = (json.dumps([party.events, party.view(), party.view(seat="Ana")]) for party in parties)
    assert one == other
    assert parties[0].view(seat="Ben")["board"]["round"]["your_vote"] == 2
    with pytest.raises(VoicehostError):
        parties[0].tap("secret_vote", "Ben", "4", seat="Ben")


def test_phones_vote_for_themselves_and_the_last_vote_reveals():
    party = at_the_vote()
    with pytest.raises(VoicehostError):
        party.tap("secret_vote", "Ana", "1", seat="Ben")
    for seat, option in [("Ana", "1"), ("Ana", "2"), ("Ben", "2"), ("Cleo", "3")]:
        party.tap("secret_vote", seat, option, seat=seat)
    assert party.of("round_scored")[0]["votes"] == {"Ana": 2, "Ben": 2, "Cleo": 3}


def test_a_holder_is_asked_about_their_bonus_before_the_countdown():
    party = at_the_vote()
    party.host.conversation.act(do.DrawBonus(2))
    party.run()
    party.say("ready")
    assert party.waiting == ("bonus", "Ana") and "show!" not in party.said
    party.say("yes", "one", "one", "two", "yes")
    scored = party.of("round_scored")[0]
    assert (scored["bonus"], scored["positions"]["Ana"]) == ({"Ana": 2}, 4)


def test_someone_who_has_left_the_room_is_skipped():
    party = at_the_vote(players="Ana,Ben,Cleo,Dev")
    party.say("hey host skip Dev", "ready", "two")
    party.run_out(2)
    party.say("two", "yes")
    assert party.of("round_scored")[0]["votes"] == {"Ana": 2, "Cleo": 2}


def test_a_challenge_by_voice():
    party = first_party(lambda party: CHALLENGE_SPACE in party.state.landings.values())
    party.say("challenge", "Cleo", "clockwise", "ready", *["no"] * bool(party.state.hands["Ana"]))
    party.say("no", "three", "three", "yes")
    scored = party.of("round_scored")[0]
    assert (scored["kind"], scored["positions"]) == ("challenge", {"Ana": 4, "Ben": 0, "Cleo": 4})


def test_printed_cards_leave_the_reading_and_the_bonus_cards_to_the_roller():
    party = at_the_vote(printed=True)
    party.say("bonus two", "ready", "yes", "six", "six", "one", "yes")
    assert "The Subject is Grandma" in party.said and "Imagine" not in party.said
    assert party.of("round_scored")[0]["positions"] == {"Ana": 4, "Ben": 1, "Cleo": 0}
