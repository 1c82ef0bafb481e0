"""Whole evenings in which people say the example sentences at random, whatever was asked."""

import random
import re

import pytest

from tests.support.party import Party, bonkers
from voicehost.errors import VoicehostError
from voicehost.resources import GRAMMARS

FILLS = ("Ana", "Ben", "Sam", "three", "bonkers", "raven", "rhyme time", "21", "Zoë")


def pools():
    text = "\n".join(path.read_text("utf-8") for path in sorted((GRAMMARS / "examples").glob("*.txt")))
    return [
        [line for line in pool.splitlines() if line] for pool in re.split(r"^\[\w+\]$", text, flags=re.M)[1:]
    ]


def sentence(chance, every):
    line = chance.choice(chance.choice(every))
    line = re.sub(r"\((.*?)\)", lambda ways: chance.choice(ways[1].split("|")), line)
    line = re.sub(r"\{\w+\}", lambda _: chance.choice(FILLS), line)
    return f"hey host {line}" if chance.random() < 0.3 else line


def chatter(party, chance, turns):
    every = pools()
    for _ in range(turns):
        if party.host.finished:
            return
        words = sentence(chance, every)
        try:
            chance.choice([party.say, lambda words: party.tap("say", words)])(words)
        except VoicehostError as refusal:
            assert "\n" not in str(refusal), words
        if chance.random() < 0.2:
            party.run_out()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["bonkers", "imaginiff"])
def test_nothing_that_is_said_stops_an_evening(game, seed):
    chance = random.Random(f"{game} {seed}")
    party = Party().start(game, "Ana,Ben,Cleo", seed=seed, spaces=6)
    chatter(party, chance, 60)
    again = Party().open()
    chatter(again, chance, 25)
    assert not re.search(r"[{}]|\bNone\b", party.said + again.said)


def test_the_last_table_can_be_amended_by_a_name_with_an_apostrophe():
    first = bonkers("Ana,Ben,Cleo")
    first.say("ready", "raven", "hey host we have to go", "yes")
    party = Party().open()
    party.say("yeah but Ben's not here", "yes")
    assert party.state.seats == ("Ana", "Cleo")


def test_a_pack_is_asked_for_in_the_singular():
    party = Party().start("bonkers", "Ana,Ben")
    party.say("hey host can we have animal questions")
    assert party.host.conversation.options.packs == ("animals",)
