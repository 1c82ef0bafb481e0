import pytest

from tests.support.party import bonkers, imaginiff
from voicehost.cards.card import Card, Category
from voicehost.errors import VoicehostError

HINT = "hey host give me a hint"


def on_the_clock(*arguments, **options):
    party = bonkers(*arguments, **options)
    party.say("ready")
    return party


def hinted(party):
    return [(event["player"], event["slot"]) for event in party.of("hint")]


def test_a_hint_is_for_the_easiest_answer_then_stronger_then_for_the_next():
    party = on_the_clock()
    party.say(HINT, HINT, HINT)
    assert hinted(party) == [("Ana", "A"), ("Ana", "A"), ("Ana", "B")]
    first, second, _ = (hint["text"] for hint in party.view()["board"]["hints"])
    assert "R, O." in first
    assert "R, O, B." in second
    assert first in party.said
    assert "robin" not in party.said.lower()


def test_the_clock_runs_on_and_an_answer_over_the_hint_counts():
    party = on_the_clock()
    party.keep_talking()
    party.say(HINT, "robin")
    assert party.state.round.winners("A") == ("Ana",)
    assert party.view()["clock"]["running"]
    assert party.view()["board"]["hints"] == []


def test_a_bullseye_that_is_won_gets_no_hint():
    party = on_the_clock()
    party.say("robin", HINT)
    assert hinted(party) == [("Ana", "B")]


def test_a_junior_who_is_stuck_is_helped_unasked_and_a_grown_up_is_not():
    party = on_the_clock(juniors=("Ana",))
    party.wait(9)
    party.say("raven")
    party.wait(9)
    assert not hinted(party)
    party.wait(2)
    assert hinted(party) == [("Ana", "A")]
    party.run_out(2)
    party.say("ready")
    party.wait(29)
    assert party.waiting == ("answers", "Ben")
    assert len(hinted(party)) == 1


def test_a_pause_is_not_being_stuck_and_hides_the_hints():
    party = on_the_clock(juniors=("Ana",))
    party.say(HINT, "hey host pause")
    party.wait(12)
    assert party.view()["board"]["hints"] == []
    party.say("hey host resume")
    party.wait(2)
    assert len(hinted(party)) == len(party.view()["board"]["hints"]) == 1


def test_a_bystander_gets_two_hints_and_keeps_the_guess():
    party = on_the_clock()
    party.run_out()
    party.say(HINT, HINT, HINT)
    assert hinted(party) == [("Ben", "A")] * 2
    assert party.waiting == ("guess", "Ben")
    assert not party.view()["board"]["can_hint"]


def test_only_the_phone_whose_turn_it_is_may_ask():
    party = on_the_clock()
    with pytest.raises(VoicehostError):
        party.tap("hint", seat="Ben")
    party.tap("hint", "D", seat="Ana")
    assert hinted(party) == [("Ana", "D")]


def test_there_is_none_before_the_question_for_a_printed_card_or_in_imaginiff():
    early, printed, voting = bonkers(), bonkers(printed=True), imaginiff()
    printed.say("letter perfect", "go")
    for party, why in ((early, "heard the question"), (printed, "can't see"), (voting, "no right answer")):
        party.say(HINT)
        assert why in party.said
        assert not hinted(party)


def test_the_hosts_own_lead_in_is_dropped_where_it_is_an_answer():
    card = Card(("Print", "Hint", "Tint", "Sprint"), Category.RHYME, "MINT", chips=(1, 2, 3, 4))
    party = on_the_clock(cards=(card,), juniors=("Ana",))
    party.wait(11)
    assert hinted(party)
    assert "hint" not in party.said.lower()


def test_when_the_clues_run_out_the_last_is_said_again():
    party = on_the_clock()
    party.say("robin", "raven", "rooster", HINT, HINT, HINT)
    assert len(hinted(party)) == 2
    assert party.host.caption == party.view()["board"]["hints"][-1]["text"]
