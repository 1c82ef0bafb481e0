"""What a question offers, and what is made of the reply."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from voicehost.cards.card import Card
from voicehost.judge.verdict import Leniency

Ways = Mapping[str, Iterable[str]]  # something that may be named -> the ways to say it
Meaning = tuple[str, ...]  # a verb and its arguments


@dataclass(frozen=True)
class Offer:
    situation: str
    player: str | None = None  # who was asked, and so who "I" is
    people: Ways = field(default_factory=dict)
    choices: Ways = field(default_factory=dict)  # in the order that they were read out
    voters: tuple[str, ...] = ()  # whose votes are wanted, in seat order
    card: Card | None = None
    leniency: Leniency = Leniency.FAIR
    amid_talk: bool = False  # people have just been talking to each other
    deliberate: bool = False  # it was sent from a phone or the page, so it is no table talk


@dataclass(frozen=True)
class Sense:
    meaning: Meaning = ()  # empty for table talk
    chance: float = 1.0
    sure: bool = True  # enough to act on, given what a mistake would cost
    rival: Meaning = ()  # what else it may have been, where it is not sure

    @property
    def verb(self) -> str:
        return self.meaning[0] if self.meaning else ""


LOST = ("lost",)  # a reply to the question that does not settle it: "not the rhyming one"
