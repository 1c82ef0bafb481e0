"""Warnings: what bends a rule, confuses two slots or repeats a card. Every such card still plays."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from unidecode import unidecode

from voicehost.cards.card import SLOTS, Card, Category, ImaginiffCard
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word, part_and_whole
from voicehost.decks.load import Problem
from voicehost.judge.accepted import ON_THE_CARD, Accepted, Reason, accepted
from voicehost.judge.answers import judge, slot_of
from voicehost.judge.joining import added_part, is_a_joining
from voicehost.judge.sounds import do_rhyme, easily_misheard, reads_two_ways, sounds_of
from voicehost.judge.spelling import squashed, words_of
from voicehost.judge.verdict import Leniency

# What the table says to the host while a card is in play.
CONTROL_PHRASES = ("pass", "ready", "hey host", "final answer", "our answer is", "no", "no idea")
_SOUND_APART = (Reason.REGIONAL, Reason.SYNONYM, Reason.DERIVED)


def _bare(text: str) -> str:
    return text.casefold() if text.isalnum() else re.sub(r"\W", "", text.casefold())


def bonkers_warnings(cards: Mapping[int, Card], by_ear: bool = True) -> list[Problem]:
    """All warnings, in line order. Those found by ear take a few milliseconds a card."""
    found = list(_repeats(cards))
    for line, card in cards.items():
        causes = [*_bent_rules(card), *_said_twice(card)]
        causes += [*_by_ear(card), *_given_away(card)] if by_ear else _twins(card)
        found += (Problem(line, cause) for cause in dict.fromkeys(causes))
    return sorted(found, key=lambda problem: problem.line)


def _repeats(cards: Mapping[int, Card]) -> Iterator[Problem]:
    asked: dict[tuple[str, ...], int] = {}
    answered: dict[tuple[str, ...], int] = {}
    for line, card in cards.items():
        question = _bare(card.question) if card.category is Category.LETTER or not card.key else ""
        first = asked.setdefault((card.category or "", _bare(card.key), question), line)
        if first != line:
            yield Problem(line, f"asks the same as line {first}")
            continue
        trios = combinations(sorted(_bare(answer) for answer in card.answers), 3)
        first = min(answered.setdefault((card.category or "", *trio), line) for trio in trios)
        if first != line:
            yield Problem(line, f"has three or more of the answers of line {first}")


def _bent_rules(card: Card) -> Iterator[str]:
    key = key_word(card)
    if not key:
        return
    if card.category in (Category.BLANK, Category.ADD_ON) and card.key.count("_") != 1:
        yield f"the key {card.key} should have one _ where the answer goes, as in {key} _ or _ {key}"
    for name, form in _named_forms(card):
        if card.category is Category.LETTER and not _starts_with(form, key):
            yield f"{name}, {form}, does not start with {key}{_about_a_slash(form, card)}"
        elif card.category is Category.RHYME and len(_bare(form)) < len(_bare(key)):
            yield f"{name}, {form}, has fewer letters than {key}"
        elif card.category is Category.ADD_ON and (part_and_whole(form, card) or ("", ""))[1] != form:
            yield f"{name}, {form}, does not hold {key}; it plays as the added part"


def _about_a_slash(form: str, card: Card) -> str:
    whole = next((answer for answer in card.answers if answer.endswith(f"/{form}")), "")
    return f"; if {whole} is one name, write {whole.replace('/', ' ')}" if whole else ""


def unjoined(cards: Mapping[int, Card]) -> list[Problem]:
    """Add-ons that only happen to hold the key's letters."""
    return [
        Problem(line, f"{name}, {form}, is not {key_word(card)} joined to another part")
        for line, card in cards.items()
        if card.category is Category.ADD_ON and key_word(card).isalpha()
        for name, form in _named_forms(card)
        if _only_holds_the_key(form, card.key.lower())
    ]


def _only_holds_the_key(form: str, frame: str) -> bool:
    words = words_of(form)
    return len(words) == 1 and added_part(words[0], frame) is not None and not is_a_joining(words[0], frame)


def _named_forms(card: Card) -> Iterator[tuple[str, str]]:
    for slot, answer in zip(SLOTS, card.answers, strict=True):
        yield from ((f"answer {slot}", form) for form in forms(answer))
    yield from (("also", form) for answer in card.also for form in forms(answer))


def _said_twice(card: Card) -> Iterator[str]:
    seen = set()
    for answer in card.also:
        if _bare(answer) in seen:
            yield f"also has {answer} twice"
        seen.add(_bare(answer))


def _given_away(card: Card) -> Iterator[str]:
    for form in (form for answer in card.also for form in forms(answer)):
        if slot := slot_of(form, card):
            yield f"also, {form}, counts as answer {slot}, {card.answers[SLOTS.index(slot)]}"
    for slot, clue in zip(SLOTS, card.clues, strict=False):
        for hit in judge(clue, card):
            yield f'clue {slot} says "{hit.heard}", which counts as answer {hit.slot}'


def _twins(card: Card) -> Iterator[str]:
    for (first, one), (second, other) in combinations(zip(SLOTS, map(_bare, card.answers), strict=True), 2):
        if one == other:
            yield _mistakable(first, second)


def _mistakable(*slots: str) -> str:
    return f"answers {min(slots)} and {max(slots)} can be mistaken for each other"


def _starts_with(form: str, key: str) -> bool:
    """Allowing for accents and for "The"; and 7 starts with S."""
    word = _bare(unidecode(form.lower().removeprefix("the ")))
    if word[:1].isdigit():
        word = squashed(words_of(form))
    return form.upper().startswith(key) or word.startswith(_bare(unidecode(key)))


def _by_ear(card: Card) -> Iterator[str]:
    key = key_word(card)
    if card.category is not Category.LETTER and not card.question and reads_two_ways(key):
        yield f"the key {key} can be read two ways, so the host will spell it"
    if card.category is Category.RHYME and key:
        yield from (
            f"{name}, {form}, may not rhyme with {key}"
            for name, form in _named_forms(card)
            if not do_rhyme(form, key)
        )
    every = [form for form in accepted(card, Leniency.FAIR) if form.reason not in _SOUND_APART]
    written = [form for form in every if form.reason in ON_THE_CARD]
    slots_of = defaultdict(set)
    for form in every:
        for sound in sounds_of(form.words) if form in written else ():
            slots_of[sound].add(form.slot)
        slots_of[form.words].add(form.slot)
    yield from _near_misses(written)
    question = f" {' '.join(words_of(card.question))} "
    for form in written:
        sounds = sounds_of(form.words)
        for other in sorted(set().union(*(slots_of[mark] for mark in (*sounds, form.words))) - {form.slot}):
            yield _mistakable(form.slot, other)
        if f" {' '.join(form.words)} " in question:
            yield f"the question says answer {form.slot}, {form.text}"
        elif card.category is not Category.LETTER and sounds & sounds_of(words_of(key)):
            yield f"answer {form.slot}, {form.text}, sounds like the key"
        for phrase in CONTROL_PHRASES:
            if sounds & sounds_of(tuple(phrase.split())):
                yield f'answer {form.slot}, {form.text}, sounds like "{phrase}", which is said to the host'


def _near_misses(written: list[Accepted]) -> Iterator[str]:
    for first, second in combinations(written, 2):
        if first.slot != second.slot and easily_misheard(first.words, second.words):
            yield _mistakable(first.slot, second.slot)


def imaginiff_warnings(cards: Mapping[int, ImaginiffCard]) -> list[Problem]:
    found = []
    asked: dict[str, int] = {}
    for line, card in cards.items():
        if (first := asked.setdefault(_bare(card.question), line)) != line:
            found.append(Problem(line, f"asks the same as line {first}"))
        offered: dict[str, int] = {}
        for number, option in enumerate(card.options, 1):
            if (first := offered.setdefault(_bare(option) or option, number)) != number:
                found.append(Problem(line, f"options {first} and {number} are the same"))
    return found
