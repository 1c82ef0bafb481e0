"""Whatever is said or tapped, at whatever moment, the host goes on and its save tells the same story."""

import contextlib
import random

import pytest

from tests.support.party import BIRDS, FRUITS, WEATHER, Party
from voicehost.errors import VoicehostError
from voicehost.hearing.window import Relistened
from voicehost.host.game import GameTalk
from voicehost.host.kits import KITS
from voicehost.host.rig import Fault, Trouble
from voicehost.saves.journal import read_save, save_paths
from voicehost.saves.match import Match

ARGUMENTS = [*"ABCD1234", "Ana", "Ben", "Cleo", "", "true", "-1", "7", "letter", "nonsense"]


def something_happens(party, dice):
    host, window = party.host, party.rig.window
    kind = dice.choices(
        ["phrase", "command", "answer", "tap", "time", "lag", "fault"], [8, 3, 4, 4, 4, 2, 1]
    )[0]
    if kind == "phrase" and window.phrases:
        party.say(dice.choice(window.phrases).text)
    elif kind == "command":
        party.say(f"hey host {dice.choice([c for c in window.commands if 'quit' not in c.meaning]).text}")
    elif kind == "answer":
        party.say(dice.choice([*BIRDS.answers, *FRUITS.answers, "our answer is pear", "hey host resume"]))
    elif kind == "tap":
        verb = dice.choice([*host.conversation.handlers(), *host.asking.current.step.handlers, "say"])
        with contextlib.suppress(VoicehostError):
            arguments = dice.choices(ARGUMENTS, k=dice.choice([0, 1, 1, 2, 4]))
            party.tap(verb, *arguments, seat=dice.choice([None, None, "Ana", "Cleo"]))
    elif kind == "time":
        party.now += dice.choice([1, 20])
        party.run_out()
    elif kind == "lag":
        dice.choice([party.keep_talking, party.keep_deciding, *[party.catch_up] * 4])()
    elif kind == "fault":
        party.report(Fault(dice.choice(list(Trouble)), active=dice.random() < 0.2))
        party.report(Fault(Trouble.NO_DEVICE, active=False))
    if party.rig.appeals and dice.random() < 0.5:
        party.report(Relistened(party.rig.appeals.pop(0).slot, dice.random() < 0.5, (0.0, 1.0)))
    party.view(seat="Ana")


def plays_on(party):
    """Whether a table that now behaves gets another round scored."""
    for trouble in Trouble:
        party.report(Fault(trouble, active=False))
    party.catch_up()
    scored = len(party.of("round_scored"))
    for _ in range(60):
        if len(party.of("round_scored")) > scored or party.state.winner:
            return True
        if party.rig.appeals:
            party.report(Relistened(party.rig.appeals.pop(0).slot, False, None))
        elif choices := party.view()["asking"]["choices"]:
            party.tap(*choices[0]["tap"])
        else:
            party.run_out()
    return False


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("game", "cards"), [("bonkers", (BIRDS, FRUITS)), ("imaginiff", (WEATHER,))])
def test_nothing_breaks_the_host(game, cards, seed):
    dice = random.Random(seed)
    options = {"printed": seed % 4 == 3, "teams": seed % 3 == 1, "reader": dice.choice(["host", "player"])}
    party = Party().start(game, "Ana,Ben,Cleo", cards, spaces=12, seed=seed, **options)
    talk = party.host.conversation
    for _ in range(400):
        if party.host.conversation is not talk or not isinstance(talk, GameTalk) or talk.state.winner:
            break
        something_happens(party, dice)
    assert Match.replayed(KITS[game].rules, read_save(save_paths()[0])).state == talk.state
    if party.host.conversation is talk and not talk.state.winner:
        assert plays_on(party), f"stuck at {party.host.asking.current.step.key}"
