"""What the demo's players say. They peek at the game to decide, but reach the host only by voice."""

import random
from collections.abc import Iterator

from voicehost.cards.card import CATEGORY_TITLES, SLOTS, Category
from voicehost.cards.notation import forms
from voicehost.demo.cards import near_misses
from voicehost.games.imaginiff.state import CHALLENGE_SPACE, OPTIONS
from voicehost.host.bonkers.talk import BonkersTalk
from voicehost.host.conversation import Conversation
from voicehost.host.grammar import NUMBER_WORDS
from voicehost.host.imaginiff.talk import ImaginiffTalk

KNOWS_BY_CHIPS = {1: 0.85, 2: 0.7, 3: 0.5, 4: 0.35}
BYSTANDER_KNOWS, BYSTANDER_PASSES = 0.4, 0.25
NEAR_MISSES = 4
TAKES_CHALLENGE, PLAYS_BONUS, FOLLOWS_THE_CROWD = 0.7, 0.8, 0.55

Remark = tuple[float, str]  # seconds from now, and the words

_PLAIN_REPLIES = {
    "ready": "Ready!",
    "resume": "Hey host, resume.",
    "rematch": "No thanks.",
    "confirmation": "No.",
}


class Players:
    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    def reply(self, talk: Conversation, asked_for: str) -> list[Remark]:
        if asked_for in _PLAIN_REPLIES:
            return [(0.6, _PLAIN_REPLIES[asked_for])]
        if isinstance(talk, BonkersTalk):
            return list(self._in_bonkers(talk, asked_for))
        if isinstance(talk, ImaginiffTalk):
            return [(0.6, words) for words in self._in_imaginiff(talk, asked_for)]
        choices = talk.step().choices  # any other game is played by its buttons' words
        return [(0.6, f"{self._dice.choice(choices).label}." if choices else "Yes.")]

    def _in_bonkers(self, talk: BonkersTalk, asked_for: str) -> Iterator[Remark]:
        dice, current = self._dice, talk.state.round
        if not current.card:
            yield 0.7, CATEGORY_TITLES[dice.choice(list(Category))].rstrip("?") + "."
            return
        answers = {slot: forms(answer)[0] for slot, answer in zip(SLOTS, current.card.answers, strict=True)}
        wrong = dice.sample(near_misses(current.card), NEAR_MISSES)
        if asked_for == "answers":
            blurts = [answers[slot] for slot in SLOTS if dice.random() < KNOWS_BY_CHIPS[current.stack(slot)]]
            blurts += wrong[1:]
            dice.shuffle(blurts)
            spacing = (talk.options.seconds - 2) / max(len(blurts), 1)
            yield from ((0.8 + at * spacing, f"{words}!") for at, words in enumerate(blurts))
        elif dice.random() < BYSTANDER_KNOWS:
            yield 1.2, f"{answers[dice.choice(current.open_slots)]}."
        else:
            yield 1.2, f"{wrong[0]}." if dice.random() > BYSTANDER_PASSES else "Pass."

    def _in_imaginiff(self, talk: ImaginiffTalk, asked_for: str) -> Iterator[str]:
        dice, state = self._dice, talk.state
        if asked_for == "direction":
            names = [state.ring[space] for space in state.landings.values() if space != CHALLENGE_SPACE]
            dares = CHALLENGE_SPACE in state.landings.values() and dice.random() < TAKES_CHALLENGE
            yield "Challenge!" if dares else f"{dice.choice(names)}."
        elif asked_for == "partner":
            yield f"{dice.choice([seat for seat in state.seats if seat != state.round.roller])}."
        elif asked_for == "bonus":
            yield "Yes!" if dice.random() < PLAYS_BONUS else "No."
        elif asked_for == "vote":
            crowd = talk.dice("crowd", state.draws).choice(OPTIONS)
            option = crowd if dice.random() < FOLLOWS_THE_CROWD else dice.choice(OPTIONS)
            yield dice.choice(("{}.", "Number {}.")).format(NUMBER_WORDS[option]).capitalize()
