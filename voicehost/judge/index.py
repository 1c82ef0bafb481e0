"""Finds which of a card's answers some words are a form of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.cards.card import Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.accepted import ON_THE_CARD, Accepted, Reason
from voicehost.judge.lexicon import is_ordinary
from voicehost.judge.phrases import is_a_full_name, without_small_words
from voicehost.judge.slips import slips_between
from voicehost.judge.sounds import Phones, do_rhyme, sounds_of
from voicehost.judge.spelling import Words, readings, squashed, words_of
from voicehost.judge.verdict import Leniency

MOST_WORDS_ADDED = 2

RANK = {reason: rank for rank, reason in enumerate(Reason)}


@dataclass(frozen=True)
class Match:
    form: Accepted
    reason: Reason
    slips: int = 0


class Index:
    """Accepted forms of one card's answers, indexed by spelling and by sound."""

    def __init__(self, forms: list[Accepted], card: Card, leniency: Leniency) -> None:
        self.card, self.leniency = card, leniency
        self.forms = sorted(forms, key=lambda form: RANK[form.reason])
        self.written = [form for form in self.forms if form.reason in ON_THE_CARD]
        self.key = () if card.category is Category.LETTER else words_of(key_word(card))
        self.by_spelling: dict[str, Match] = {}
        self.by_sound: dict[Phones, Match] = {}
        self.by_telling_words: dict[Words, Match] = {}
        for form in self.written:
            self.by_spelling.setdefault(squashed(form.words), Match(form, form.reason))
            if leniency is not Leniency.STRICT and (telling := without_small_words(form.words)):
                self.by_telling_words.setdefault(telling, Match(form, Reason.REWORDED))
        for form in self.forms:
            on_the_card = form.reason in ON_THE_CARD
            for reading in readings(form.words):
                match = Match(form, Reason.SPELLING if on_the_card else form.reason)
                self.by_spelling.setdefault(squashed(reading), match)
            if on_the_card or leniency is Leniency.GENEROUS:
                for sound in sounds_of(form.words):
                    self.by_sound.setdefault(sound, Match(form, Reason.SOUND if on_the_card else form.reason))
        # Beyond the longest form, which may come with a word split in two or with middle names.
        self.longest = MOST_WORDS_ADDED + max(
            (len(words) for form in self.forms for words in readings(form.words)), default=0
        )

    def best(self, words: Words, slips: bool = True) -> Match | None:
        exact = self.by_spelling.get(squashed(words))
        if exact and exact.reason is Reason.WRITTEN:
            return exact
        if words == self.key:
            return None
        found = [exact] if exact else []
        for reading in readings(words):
            if match := self.by_spelling.get(squashed(reading)):
                found.append(Match(match.form, Reason.SPELLING) if match.reason in ON_THE_CARD else match)
        found += (self.by_sound[sound] for sound in sorted(sounds_of(words)) if sound in self.by_sound)
        if not found and len(words) > 1 and self.by_telling_words:
            found += self._reworded(words)
        if not found and slips and self.leniency is not Leniency.STRICT:
            found += self._slips(words)
        return min(found, key=lambda match: (RANK[match.reason], match.slips), default=None)

    def _reworded(self, words: Words) -> Iterator[Match]:
        if match := self.by_telling_words.get(without_small_words(words)):
            yield match
        elif (match := self.by_telling_words.get((words[0], words[-1]))) and len(match.form.words) == 2:
            added = words[1:-1]
            if is_a_full_name(words) and not any((word in self.by_spelling) for word in added):
                yield match

    def _slips(self, words: Words) -> Iterator[Match]:
        for form in self.written:
            if len(words) not in (1, len(form.words)):
                continue
            if len(words) == len(form.words):
                differing = [pair for pair in zip(words, form.words, strict=True) if pair[0] != pair[1]]
            else:
                differing = [(words[0], squashed(form.words))]
            if len(differing) == 1 and differing[0][0].isalpha() and differing[0][1].isalpha():
                slips = slips_between(*differing[0])
                if slips is not None and not self._is_another_answer(*differing[0]):
                    yield Match(form, Reason.SLIP, slips)

    def _is_another_answer(self, typed: str, answer: str) -> bool:
        """Whether a word in no dictionary is still a fair try of its own: farmwork, or a made-up rhyme."""
        key = squashed(self.key)
        if self.card.category is Category.RHYME:
            return typed[0] != answer[0] and do_rhyme(typed, key)
        part = re.sub(f"^{re.escape(key)}|{re.escape(key)}$", "", typed, count=1)
        return part != typed and len(part) > 2 and is_ordinary(part)
