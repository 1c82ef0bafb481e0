"""The expected texts and their rivals: the card says what the wrong answers will be like."""

import re
from functools import lru_cache

from voicehost.cards.card import Category
from voicehost.hearing.engine import Expected
from voicehost.hearing.whisper.respelling import by_ear
from voicehost.hearing.whisper.search import letters_of
from voicehost.judge.answers import other_answers
from voicehost.judge.lexicon import is_word, zipf
from voicehost.judge.sounds import Phones, rhymes, sounds_of

# In log chance: how much less likely than a free branch a text may be and still be followed.
ANSWER_HEAD_START, PHRASE_HEAD_START, RIVAL_HEAD_START = 8.0, 6.0, 4.5
MOST_RHYMES, MOST_GOOD = 150, 100
UNFAMILIAR = 3.4  # Zipf frequency below which a text is also followed as it sounds


@lru_cache(maxsize=4096)
def _sounds(text: str) -> frozenset[Phones]:
    """In many accents cheetah is "cheater", and Whisper writes the commoner."""
    return frozenset(
        (*phones[:-1], "AH") if len(phones) > 2 and phones[-1] == "ER" else phones
        for phones in sounds_of(tuple(text.split()))
    )


class Field:
    def __init__(self, expected: Expected) -> None:
        card = expected.card
        category, key = (card.category, card.key) if card else (None, "")
        self.answers = frozenset(expected.answers)
        self.wake = frozenset(expected.wake)
        self.phrases = frozenset(expected.phrases) - self.wake - self.answers
        self.texts = [
            text for text in dict.fromkeys((*expected.answers, *expected.phrases)) if letters_of(text)
        ]
        self.alike = {text: group for group in expected.alike for text in group}
        # Whisper cannot write what it has never read, so it is told of the answers in no dictionary.
        strange = (text for text in expected.answers if not all(map(is_word, re.findall("[a-z]+", text))))
        self.primed = (*expected.offered, *strange)
        self.initial = letters_of(key) if category is Category.LETTER else ""
        # People repeat the key word as they think.
        self.key = "" if self.initial else letters_of(key)
        is_rhyme = category is Category.RHYME and letters_of(key)
        self.rhymes = (letters_of(key), *rhymes(key)[:MOST_RHYMES]) if is_rhyme else ()
        rare = [text for text in self.texts if zipf(text) < UNFAMILIAR]
        respelt = {
            spelling: text
            for text in rare
            for spelling in sorted(by_ear(text))
            if zipf(spelling) < UNFAMILIAR
        }
        self._spellings = respelt | {text: text for text in self.texts}
        taken = {sound for text in self.texts for sound in _sounds(text)}
        # The card's right answers that are no Bullseye.
        self.good = tuple(
            text
            for text in (other_answers(card)[:MOST_GOOD] if card else ())
            if letters_of(text) and taken.isdisjoint(_sounds(text))
        )
        self._spaced = {letters_of(text): text for text in self.good} | {
            letters_of(spelling): text for spelling, text in self._spellings.items()
        }
        self._rhyme_sounds = {sound for rhyme in self.rhymes for sound in _sounds(rhyme)}
        self._by_sound: dict[Phones, list[str]] = {}
        for text in (*self.texts, *self.good):
            for sound in self.sounds(letters_of(text)):
                self._by_sound.setdefault(sound, []).append(text)

    def head_starts(self) -> dict[str, float]:
        return dict.fromkeys((*self.rhymes, *self.good), RIVAL_HEAD_START) | {
            spelling: ANSWER_HEAD_START if text in (*self.answers, *self.primed) else PHRASE_HEAD_START
            for spelling, text in self._spellings.items()
        }

    def sounds(self, letters: str) -> frozenset[Phones]:
        return _sounds(self._spaced.get(letters, letters))

    def sounding_like(self, letters: str) -> list[str]:
        return [text for sound in self.sounds(letters) for text in self._by_sound.get(sound, ())]

    def is_primed(self, letters: str) -> bool:
        return any(text in self.primed for text in self.sounding_like(letters))

    def goes_on(self, letters: str) -> bool:
        """Whether these letters are the first words of a longer text."""
        return any(
            letters == letters_of(text[:at])
            for text in self.texts
            for at, mark in enumerate(text)
            if mark == " "
        )

    def fits(self, letters: str) -> bool:
        """Whether a player might well offer this word."""
        if letters in self._spaced:
            return True
        if self.rhymes:
            return not self._rhyme_sounds.isdisjoint(_sounds(letters))
        return letters.startswith(self.initial) and all(map(is_word, letters.split()))
