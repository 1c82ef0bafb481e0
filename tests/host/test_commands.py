import pytest

from tests.support.party import BIRDS, FRUITS, bonkers
from voicehost.hearing.window import Relistened
from voicehost.host.rig import Fault, Trouble


def after_the_reveal(guess="pass", **options):
    party = bonkers(**options)
    party.say("ready", "robin")
    party.run_out()
    party.say(guess)
    party.wait(2)
    return party


def test_a_bare_command_on_the_clock_is_just_a_wrong_answer():
    party = bonkers()
    party.say("ready", "pause", "quit", "skip")
    assert party.view()["clock"]["running"]


def test_a_short_pause_keeps_the_card_and_the_time_but_hides_the_question():
    party = bonkers()
    party.say("ready", "robin")
    party.wait(10)
    party.say("hey host, pause")
    left = party.view()["clock"]["left"]
    party.say("raven")
    party.wait(8)
    assert party.view()["board"]["round"]["question"] is None
    party.say("hey host, resume")
    assert party.view()["clock"] == {"seconds": 30, "left": left, "running": True}
    assert len(party.of("bullseye")) == len(party.of("clock_started")) == 1


def test_a_long_pause_goes_on_with_a_fresh_card():
    party = bonkers(cards=[BIRDS, FRUITS])
    first = party.state.round.card
    party.say("ready", first.answers[0], "hey host pause")
    party.wait(60)
    party.say("hey host resume")
    assert party.waiting == ("ready", "Ana")
    assert party.state.round.card != first and not party.state.round.awards


def test_silence_is_asked_again_once_and_then_pauses_until_someone_is_back():
    party = bonkers()
    party.run_out()
    assert party.waiting == ("ready", "Ana")
    party.run_out()
    assert party.view()["paused"]
    party.say("we're ready")
    assert party.waiting == ("answers", "Ana")


def test_score_repeat_and_volume():
    party = after_the_reveal()
    party.say("hey host what's the score")
    assert party.said.endswith("Ana 1 and Ben 0. First to 50 wins.")
    party.say("hey host louder", "ready", "hey host repeat")
    assert party.rig.volume > 1
    assert party.rig.voiced[-1] == party.rig.voiced[-2] and "Birds" in party.rig.voiced[-1]


def test_a_second_skip_is_refused_aloud():
    party = bonkers(cards=[BIRDS, FRUITS])
    party.say("hey host skip card", "hey host skip card")
    assert party.state.deals == 2 and "one skip" in party.said


@pytest.mark.parametrize(("reply", "position"), [("yes", 0), ("no", 1)])
def test_undo_asks_first(reply, position):
    party = after_the_reveal()
    party.say("hey host undo", reply)
    assert party.state.positions["Ana"] == position
    assert len(party.of("round_corrected")) == 1 - position


def test_quit_asks_first_and_silence_is_no():
    party = bonkers()
    party.say("hey host quit")
    party.run_out()
    assert not party.host.finished
    party.say("hey host quit", "yes")
    assert party.host.finished and party.said.endswith("Your game is saved. Goodbye!")


def test_an_upheld_appeal_scores_again_and_the_bystander_keeps_their_stack():
    party = after_the_reveal(guess="raven")
    party.say("hey host, I said raven")
    appeal = party.rig.appeals[0]
    assert (appeal.slot, appeal.card) == ("B", BIRDS) and appeal.start < 1.0 < appeal.end
    party.report(Relistened("B", True, (1.0, 1.5)))
    assert party.of("round_corrected")[0]["positions"] == {"Ana": 3, "Ben": 2}
    assert party.waiting == ("ready", "Ben")


@pytest.mark.parametrize(("ruling", "position"), [("yes", 3), ("no", 1)])
def test_a_doubtful_appeal_is_played_back_for_the_table_to_rule(ruling, position):
    party = after_the_reveal()
    party.say("hey host I said ravens")
    party.report(Relistened("B", False, (1.0, 1.5)))
    assert "playing the moment back" in party.said
    party.say(ruling)
    assert party.state.positions["Ana"] == position


def test_a_bystander_can_appeal_a_misheard_guess():
    party = after_the_reveal(guess="ribbon")
    party.say("hey host I said raven")
    party.report(Relistened("B", False, None))
    party.report(Relistened("B", True, (3.0, 3.5)))
    assert party.state.positions == {"Ana": 1, "Ben": 2}


def test_the_table_gives_and_takes_by_voice_or_by_key():
    party = after_the_reveal()
    party.say("hey host give rooster to Ben", "hey host take back robin")
    party.tap("toggle", "D")
    assert party.state.positions == {"Ana": 4, "Ben": 3}
    assert len(party.of("round_corrected")) == 3


def test_an_overrule_can_stop_a_win():
    party = after_the_reveal(spaces=1)
    party.tap("toggle", "A")
    party.wait(6)
    assert not party.of("game_over") and party.waiting == ("ready", "Ben")


def test_a_call_just_before_the_fanfare_holds_it_for_the_rest_of_the_appeal():
    party = after_the_reveal(spaces=1)
    last_call = party.rig.window
    party.keep_deciding()
    party.wait(5)
    party.say("hey host", window=last_call)
    party.catch_up()
    assert not party.of("game_over")


def test_seats_and_the_reader_change_between_rounds():
    party = after_the_reveal(players="Ana,Ben")
    party.say("hey host add a player", "I'm Dave", "hey host Ana is leaving", "yes", "hey host we'll read")
    assert (party.state.seats, party.state.round.reader) == (("Ben", "Dave"), "Dave")


def test_a_name_can_be_taught_by_saying_it():
    party = bonkers("Siobhan,Ben")
    party.say("hey host fix a name", "one", "Shivawn")
    assert "Siobhan. Thank you!" in party.said and "Shivawn. Thank you!" in party.rig.voiced


@pytest.mark.parametrize("trouble", [Trouble.NO_DEVICE, Trouble.LOADING])
def test_the_clock_waits_out_a_fault_and_goes_on_by_itself(trouble):
    party = bonkers()
    party.say("ready")
    party.wait(25)
    party.report(Fault(trouble))
    party.wait(10)
    party.report(Fault(trouble, active=False))
    party.say("raven")
    assert party.of("bullseye") and not party.of("time_up")
    party.wait(5)
    assert party.of("time_up")


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (Trouble.SILENT_MICROPHONE, "muted"),
        (Trouble.CLIPPING, "too loud"),
    ],
)
def test_trouble_is_said_aloud(trouble, words):
    party = bonkers()
    party.report(Fault(trouble))
    assert words in party.said


def test_lighter_hearing_is_announced_between_rounds_and_not_on_the_clock():
    party = bonkers()
    party.say("ready")
    party.report(Fault(Trouble.LIGHTER_HEARING))
    party.run_out()
    assert "lighter" not in party.said
    party.run_out()
    assert party.said.count("lighter") == 1
