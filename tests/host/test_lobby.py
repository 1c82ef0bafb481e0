import pytest

from tests.support.party import Party, bonkers
from voicehost.errors import VoicehostError
from voicehost.host.bonkers.kit import spaces_for
from voicehost.host.lobby.draft import Draft
from voicehost.host.names import name_in
from voicehost.saves.options import Options


def options_of(party):
    return party.host.conversation.options


def test_bonkers_is_set_up_by_voice_with_colours_for_names():
    party = Party().open()
    party.say("bonkers", "teams", "three teams", "a short game", "ready")
    options = options_of(party)
    assert (options.players, options.teams, options.length) == (("Red", "Blue", "Green"), True, "short")
    assert "Red, Blue and Green, going clockwise" in party.said


def test_a_table_that_answers_with_its_names_is_seated_and_the_speaker_is_asked_for_one():
    party = Party().open()
    party.say("bonkers", "me, Ben and Cleo", "yes", "I'm Dave", "yes", "a short game", "ready")
    assert (options_of(party).players, options_of(party).teams) == (("Ben", "Cleo", "Dave"), False)


def test_a_table_may_think_better_of_teams():
    party = Party().open()
    party.say("bonkers", "teams", "nah, every man for himself", "three", "a short game", "ready")
    assert (len(options_of(party).players), options_of(party).teams) == (3, False)


def test_names_are_said_and_confirmed_or_spelt():
    party = Party().open()
    party.say("imagine if", "two")
    assert "takes 3 to 16" in party.said
    party.say("three", "I'm Ana", "yes", "Bin", "no", "B, E, N", "yes", "Ana", "yes")
    assert "twice" in party.said
    party.say("Cleo", "yes", "Grandma", "yes", "you choose", "normal", "ready")
    assert party.state.seats == ("Ana", "Ben", "Cleo")
    assert {"Ana", "Ben", "Cleo", "Grandma"} < set(party.state.ring) and party.state.spaces == 25


def test_above_eight_people_the_host_offers_pairs():
    party = Party().open(game="imaginiff", players=tuple("ABCDEFGHIJ"))
    party.say("yes")
    assert party.state.seats == ("A and B", "C and D", *"EFGHIJ")
    assert party.state.ring == tuple("ABCDEFGH")


def test_an_unanswered_question_is_asked_twice_and_then_waits_quietly():
    party = Party().open()
    party.wait(120)
    assert party.said.count("Shall we play") == 2
    party.say("bonkers")
    assert party.waiting[0] == "teams"


def test_the_page_can_take_over():
    party = Party().open()
    party.tap("set", "game", "imaginiff")
    party.tap("add_player", "Siobhan", "Shivawn")
    party.tap("add_player", "Ben")
    for refused in [("start",), ("add_player", "ben"), ("set", "seconds", "0"), ("add_player", "x" * 33)]:
        with pytest.raises(VoicehostError):
            party.tap(*refused)
    party.tap("add_player", "Cleo")
    party.tap("start")
    assert party.state.seats == ("Siobhan", "Ben", "Cleo")
    assert "Hello, Shivawn!" in party.rig.voiced


def test_an_unfinished_game_is_offered_at_start_up():
    earlier = bonkers()
    earlier.say("ready", "raven")
    earlier.run_out(2)
    earlier.host.finish()
    party = Party().open()
    party.say("yes")
    assert party.of("resumed") == [{"type": "resumed", "positions": {"Ana": 2, "Ben": 0}}]


def test_serve_waits_for_its_wake_phrase_and_goes_back_to_waiting():
    party = Party()
    party.evening.serve(Draft(Options()))
    party.run().say("let's play")
    assert party.view()["screen"] == "waiting"
    party.say("hey host, let's play bonkers", "just me", "long", "ready")
    assert party.state.positions == {"Red": 0, "Host": 0}
    party.say("hey host quit", "yes")
    assert party.view()["screen"] == "waiting" and not party.host.finished
    party.say("hey host let's play", "no")
    party.run_out(2)
    assert party.view()["screen"] == "waiting"


def test_serve_offers_the_game_that_a_power_cut_ended():
    bonkers().host.finish()
    party = Party()
    party.evening.serve(Draft(Options()))
    party.run().say("yes")
    assert party.waiting == ("ready", "Ana")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Um, my name is Ana.", "Ana"),
        ("J-O-S-E", "Jose"),
        ("kay eye em", "Kim"),
        ("uncle bob", "Uncle Bob"),
        ("who wants another drink then", None),
        ("...", None),
    ],
)
def test_names_in_speech(said, name):
    assert name_in(said) == name


def test_the_track_grows_with_the_length_and_shrinks_with_the_table():
    def spaces(players, length):
        return spaces_for(Options(players=tuple(players), length=length))

    assert spaces("AB", "short") < spaces("AB", "normal") < spaces("AB", "long")
    assert spaces("ABCDEF", "normal") < spaces("AB", "normal")
