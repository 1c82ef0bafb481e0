"""What goes in a Vosk grammar: the expected texts in words that the model has, and their rivals."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from voicehost.cards.card import Card, Category
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word
from voicehost.hearing.engine import Expected
from voicehost.judge.answers import judge, other_answers
from voicehost.judge.lexicon import common_words, pronouncing_dictionary, zipf
from voicehost.judge.sounds import pronunciations
from voicehost.judge.spelling import readings, squashed, words_of
from voicehost.judge.verdict import Leniency

# More rivals catch more wrong words, and take more of the right ones.
COMMON_RIVALS = 100  # table talk
CATEGORY_RIVALS = 60  # words with the card's letter or rhyme
NEAR_RIVALS = 6  # for each answer, the words that sound most like it
RAREST_RIVAL = 3.0  # Zipf
# A word that the model lacks is built from at most this many others. More would match anything.
MOST_PIECES = 3
MOST_CHANGED = 0.3  # share of its sounds that may differ, where no words match them exactly

Sounds = tuple[str, ...]


@dataclass(frozen=True)
class Grammar:
    texts: tuple[str, ...]  # all that are expected
    spellings: dict[str, str]  # those that the model can say, in its own words
    rivals: tuple[str, ...]

    def texts_spelt(self, letters: str) -> set[str]:
        return self._by_letters.get(_letters(letters), set())

    @cached_property
    def _by_letters(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for text in self.texts:
            for spelling in (text, self.spellings.get(text, text)):
                found[_letters(spelling)].add(text)
        return dict(found)


def _letters(text: str) -> str:
    return squashed(words_of(text))


def _unstressed(phones: Sounds | list[str]) -> Sounds:
    return tuple(phone.rstrip("012") for phone in phones)


def likeness(first: str, second: str) -> float:
    """The share of their sounds that two texts have in common, from 0 to 1."""
    ones, others = (list(map(_unstressed, pronunciations(text))) for text in (first, second))
    return max((Indel.normalized_similarity(one, other) for one in ones for other in others), default=0)


def _rhyming_part(word: str) -> Sounds:
    phones = next(iter(pronunciations(word)), ())
    return _unstressed(phones[max((at for at, phone in enumerate(phones) if "1" in phone), default=0) :])


class GrammarMaker:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        self._words = list(filter(knows, common_words()))
        self._by_sound: dict[Sounds, str] = {}
        for word in self._words:
            for phones in pronouncing_dictionary()[word].split("|"):
                self._by_sound.setdefault(_unstressed(phones.split()), word)
        self._everyday = [sounds for sounds, word in self._by_sound.items() if zipf(word) >= RAREST_RIVAL]

    def grammar(self, expected: Expected) -> Grammar:
        texts = tuple(dict.fromkeys(expected.answers + expected.phrases))
        # Expected texts come transliterated, and a model for another script needs the card's own.
        answers = expected.card.answers if expected.card else ()
        written = {_letters(form): form.lower() for answer in answers for form in forms(answer)}
        spellings = {
            text: spelling
            for text in texts
            if (spelling := self._spelling(text, written.get(_letters(text))))
        }
        return Grammar(texts, spellings, self._rivals(expected, spellings))

    def _spelling(self, text: str, written: str | None) -> str:
        for spelling in filter(None, (text, written)):
            if all(map(self._knows, spelling.split(" "))):
                return spelling
        for words in readings(words_of(text)):
            if all(stand_ins := list(map(self._stand_in, words))):
                return " ".join(stand_ins)
        return ""

    def _stand_in(self, word: str) -> str:
        """The word itself, or known ones that sound the same: "road runner" for roadrunner."""
        if self._knows(word):
            return word
        every = [_unstressed(phones) for phones in pronunciations(word)]
        for count in range(1, MOST_PIECES + 1):
            for sounds in every:
                if pieces := next(self._pieces(sounds, count), None):
                    return " ".join(pieces)
        return self._nearest_pair(every[0]) if every else ""

    def _nearest_pair(self, sounds: Sounds) -> str:
        pairs = [
            (first[0][1] + second[0][1], f"{first[0][0]} {second[0][0]}")
            for at in range(2, len(sounds) - 1)
            if (first := self._nearest(sounds[:at], 1)) and (second := self._nearest(sounds[at:], 1))
        ]
        distance, pair = min(pairs, key=lambda pair: (pair[0], -zipf(pair[1])), default=(0, ""))
        return pair if distance <= len(sounds) * MOST_CHANGED else ""

    def _nearest(self, sounds: Sounds, count: int) -> list[tuple[str, int]]:
        """Everyday words, each with the number of sounds in which it differs."""
        near = process.extract(sounds, self._everyday, scorer=Levenshtein.distance, limit=count)
        return [(self._by_sound[other], distance) for other, distance, _ in near]

    def _pieces(self, sounds: Sounds, count: int) -> Iterator[list[str]]:
        if count == 1:
            if sounds in self._by_sound:
                yield [self._by_sound[sounds]]
            return
        for at in reversed(range(1, len(sounds))):
            if first := self._by_sound.get(sounds[:at]):
                yield from ([first, *rest] for rest in self._pieces(sounds[at:], count - 1))

    def _rivals(self, expected: Expected, spellings: dict[str, str]) -> tuple[str, ...]:
        """None sounds the same as an expected text, and none would itself be a right answer."""
        card = expected.card
        words = self._words[:COMMON_RIVALS] + (self._in_category(card) if card else [])
        words += [
            text for text in (other_answers(card) if card else ()) if all(map(self._knows, text.split()))
        ]
        for answer in expected.answers:
            for sounds in map(_unstressed, pronunciations(answer)[:1]):
                words += [word for word, _ in self._nearest(sounds, NEAR_RIVALS + 1)]
        taken = {_unstressed(phones) for text in spellings for phones in pronunciations(text)}
        return tuple(
            word
            for word in dict.fromkeys(words)
            if taken.isdisjoint(map(_unstressed, pronunciations(word)))
            and not (card and judge(word, card, Leniency.FAIR))
        )

    def _in_category(self, card: Card) -> list[str]:
        key = key_word(card).lower()
        if card.category is Category.LETTER:
            words: Iterator[str] = (word for word in self._words if word.startswith(key))
        elif card.category is Category.RHYME and (ending := _rhyming_part(key)):
            words = (word for sounds, word in self._by_sound.items() if sounds[-len(ending) :] == ending)
        else:
            words = iter(())
        return [*filter(self._knows, key.split()), *islice(words, CATEGORY_RIVALS)]
