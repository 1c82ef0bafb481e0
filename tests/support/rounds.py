"""Whole rounds, for tests of what happens over a game."""

from tests.support.party import Party
from voicehost.games.imaginiff.state import Phase
from voicehost.host.saved_games import _saved_games


def worth(party, chips):
    current = party.state.round
    return current.card.answers[current.chips.index(chips)]


def bonkers_round(party, *hits, guesses=()):
    """Hits and guesses are given by their chips, since stacks follow the table's form. The rest pass."""
    guesses = [worth(party, chips) if chips else "pass" for chips in guesses]
    party.say("ready", *(worth(party, chips) for chips in hits))
    if party.waiting[0] == "answers":
        party.run_out()
    while party.waiting[0] == "guess":
        party.say(guesses.pop(0) if guesses else "pass")
        party.wait(2)


def imaginiff_round(party, **votes):
    scored = len(party.of("round_scored"))
    while len(party.of("round_scored")) == scored:
        state = party.state
        if state.phase is Phase.VOTE and state.owing:
            party.tap("secret_vote", state.owing[0], str(votes[state.owing[0]]), seat=state.owing[0])
        elif choices := party.host.asking.current.step.choices:
            party.tap(*choices[-1].meaning.split("\t"))
        else:
            party.run_out()


def resumed(party):
    party.host.finish()
    later = Party()
    later.evening.resume(next(_saved_games()))
    return later.run()
