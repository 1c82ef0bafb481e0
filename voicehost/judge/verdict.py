"""What the judge decides, and how kindly."""

from dataclasses import dataclass
from enum import StrEnum


class Leniency(StrEnum):
    STRICT = "strict"
    FAIR = "fair"
    GENEROUS = "generous"


@dataclass(frozen=True)
class Verdict:
    slot: str
    heard: str  # the words that took the slot
    reason: str  # short and fit to show: "as written", "nickname", "sounds the same"
    lenient: bool = False  # it sounds unlike the card's answer, so the host names that answer


@dataclass(frozen=True)
class Good:
    """A right answer that is no Bullseye."""

    heard: str  # the words that were said
    answer: str  # fit to show, and the same however it was said
