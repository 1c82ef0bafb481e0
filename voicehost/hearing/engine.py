"""The one question put to a recogniser: given this sound, which of these was said, if any?

The listener cuts the blurts, guards against the host's echo and applies the judge. An engine only
reports words. Sound is 16 kHz mono float32, and times are seconds from the utterance's first sample.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicehost.cards.card import Card
from voicehost.saves.settings import Settings

RATE = 16_000
COUNTS = 0.5  # the chance from which a spot counts
Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Expected:
    """What would count if it were said. Texts are lower-case words with single spaces between."""

    answers: tuple[str, ...] = ()  # every spoken form of the card's answers
    phrases: tuple[str, ...] = ()  # bare phrases, wake phrases and commands; one may follow another
    card: Card | None = None  # its category and key say what the wrong answers will be like
    careful: bool = False  # an appeal: take whatever time it needs
    alike: tuple[tuple[str, ...], ...] = ()  # texts that mean the same, the likeliest first
    wake: tuple[str, ...] = ()  # among the phrases
    commands: tuple[str, ...] = ()  # among the phrases, and of no use unless a wake phrase is there too
    offered: tuple[str, ...] = ()  # among the phrases: a short blurt is most likely one of these
    sentences: bool = False  # a reply may be any sentence, as it may after a wake phrase
    context: tuple[str, ...] = ()  # as in `Window`


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    end: float
    chance: float = 1.0


@dataclass(frozen=True)
class Spot:
    """A place where an expected text may have been said."""

    text: str  # exactly as in `Expected`
    start: float
    end: float
    chance: float  # from 0 to 1. An appeal or a repeat makes use of less than `COUNTS`

    def holds(self, other: "Spot") -> bool:
        """Whether its text has the other's words, and more."""
        return self.text != other.text and f" {other.text} " in f" {self.text} "

    def covers(self, word: Word) -> bool:
        return self.start <= (word.start + word.end) / 2 <= self.end

    @property
    def odds(self) -> float:
        return self.chance / (1 + 1e-6 - self.chance)


@dataclass(frozen=True)
class Reading:
    """Only spots score, so an engine also spots the expected texts that are plain in its words."""

    words: tuple[Word, ...] = ()  # free of any answer in a prompt or grammar; none for mere noise
    spots: tuple[Spot, ...] = ()
    final: bool = True  # False when a slower reading of the same sound follows
    unfinished: bool = False  # it ends on the first words of an expected text
    sentence: str = ""  # the same sound written down as talk, where that is likely to be truer than `words`
    clarity: float = 1.0  # the chance of that sentence's most doubtful word


class Utterance(Protocol):
    """One blurt of at most 5 s. It may be dropped unfinished, as when it proves to be a clatter."""

    def feed(self, samples: Samples) -> None:
        """Take the next stretch of sound, as it arrives."""

    def finish(self) -> Iterator[Reading]:
        """Yield a reading, and on demand more until one is final. The next utterance may begin meanwhile."""


class Engine(Protocol):
    def begin(self, expected: Expected) -> Utterance:
        """Start on a blurt. `expected` seldom changes, and can key a cache."""

    def lighten(self) -> bool:
        """Drop to a cheaper way of listening, or return False if there is none."""

    def strengthen(self, settings: Settings) -> None:
        """Take up the models that these settings need and that have arrived since it was opened."""
