"""Everything that counts for each slot of a card. Each is one step from the card: leniencies never chain."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word, part_and_whole
from voicehost.judge.lexicon import (
    VERY_COMMON,
    inflections,
    is_only_a_noun,
    is_ordinary,
    is_word,
    plurals,
    zipf,
)
from voicehost.judge.names import is_first_name, nicknames_of, short_forms_of
from voicehost.judge.phrases import initials, place_alone, turned_round, without_middle_names
from voicehost.judge.sounds import do_rhyme
from voicehost.judge.spelling import Words, readings, squashed, words_of
from voicehost.judge.synonyms import across_the_atlantic, are_one_thing, derived_from, synonyms_of
from voicehost.judge.verdict import Leniency

_ARTICLES = ("a", "an", "the")
_ASKS_FOR_NAMES = re.compile(r"\b(?:names|boys?|girls?|(?<!^)name)\b", re.IGNORECASE)  # but not "Name a bird"
_ASKS_FOR_ANYONE = re.compile(
    r"\b(?:words?|anything|people|famous|characters?|family|friends?)\b", re.IGNORECASE
)
_SHORTEST_TELLING_WORD = 4  # letters; "of" and "sea" do not tell which answer was meant


class Reason(StrEnum):
    """Why words count, best first."""

    WRITTEN = "as written"
    PHRASE = "whole phrase"
    PART = "added part"
    SPELLING = "another spelling"
    SOUND = "sounds the same"
    PLURAL = "singular or plural"
    INFLECTION = "form of the same word"
    SHORT = "short or long form"
    NICKNAME = "nickname"
    REGIONAL = "British or American word"
    REWORDED = "slightly reworded"
    SYNONYM = "means the same"
    DERIVED = "word of the same family"
    SLIP = "typing slip"
    PIECE = "part of the answer"


ON_THE_CARD = (Reason.WRITTEN, Reason.PHRASE, Reason.PART)


@dataclass(frozen=True)
class Accepted:
    slot: str
    text: str
    words: Words
    reason: Reason


def accepted(card: Card, leniency: Leniency) -> list[Accepted]:
    return accepted_for(zip(SLOTS, card.answers, strict=False), card, leniency)


def accepted_for(answers: Iterable[tuple[str, str]], card: Card, leniency: Leniency) -> list[Accepted]:
    """What counts on this card for each answer, under the name that comes with it."""
    found = []
    for slot, answer in answers:
        written = [Accepted(slot, text, words_of(text), why) for text, why in _on_the_card(answer, card)]
        found += written
        if leniency is not Leniency.STRICT:
            found += (
                Accepted(slot, " ".join(words), words, reason)
                for form in written
                for words, reason in _other_forms(form, card, leniency)
                if leniency is Leniency.GENEROUS
                or keeps_rule(words, card)
                or not keeps_rule(form.words, card)
            )
    return [form for form in found if form.words]


def _on_the_card(answer: str, card: Card) -> Iterator[tuple[str, Reason]]:
    for form in forms(answer):
        yield form, Reason.WRITTEN
    for form in forms(answer):
        sides = re.split(" or |/", form)
        if len(sides) == 2 and are_one_thing(*sides):  # Sofa or Couch, but not Trick or Treat
            yield from ((side, Reason.WRITTEN) for side in sides)
        if (bare := form.strip("$£€#°")) != form and bare[:1].isdigit():
            yield bare, Reason.WRITTEN
        first, _, rest = form.partition(" ")
        if rest and first.lower() in _ARTICLES:
            yield rest, Reason.WRITTEN
        if both := part_and_whole(form, card):
            part, whole = both
            if part == form:
                yield whole, Reason.PHRASE
            elif _stands_as_a_part(part.lower(), whole.lower()):
                yield part, Reason.PART


def _stands_as_a_part(part: str, whole: str) -> bool:
    """The pack of Backpack does; the ic of Panic and the t of Tent are only letters."""
    if not whole.isalpha() or not is_word(whole):
        return len(part) > 1
    return len(part) > 1 and ((is_ordinary(part) and len(part) > 2) or zipf(part) >= VERY_COMMON)


Step = tuple[Callable[[str], Iterable[str]], Reason]


def _other_forms(form: Accepted, card: Card, leniency: Leniency) -> Iterator[tuple[Words, Reason]]:
    if not form.words:
        return
    words = readings(form.words)[0]
    for pieces in dict.fromkeys([words, _compound(words, card)]):
        for step, reason in _steps_of_form(form, words, card):
            # Only an add-on's end can change: snowballs, but no feetball.
            first = len(pieces) - 1 if card.category is Category.ADD_ON else 0
            yield from ((other, reason) for other in _one_word_changed(pieces, step, first))
    # These two ask for the word and not the thing: a bike does not end in CYCLE.
    if card.category not in (Category.ADD_ON, Category.RHYME) or leniency is Leniency.GENEROUS:
        yield from _other_names(form, words, card)
    if _may_be_a_name(words, card):
        yield from ((other, Reason.NICKNAME) for other in _one_word_changed(words, nicknames_of))
    if leniency is Leniency.GENEROUS and len(words) > 1 and form.reason is Reason.WRITTEN:
        yield from (((word,), Reason.PIECE) for word in words if len(word) >= _SHORTEST_TELLING_WORD)


def _one_word_changed(words: Words, step: Callable[[str], Iterable[str]], first: int = 0) -> Iterator[Words]:
    for at in range(first, len(words)):
        for other in sorted(step(words[at].replace("'", ""))):
            yield (*words[:at], *other.split(), *words[at + 1 :])


def _steps_of_form(form: Accepted, words: Words, card: Card) -> list[Step]:
    if _is_about_names(card) and all(map(_looks_like_a_name, words)):  # where "marked" is not Mark
        return []
    plural: Step = (plurals, Reason.PLURAL)
    if card.category is Category.ADD_ON and squashed(words_of(key_word(card))) not in squashed(words):
        # A half is not the word: "lights" is short for headlights, but "lining" and "feet" for nothing.
        return [] if card.key.startswith("_") else [plural]
    if words != form.words and is_only_a_noun(form.words[-1]):  # a tire can be tired, but not a tyre
        return [plural]
    return [plural, (inflections, Reason.INFLECTION)]


def _other_names(form: Accepted, words: Words, card: Card) -> Iterator[tuple[Words, Reason]]:
    # A blank asks for a set phrase, which a synonym breaks: there is no sofa potato.
    is_free = card.category is not Category.BLANK
    steps: list[Step] = [(_in_any_number(short_forms_of), Reason.SHORT)]
    if not _is_about_names(card):
        regional = partial(across_the_atlantic, in_any_sense=is_free and len(words) == 1)
        steps.append((_in_any_number(regional), Reason.REGIONAL))
    for step, reason in steps:
        yield from ((other, reason) for other in _one_word_changed(words, step))
    wholes = [" ".join(reading).replace("'", "") for reading in readings(form.words)]
    if is_free and not _is_about_names(card):
        steps += [(_in_any_number(synonyms_of), Reason.SYNONYM), (derived_from, Reason.DERIVED)]
    for step, reason in steps:
        yield from ((tuple(other.split()), reason) for whole in wholes for other in sorted(step(whole)))
    if len(words) > 1 and form.reason is Reason.WRITTEN:
        shorter = (*place_alone(words), *without_middle_names(words), *initials(words))
        yield from ((other, Reason.SHORT) for other in shorter)
        yield from ((other, Reason.REWORDED) for other in turned_round(words))


def _in_any_number(others_of: Callable[[str], set[str]]) -> Callable[[str], set[str]]:
    """Hippo and hippos for Hippopotamus, and hippo for Hippopotamuses."""

    def others(phrase: str) -> set[str]:
        found = {other for number in (phrase, *plurals(phrase)) for other in others_of(number)}
        return found | {many for other in found for many in plurals(other) if len(many) > max(len(other), 3)}

    return others


def _compound(words: Words, card: Card) -> Words:
    """An add-on in its two halves, so that its last half can inflect though no dictionary has the whole."""
    key = squashed(words_of(key_word(card)))
    if card.category is not Category.ADD_ON or len(words) > 1 or not key or words[0] == key:
        return words
    halves = re.fullmatch(f"({re.escape(key)})(.+)|(.+)({re.escape(key)})", words[0])
    return tuple(filter(None, halves.groups())) if halves else words


@lru_cache(maxsize=16)
def _is_about_names(card: Card) -> bool:
    if card.category in (Category.RHYME, Category.ADD_ON):
        return False
    firsts = [word for answer in card.answers for form in forms(answer)[-1:] for word in words_of(form)[:1]]
    if not _asks_for_a_kind(card):
        most = sum(map(_looks_like_a_name, firsts)) > len(firsts) / 2
    elif _ASKS_FOR_NAMES.search(card.question):
        return True
    else:
        most = sum(map(is_first_name, firsts)) == len(firsts)  # as with "Our cousins"
    return most and any(is_first_name(word) and not is_ordinary(word) for word in firsts)


def _looks_like_a_name(word: str) -> bool:
    return is_first_name(word) or not is_ordinary(word)


def _asks_for_a_kind(card: Card) -> bool:
    return (
        card.category is Category.LETTER
        and bool(card.question)
        and not _ASKS_FOR_ANYONE.search(card.question)
    )


def _may_be_a_name(words: Words, card: Card) -> bool:
    """Bill is William among boys' names, but not after DOLLAR; nor is India "Indy" among countries."""
    if _is_about_names(card):
        return True
    if _asks_for_a_kind(card) or card.category in (Category.RHYME, Category.ADD_ON):
        return False
    return not any(map(is_ordinary, set(words) - set(words_of(key_word(card)))))


def keeps_rule(words: Words, card: Card) -> bool:
    key = squashed(words_of(key_word(card)))
    if card.category is Category.LETTER:
        return squashed(words).startswith(key)
    if card.category is Category.RHYME and key:
        return len(squashed(words)) >= len(key) and do_rhyme(" ".join(words), key_word(card))
    return True
