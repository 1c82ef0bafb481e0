"""From the lattices of one blurt to its reading."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from voicehost.hearing.engine import COUNTS, Reading, Spot, Word
from voicehost.hearing.whisper.evidence import (
    features,
    fitted_leaning,
    log_odds,
    primed_features,
    sightings,
    texts_in,
)
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.good import with_good_answers
from voicehost.hearing.whisper.lookalikes import is_caption, is_key_word
from voicehost.hearing.whisper.search import LETTER_S, Lattice, letters_of
from voicehost.hearing.whisper.written import as_written
from voicehost.judge.lexicon import zipf

# Log odds added to the fitted ones. Higher hits more, and lets more wrong words count.
# These say what a table is likely to mean, which no recorded word can tell. Those of the cards are fitted.
LEANING = {
    "other form": -0.7,
    "good answer": -1.0,
    "in a sentence": -2.5,
    "wake": 0.0,
    "phrase": 0.5,
    "name": 2.0,
    "odd word": 3.0,
    "offered": -0.5,
    "not offered": -1.5,
    "strange answer": -3.5,
}
SENTENCE_WORDS = 6  # the fit has seen only lists of words, and talk offers far more chances to mishear
NAME_ZIPF, CHATTY_ZIPF = 4.1, 5.0  # a phrase rarer than the first is mostly a name
PLAINLY_SAID, UNCONFIRMED = 0.15, 0.85  # a phrase that Whisper itself gives less is never sure at once
# Whisper's own chance below which no leaning helps. A wake phrase may still be borne out by a command.
LEAST_PHRASE, LEAST_WAKE = 0.001, 0.01
SAME_PLACE_S = 0.12
NEIGHBOUR_ODDS = 10.0  # the most that counts against a spot from one that only may overlap it
OVER_NOISE = 0.85  # the chance that an answer needs in what otherwise seems noise
LIKE_THE_KEY = 0.1  # enough for a second listen, and too little to add up when the key is said again
DRAWL_S = 1.6  # beyond the time that its letters take, a sound is too long to be a phrase
SAID_TWICE = 0.3  # chance at a second place in the transcript
BEGUN = 0.1  # chance that a blurt ends on the first words of a text, from which the next is joined to it
SPLIT_WORDS = 2  # that one misheard word may come out as
LONGEST_BEGINNING = 4  # words
_NO_WORD = re.compile(r"a?(h[aeo]|huh)+h?|laughter|laughs|eh+|mm+", re.IGNORECASE)
_PRIMED_FITS = ("primed base", "primed base small")


def reading_of(lattices: list[Lattice], field: Field) -> Reading:
    spots = [spot for text in texts_in(lattices, field) for spot in _spots(text, lattices, field)]
    spots = [replace(spot, chance=_share(spot, spots, field)) for spot in spots]
    spots = [spot if _is_credible(spot, lattices, field) else not_counting(spot) for spot in spots]
    words = _words(lattices[-1])
    if len(words) < SENTENCE_WORDS and _words(lattices[0]):
        spots = [as_written(spot, spots, words) if spot.text in field.answers else spot for spot in spots]
    unfinished = any(field.goes_on(letters) for lattice in lattices for letters in _endings(lattice))
    words = with_good_answers(words, spots, field)
    return Reading(words, tuple(spot for spot in spots if spot.text not in field.good), unfinished=unfinished)


def with_primed(reading: Reading, lattices: list[Lattice], field: Field) -> Reading:
    """The primed texts decided afresh. `lattices` has the first listen, then the primed ones."""
    primed = [spot for text in field.primed for spot in _primed_spot(text, lattices, field)]
    # Priming settles what was offered. Of answers it only finds more, since it knows nothing of the card.
    kept = [
        _leant(spot, "not offered") if spot.text in field.phrases and not field.answers else spot
        for spot in reading.spots
        if spot.text in field.answers or not field.is_primed(letters_of(spot.text))
    ]
    primed = [replace(spot, chance=_share(spot, primed + kept, field)) for spot in primed]
    if len(reading.words) <= SPLIT_WORDS:
        # Primed, Whisper runs on through the list, which cuts the span of the word that was said.
        primed = [replace(spot, start=0.0, end=lattices[0].seconds) for spot in primed]
    return replace(reading, spots=(*kept, *primed))


def _primed_spot(text: str, lattices: list[Lattice], field: Field) -> Iterator[Spot]:
    seen = [sightings(text, lattice, field)[0] for lattice in lattices]
    for last in [one for one in seen[1:] if one.chance and one.place.word][-1:]:
        odds = log_odds(primed_features(text, seen, field), _PRIMED_FITS[len(seen) - 2])
        odds += LEANING["strange answer" if text in field.answers else "offered"]
        yield Spot(text, *last.span(text, field), _chance(odds))


def _fit_for(lattices: list[Lattice]) -> str:
    return " ".join(lattice.model for lattice in lattices) or "other"


def _leant(spot: Spot, leaning: str) -> Spot:
    odds = spot.odds * math.exp(LEANING[leaning])
    return replace(spot, chance=odds / (1 + odds))


def _chance(odds: float) -> float:
    """From log odds."""
    return 1 / (1 + math.exp(-odds))


def not_counting(spot: Spot) -> Spot:
    return replace(spot, chance=min(spot.chance, 0.9 * COUNTS))


def _spots(text: str, lattices: list[Lattice], field: Field) -> Iterator[Spot]:
    seen = [sightings(text, lattice, field) for lattice in lattices]
    best = [each[0] for each in seen]
    if is_caption(text, best):
        return
    odds = log_odds(features(text, best, field), _fit_for(lattices)) + _leaning(text, lattices, field)
    chance = _chance(odds)
    # The span is taken from the last listen where that has it, as are the words that it replaces.
    first, *others = seen[-1] if best[-1].chance else seen[0]
    if is_key_word(text, best, field):
        chance = min(chance, LIKE_THE_KEY)
    if text not in field.answers:
        if not first.place.word:
            return
        if len(lattices) == 1 and first.chance < PLAINLY_SAID:
            chance = min(chance, UNCONFIRMED)
        if max(one.chance for one in best) < (LEAST_WAKE if text in field.wake else LEAST_PHRASE):
            chance = min(chance, 0.9 * COUNTS)
    for one in [first, *(one for one in others if one.place.word and one.chance > SAID_TWICE)]:
        yield Spot(text, *one.span(text, field), chance)


def _leaning(text: str, lattices: list[Lattice], field: Field) -> float:
    words = _words(lattices[-1])
    if text in field.answers or text in field.good:
        return (
            fitted_leaning(
                "rhyme" if field.rhymes else "letter" if field.initial else "open", _fit_for(lattices)
            )
            + LEANING["other form"] * (field.alike.get(text, (text,))[0] != text)
            + LEANING["good answer"] * (text in field.good)
            + LEANING["in a sentence"] * (len(words) >= SENTENCE_WORDS)
        )
    if text in field.wake:
        return LEANING["wake"]
    # Table talk is made of common words, so an odd one alone is a misheard reply, unless it is a guess.
    # Where the replies were offered, the primed listen finds out which.
    is_odd = len(words) == 1 and (zipf(words[0].text) < CHATTY_ZIPF or words[0].chance < PLAINLY_SAID)
    if is_odd and not (field.answers or field.primed):
        return LEANING["odd word"]
    return LEANING["name" if zipf(text) < NAME_ZIPF else "phrase"]


def _share(spot: Spot, spots: list[Spot], field: Field) -> float:
    """One sound is one word, so a spot's odds are set against the best of another meaning there."""
    against = 0.0
    for other in spots:
        if other.text in field.good and other.chance < COUNTS:
            continue  # the fit has weighed it already, as it does any rival
        if other.text in field.alike.get(spot.text, (spot.text,)) or other.holds(spot) or spot.holds(other):
            continue
        first, second = sorted((spot, other), key=lambda each: each.start)
        if second.start - first.start < SAME_PLACE_S:
            against = max(against, other.odds)
        elif first.text in field.answers and second.start < first.start + LETTER_S * len(first.text):
            against = max(against, min(other.odds, NEIGHBOUR_ODDS))
    return spot.odds / (1 + spot.odds + against)


def _is_credible(spot: Spot, lattices: list[Lattice], field: Field) -> bool:
    """Noise is no word, and a long mumble is no short phrase."""
    if spot.text in field.answers:
        return bool(_words(lattices[0])) or spot.chance > OVER_NOISE
    return all(map(_words, lattices)) and spot.end - spot.start < DRAWL_S + LETTER_S * len(spot.text)


def _endings(lattice: Lattice) -> Iterator[str]:
    """The letters that the blurt may have ended with: a reading of its last word, or its last few."""
    places = [place for place in lattice.places if place.word]
    yield from (letters for last in places[-1:] for letters, chance in last.chances.items() if chance > BEGUN)
    for count in range(2, min(len(places), LONGEST_BEGINNING) + 1):
        yield letters_of(" ".join(place.word for place in places[-count:]))


def _words(lattice: Lattice) -> tuple[Word, ...]:
    """None where the sound is a noise or a laugh, for which Whisper would invent some."""
    if lattice.is_noise:
        return ()
    places = [place for place in lattice.places if place.word]
    ends = [*(place.start for place in places[1:]), lattice.seconds]
    return tuple(
        Word(place.word, place.start, max(end, place.start + 0.02), place.chance)
        for place, end in zip(places, ends, strict=True)
        if not _NO_WORD.fullmatch(place.word)
    )
