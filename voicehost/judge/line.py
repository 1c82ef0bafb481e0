"""Shares out the words of one line among a card's Bullseyes and its other right answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from voicehost.cards.card import Card, Category
from voicehost.cards.notation import forms
from voicehost.judge.accepted import ON_THE_CARD, Reason, accepted, accepted_for, keeps_rule
from voicehost.judge.fillers import filler_places
from voicehost.judge.index import RANK, Index, Match
from voicehost.judge.lexicon import plurals, zipf
from voicehost.judge.phrases import LONGEST_NAME, name_of_a_thing
from voicehost.judge.rule import right_by_rule
from voicehost.judge.spelling import Words, terms, words_of
from voicehost.judge.verdict import Good, Leniency, Verdict

CHATTER = 5.6  # Zipf; so common a word is a good answer only when it is said alone: "right", "time"

_SOUNDS_LIKE_THE_CARD = (*ON_THE_CARD, Reason.SPELLING, Reason.SOUND)
_HESITATIONS = frozenset("um umm uh er erm hmm ah oh ooh okay ok maybe no wait".split())


@lru_cache(maxsize=16)
def bullseyes_of(card: Card, leniency: Leniency) -> Index:
    return Index(accepted(card, leniency), card, leniency)


@lru_cache(maxsize=16)
def _others_of(card: Card) -> Index:
    """Nothing is won by these, so every seat has them judged alike."""
    named = ((forms(answer)[0], answer) for answer in card.also if forms(answer))
    return Index(accepted_for(named, card, Leniency.FAIR), card, Leniency.FAIR)


def beats_a_good_answer(match: Match) -> bool:
    """A card that lists a synonym or a near spelling apart has said that it is another answer."""
    return RANK[match.reason] <= RANK[Reason.REGIONAL]


@dataclass(frozen=True)
class _Span:
    places: range
    match: Match
    is_bullseye: bool


class Line:
    def __init__(self, text: str, card: Card, leniency: Leniency, wants_good: bool = False) -> None:
        self._card, self._said = card, terms(text)
        self._fillers = filler_places(self._said)
        self._bullseyes = bullseyes_of(card, leniency)
        self._found = list(self._spans(self._bullseyes, is_bullseye=True))
        if card.also and (wants_good or self._may_be_contested()):
            self._found += self._spans(_others_of(card), is_bullseye=False)
        self._taken: set[int] = set()
        chosen = []
        for span in sorted(self._found, key=self._preference):
            if self._taken.isdisjoint(span.places):
                self._taken.update(span.places)
                chosen.append(span)
        self._chosen = [span for span in chosen if not self._is_in_another_name(span)]

    def verdicts(self) -> list[Verdict]:
        best: dict[str, _Span] = {}
        for span in self._chosen:
            if span.is_bullseye:
                best.setdefault(span.match.form.slot, span)
        return [
            Verdict(
                slot,
                " ".join(self._words(span.places)),
                span.match.reason.value,
                span.match.reason not in _SOUNDS_LIKE_THE_CARD,
            )
            for slot, span in sorted(best.items(), key=lambda hit: hit[1].places.start)
        ]

    def good(self) -> list[Good]:
        found = [(span.places, span.match.form.slot) for span in self._chosen if not span.is_bullseye]
        first: dict[str, Good] = {}
        for places, answer in sorted([*found, *self._by_rule()], key=lambda each: each[0].start):
            if not self._is_chatter(places):
                first.setdefault(answer.lower(), Good(" ".join(self._words(places)), answer))
        return list(first.values())

    def swallowed(self) -> set[str]:
        """Slots that were said as they are written, but only within a longer name."""
        inside = {
            span.match.form.slot
            for span in self._found
            if span.is_bullseye
            and span.match.reason in ON_THE_CARD
            and not any(other.is_bullseye and span.places.start in other.places for other in self._chosen)
        }
        return inside - {verdict.slot for verdict in self.verdicts()}

    def _may_be_contested(self) -> bool:
        """Whether a good answer could take words from a Bullseye. Most of the work is in finding those."""
        return bool(self._found) and not any(
            span.match.reason is Reason.WRITTEN
            and len(span.places) == len(self._said)
            and not self._crosses_a_comma(span.places)
            for span in self._found
        )

    def _words(self, places: range) -> Words:
        return tuple(word for at in places for word in self._said[at].text.split())

    def _crosses_a_comma(self, places: range) -> bool:
        return self._said[places[0]].clause != self._said[places[-1]].clause

    def _runs(self, longest: int) -> Iterator[range]:
        for start in range(len(self._said)):
            for end in range(min(start + longest, len(self._said)), start, -1):
                yield range(start, end)

    def _spans(self, index: Index, is_bullseye: bool) -> Iterator[_Span]:
        for places in self._runs(index.longest):
            words = self._words(places)
            match = index.best(words)
            if match is None:
                continue
            as_written = words == match.form.words and match.reason in (Reason.WRITTEN, Reason.PHRASE)
            # "I think" is not Eye, and "car, pet" is not Carpet.
            if as_written or not (self._fillers.issuperset(places) or self._crosses_a_comma(places)):
                yield _Span(places, match, is_bullseye)

    def _preference(self, span: _Span) -> tuple[bool, bool, int, float]:
        rank: float = RANK[span.match.reason]
        yields = False
        if not span.is_bullseye:
            is_listed = span.match.reason in (*ON_THE_CARD, Reason.SPELLING, Reason.PLURAL)
            rank = RANK[Reason.REGIONAL] + 0.5 + rank / 100 if is_listed else rank + 0.5
            # Only a phrase that the card really lists may take words from a Bullseye.
            is_whole = len(self._words(span.places)) == len(span.match.form.words)
            yields = len(span.places) > 1 and not (is_listed and is_whole) and self._holds_a_bullseye(span)
        return yields, self._crosses_a_comma(span.places), -len(span.places), rank

    def _holds_a_bullseye(self, span: _Span) -> bool:
        return any(other.is_bullseye and other.places.start in span.places for other in self._found)

    def _is_alone(self, places: range) -> bool:
        clause = self._said[places[0]].clause
        return all(
            at in places or at in self._fillers or term.text in _HESITATIONS
            for at, term in enumerate(self._said)
            if term.clause == clause
        )

    def _is_chatter(self, places: range) -> bool:
        if self._fillers.issuperset(places) and len(places) < len(self._said):
            return True
        return zipf(" ".join(self._words(places))) >= CHATTER and not self._is_alone(places)

    def _is_in_another_name(self, span: _Span) -> bool:
        """Whether its one word is part of a name for something else, and not one of a list of tries."""
        if len(span.places) > 1:
            return False
        at = span.places.start
        for size in range(2, LONGEST_NAME + 1):
            for start in range(max(0, at - size + 1), min(at, len(self._said) - size) + 1):
                places = range(start, start + size)
                words = self._words(places)
                name = name_of_a_thing(words) if len(words) == size else None
                if (
                    name
                    and at - start in name.others
                    and not self._crosses_a_comma(places)
                    and (name.well_known or self._is_alone(places))
                    and not all(self._stands_apart(other, name.well_known) for other in places if other != at)
                ):
                    return True
        return False

    def _stands_apart(self, at: int, in_a_known_name: bool) -> bool:
        """Whether the word is a try of its own, or an echo of the question: chocolate *cake*."""
        card, word = self._card, self._said[at].text
        if at in self._taken or not {word, *plurals(word)}.isdisjoint(
            words_of(f"{card.question} {card.key}")
        ):
            return True
        if card.category is Category.LETTER and card.key:
            return not in_a_known_name and keeps_rule((word,), card)
        if card.category is Category.BLANK:
            return not in_a_known_name
        return right_by_rule((word,), card) is not None

    def _by_rule(self) -> Iterator[tuple[range, str]]:
        taken = set(self._taken)
        for places in self._runs(2):
            if not taken.isdisjoint(places) or self._crosses_a_comma(places):
                continue
            answer = right_by_rule(self._words(places), self._card)
            if answer and not self._bullseyes.best((answer,), slips=False):
                taken.update(places)
                yield places, answer.capitalize()
