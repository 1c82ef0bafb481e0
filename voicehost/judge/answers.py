"""Is this close enough? Lenient about form, strict about being another word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.accepted import ON_THE_CARD, Accepted, Reason, accepted
from voicehost.judge.fillers import filler_places
from voicehost.judge.lexicon import is_ordinary, zipf
from voicehost.judge.slips import slips_between
from voicehost.judge.sounds import Phones, do_rhyme, homophones, sounds_of
from voicehost.judge.spelling import Term, Words, readings, squashed, terms, words_of
from voicehost.judge.verdict import Leniency, Verdict

MOST_CHARACTERS = 2000  # of one blurt or line; thirty seconds of speech is about 500
# The recogniser pays for each spoken form in time and in false hits, so it gets only the likely ones.
MOST_OTHER_FORMS = 2  # beyond those on the card
RAREST_SPOKEN_FORM = 3.0  # Zipf
RARER_THAN_WRITTEN = 1.0  # Zipf below the card's own word at which a form is too unlikely

_RANK = {reason: rank for rank, reason in enumerate(Reason)}
_SOUNDS_LIKE_THE_CARD = (*ON_THE_CARD, Reason.SPELLING, Reason.SOUND)


@dataclass(frozen=True)
class _Match:
    form: Accepted
    reason: Reason
    slips: int = 0


class _Answers:
    """One card's accepted forms, indexed by spelling and by sound."""

    def __init__(self, card: Card, leniency: Leniency) -> None:
        self.card, self.leniency = card, leniency
        self.forms = sorted(accepted(card, leniency), key=lambda form: _RANK[form.reason])
        self.written = [form for form in self.forms if form.reason in ON_THE_CARD]
        self.key = () if card.category is Category.LETTER else words_of(key_word(card))
        self.by_spelling: dict[str, _Match] = {}
        self.by_sound: dict[Phones, _Match] = {}
        for form in self.written:
            self.by_spelling.setdefault(squashed(form.words), _Match(form, form.reason))
        for form in self.forms:
            on_the_card = form.reason in ON_THE_CARD
            for reading in readings(form.words):
                match = _Match(form, Reason.SPELLING if on_the_card else form.reason)
                self.by_spelling.setdefault(squashed(reading), match)
            if on_the_card or leniency is Leniency.GENEROUS:
                for sound in sounds_of(form.words):
                    self.by_sound.setdefault(
                        sound, _Match(form, Reason.SOUND if on_the_card else form.reason)
                    )
        # One more than the longest form, which may come with a word split in two.
        self.longest = 1 + max(
            (len(words) for form in self.forms for words in readings(form.words)), default=0
        )

    def best(self, words: Words, slips: bool = True) -> _Match | None:
        exact = self.by_spelling.get(squashed(words))
        if exact and exact.reason is Reason.WRITTEN:
            return exact
        if words == self.key:
            return None
        found = [exact] if exact else []
        for reading in readings(words):
            if match := self.by_spelling.get(squashed(reading)):
                found.append(_Match(match.form, Reason.SPELLING) if match.reason in ON_THE_CARD else match)
        found += (self.by_sound[sound] for sound in sorted(sounds_of(words)) if sound in self.by_sound)
        if not found and slips and self.leniency is not Leniency.STRICT:
            found += self._slips(words)
        return min(found, key=lambda match: (_RANK[match.reason], match.slips), default=None)

    def _slips(self, words: Words) -> Iterator[_Match]:
        for form in self.written:
            if len(words) == len(form.words):
                differing = [pair for pair in zip(words, form.words, strict=True) if pair[0] != pair[1]]
            else:
                differing = [(words[0], squashed(form.words))] if len(words) == 1 else []
            if len(differing) == 1 and differing[0][0].isalpha() and differing[0][1].isalpha():
                slips = slips_between(*differing[0])
                if slips is not None and not self._is_another_answer(*differing[0]):
                    yield _Match(form, Reason.SLIP, slips)

    def _is_another_answer(self, typed: str, answer: str) -> bool:
        """Whether a word in no dictionary is still a fair try of its own: farmwork, or a made-up rhyme."""
        key = squashed(self.key)
        if self.card.category is Category.RHYME:
            return typed[0] != answer[0] and do_rhyme(typed, key)
        part = re.sub(f"^{re.escape(key)}|{re.escape(key)}$", "", typed, count=1)
        return part != typed and len(part) > 2 and is_ordinary(part)


@lru_cache(maxsize=16)
def _answers(card: Card, leniency: Leniency) -> _Answers:
    return _Answers(card, leniency)


def judge(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> list[Verdict]:
    """The slots that the text hits, in the order said. A word takes at most one slot, the best."""
    answers = _answers(card, leniency)
    said = terms(text[:MOST_CHARACTERS])
    taken: set[int] = set()
    hits: dict[str, tuple[int, Verdict]] = {}

    def preference(span: tuple[range, _Match]) -> tuple[bool, int, int]:
        places, match = span
        return _crosses_a_comma(said, places), -len(places), _RANK[match.reason]

    for places, match in sorted(_matching_spans(said, answers), key=preference):
        if taken.isdisjoint(places):
            taken.update(places)
            heard = " ".join(said[at].text for at in places)
            verdict = Verdict(
                match.form.slot, heard, match.reason.value, match.reason not in _SOUNDS_LIKE_THE_CARD
            )
            hits.setdefault(verdict.slot, (places.start, verdict))
    return [verdict for _, verdict in sorted(hits.values(), key=lambda hit: hit[0])]


def slot_of(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> str | None:
    """The slot that the whole text is a form of. A typing slip is none: whoever wrote this meant it."""
    match = _answers(card, leniency).best(words_of(text), slips=False)
    return match.form.slot if match else None


def _crosses_a_comma(said: list[Term], places: range) -> bool:
    return said[places[0]].clause != said[places[-1]].clause


def _matching_spans(said: list[Term], answers: _Answers) -> Iterator[tuple[range, _Match]]:
    fillers = filler_places(said)
    for start in range(len(said)):
        for end in range(start + 1, min(start + answers.longest, len(said)) + 1):
            places = range(start, end)
            words = tuple(word for at in places for word in said[at].text.split())
            match = answers.best(words)
            if match is None:
                continue
            as_written = words == match.form.words and match.reason in (Reason.WRITTEN, Reason.PHRASE)
            # "I think" is not Eye, and "car, pet" is not Carpet.
            if as_written or not (fillers.issuperset(places) or _crosses_a_comma(said, places)):
                yield places, match


def spoken_forms(card: Card, leniency: Leniency = Leniency.FAIR) -> dict[str, tuple[str, ...]]:
    """For each slot, the few different-sounding things that a person might say, the card's own first."""
    found = {}
    for slot in SLOTS[: len(card.answers)]:
        own = [form for form in _answers(card, leniency).forms if form.slot == slot]
        written = [form.text.lower() for form in own if form.reason is Reason.WRITTEN]
        others = sorted(
            (form for form in own if _is_likely(form, written, card)), key=lambda form: -zipf(form.text)
        )
        texts: list[str] = []
        sounds: set[Phones] = set()
        for form in [form for form in own if form.reason in ON_THE_CARD] + others[:MOST_OTHER_FORMS]:
            if sounds.isdisjoint(sounds_of(form.words)) and _slots(form.text, card, leniency) == [slot]:
                texts.append(form.text[0].upper() + form.text[1:])
                sounds |= sounds_of(form.words)
        found[slot] = tuple(texts)
    return found


def _is_likely(form: Accepted, written: list[str], card: Card) -> bool:
    """Whether people say it often enough to listen for. Rarer forms still count from the transcript."""
    frequency = zipf(form.text)
    if (
        form.reason in ON_THE_CARD
        or len(form.words) > 1
        or frequency < RAREST_SPOKEN_FORM
        or form.text in written
    ):
        return False
    if card.category is Category.ADD_ON and key_word(card).lower() not in form.text:
        return False
    if form.reason is Reason.NICKNAME:
        # Pat(rick) has said which Pat it means.
        return len(written) == 1 or len(form.text) < max(map(len, written))
    if form.reason is Reason.INFLECTION:
        written = [word for word in written if word.endswith("ing") != form.text.endswith("ing")]
    if form.reason is not Reason.PLURAL and form.text.endswith(("ed", "s")):
        return False
    return any(frequency >= zipf(word) - RARER_THAN_WRITTEN for word in written)


def _slots(text: str, card: Card, leniency: Leniency) -> list[str]:
    return [verdict.slot for verdict in judge(text, card, leniency)]


def warm_up() -> None:
    """Load every word list now, so that the first blurt of a game is not the one that waits."""
    judge("7 zzyzx hipo", Card(("Charlie", "Hippo")))
    homophones("sea")
