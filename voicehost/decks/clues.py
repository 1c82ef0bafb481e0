"""Clues to one answer of a card: the card's own, or else made from the deck and the answer's spelling."""

import re
from collections.abc import Iterable, Iterator

from unidecode import unidecode

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word, part_and_whole
from voicehost.judge.answers import judge
from voicehost.judge.lexicon import is_ordinary, zipf
from voicehost.judge.manners import censor
from voicehost.judge.sounds import pronunciations, reads_two_ways, rhymes, sounds_same
from voicehost.judge.verdict import Leniency

FAMILIAR = 3.8  # Zipf, from which a child knows a word
KNOWN = 3.0  # and from which it will do as an example


def clues_to(card: Card, slot: str, deck: Iterable[Card] = ()) -> list[str]:
    """A clue and then a stronger one. Fewer, where the rest would give one of the card's answers away."""

    answers = [answer for each in SLOTS if len(answer := _missing_part(card, each)) > 2]

    def safe(wordings: Iterable[str], ours: bool = True) -> str:
        """Words that we choose must not even hide an answer, as snowman does Snow."""
        plain = (
            each for each in wordings if not (ours and any(answer in each.lower() for answer in answers))
        )
        return next((wording for wording in plain if not gives_away(wording, card)), "")

    missing = _missing_part(card, slot)
    letters = re.sub(r"[^A-Z]", "", unidecode(missing).upper())
    written = safe(_written(card, slot), ours=False)
    meaning = written or safe(_company(missing, card, deck))
    size = safe(_size(missing, letters))
    if len(letters) < 2 or not missing[0].isalpha():
        return [clue for clue in (meaning, size) if clue]

    given = len(key_word(card)) if card.category is Category.LETTER else 0
    # At least one letter is always left to find, and of a longer word two.
    most = len(letters) - 1 - (len(letters) > 3)
    counts = (given + 1, given + 1 + (not meaning) + (len(letters) > 6))
    few, several = (letters[: min(count, most)] if most > given else "" for count in counts)
    little = safe(_opening(few))
    more = safe(_opening(several, card.also)) if several != few or meaning else little
    sound = "" if card.category is Category.RHYME else safe(_rhyming(missing, card))
    ending = safe([f"It ends in {letters[-1]}."]) if len(letters) > 3 else ""
    first = [written] if written else [meaning, size] if meaning else [little, size]
    second = [more, sound or (size if written else ending)]
    second = [fact for fact in second if fact not in first]
    if not any(second):
        first, second = [meaning or size], [little]
    # Two harmless facts can spell an answer between them.
    clues = [safe([" ".join(filter(None, facts)), *facts], ours=False) for facts in (first, second)]
    clues = list(filter(None, clues))
    if card.category is Category.ADD_ON and clues and not written:  # or else "it" is the whole word
        clues[0] = safe([clues[0].replace("It ", "The missing part ", 1), clues[0]])
    return clues


def gives_away(clue: str, card: Card) -> bool:
    """Whether it holds any of the answers, even by sound: the letter B is no clue to Bee."""
    words = re.findall(r"[\w']+", clue)
    said = [_missing_part(card, slot) for slot in SLOTS]
    by_sound = any(sounds_same(word, answer) for word in words for answer in said)
    return by_sound or bool(judge(clue, card, Leniency.GENEROUS))


def _missing_part(card: Card, slot: str) -> str:
    form = next(iter(forms(card.answers[SLOTS.index(slot)])), "")
    return (part_and_whole(form, card) or (form,))[0].lower()


def _written(card: Card, slot: str) -> Iterator[str]:
    for clue in filter(None, card.clues[SLOTS.index(slot) :][:1]):
        yield clue if clue[-1] in ".!?" else f"{clue}."


def _company(word: str, card: Card, deck: Iterable[Card]) -> Iterator[str]:
    """Other cards know what a word goes with. The fewer chips it has there, the better known the phrase."""
    found = [
        (chips, other.key.lower())
        for other in deck
        if other.category is Category.BLANK and key_word(other).lower() != key_word(card).lower()
        for answer, chips in zip(other.answers, other.chips, strict=False)
        if answer.lower() == word and chips < 3 and other.key.strip("_") != other.key
    ]
    too = " also" if card.category in (Category.BLANK, Category.ADD_ON) else ""
    for _, frame in sorted(found):
        yield f"It can{too} come {'before' if frame[0] == '_' else 'after'} the word {frame.strip('_ ')}."


def _size(missing: str, letters: str) -> Iterator[str]:
    if not letters:
        yield "It's a number."
    elif len(words := missing.split()) > 1:
        yield f"It's {len(words)} words."
    elif len(letters) == 1:
        yield "It is a single letter."
    else:
        yield from (f"It has {len(letters)} letters.", f"Its length is {len(letters)}.")


def _opening(letters: str, good_answers: Iterable[str] = ()) -> Iterator[str]:
    """A good answer that starts alike gives the sound to someone who cannot spell."""
    alike = [word.lower() for word in good_answers if word.isalpha() and word.upper().startswith(letters)]
    familiar = [word for word in alike if letters[1:] and zipf(word) >= KNOWN and censor(word) == word]
    for like in (*(f", like {word}" for word in familiar[:1]), "") if letters else ():
        yield from (f"It {verb} with {', '.join(letters)}{like}." for verb in ("starts", "begins"))


def _rhyming(word: str, card: Card) -> Iterator[str]:
    if not word.isalpha() or reads_two_ways(word):
        return
    for other in rhymes(word):
        if zipf(other) < FAMILIAR:
            return
        plain = is_ordinary(other) and censor(other) == other and not reads_two_ways(other)
        if plain and _shape(other) == _shape(word):
            yield f"It rhymes with {other}."


def _shape(word: str) -> list[str]:
    """Its usual vowels. The judge lets knock rhyme with talk, as some accents do, but a clue must not."""
    return [phone for phones in pronunciations(word)[:1] for phone in phones if phone[-1].isdigit()]
