"""The default engine: a quick model hears every blurt, and a larger one those that leave a doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from voicehost.hearing.engine import COUNTS, Expected, Reading, Samples, Spot, Word
from voicehost.hearing.whisper.dictation import Dictation, dictate
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.folders import tokenizer_file, whisper_folders
from voicehost.hearing.whisper.network import Network
from voicehost.hearing.whisper.priming import Primer
from voicehost.hearing.whisper.search import Guide, Lattice, Vocabulary, search
from voicehost.hearing.whisper.spotting import SAME_PLACE_S, not_counting, reading_of, with_primed
from voicehost.hearing.whisper.written import hides_a_long_answer
from voicehost.judge.lexicon import is_word
from voicehost.saves.settings import Settings


@dataclass(frozen=True)
class Doubt:
    """When a second listen is worth it. Wider is more accurate, costs more and chimes later."""

    least: float  # chance of a spot
    sure: float
    unclear: float  # a word of the transcript with less chance than this may be anything


NORMAL, CAREFUL = Doubt(0.01, 0.9, 0.1), Doubt(0.001, 0.99, 0.7)
WAKE_HINT = 0.005  # from this chance of a wake phrase, the commands are listened for as well
LONGEST_REQUEST = 4  # words; a longer blurt is table talk, and not worth a second listen for a phrase
LONGEST_UNCLEAR_S = 2.6
LONGEST_PRIMED_S = 3.6
PROMISING = 0.25  # the chance from which an answer in what seems noise is heard again
SENTENCE_WORDS = 3  # from so many, a blurt is written down as talk too
CLEAR_WORD = 0.6  # the chance that every word needs, for one listen to a sentence to do
_LIKE_HOST = re.compile(r"oa?st(s|ess)?$|^[gh]o[eru]?se?$", re.IGNORECASE)


class WhisperEngine:
    def __init__(self, settings: Settings, threads: int) -> None:
        self.effort, self._threads = settings.effort, threads
        self.networks = [Network(folder, threads) for folder in whisper_folders(settings)]
        self.vocabulary = Vocabulary(self.networks[0].texts)
        self.prepared = lru_cache(maxsize=8)(self._prepare)
        self._primed = lru_cache(maxsize=2)(self._prime)
        self._primer = Primer(tokenizer_file(settings))

    def begin(self, expected: Expected) -> "WhisperUtterance":
        return WhisperUtterance(self, expected)

    def lighten(self) -> bool:
        if len(self.networks) == 1:
            return False
        if self.effort == "careful":
            self.effort = "normal"
        else:
            self.effort, self.networks = "light", self.networks[:1]
        return True

    def strengthen(self, settings: Settings) -> None:
        arrived = whisper_folders(settings)[len(self.networks) :]
        self.networks += [Network(folder, self._threads) for folder in arrived]
        self.effort = settings.effort

    def primed_listens(self, field: Field, sound: Samples) -> Iterator[Lattice]:
        """One by each model, as they are asked for."""
        return (search(network, self.vocabulary, self._primed(field), sound) for network in self.networks)

    def dictation(self, context: tuple[str, ...], sound: Samples) -> Dictation:
        """By the quick model, and by the larger if that leaves a doubt."""
        for network in self.networks:
            written = dictate(network, self.vocabulary, self._primer.talk(context), sound)
            if written.least >= CLEAR_WORD:
                break
        return written

    def _prepare(self, expected: Expected, woken: bool) -> tuple[Field, Guide]:
        if not woken:
            expected = replace(
                expected, phrases=tuple(sorted(set(expected.phrases) - set(expected.commands)))
            )
        field = Field(expected)
        return field, Guide(self.vocabulary, field.head_starts(), field.initial[:1])

    def _prime(self, field: Field) -> Guide:
        return Guide(self.vocabulary, field.head_starts(), prompt=self._primer.tokens(field.primed))


class WhisperUtterance:
    def __init__(self, engine: WhisperEngine, expected: Expected) -> None:
        self._engine, self._expected = engine, expected
        self._field, self._guide = engine.prepared(expected, False)
        self._pieces: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)

    def finish(self) -> Iterator[Reading]:
        quick, *larger = self._engine.networks
        lattice = self._search(quick)
        reading = reading_of([lattice], self._field)
        if woken := any(spot.text in self._field.wake and spot.chance > WAKE_HINT for spot in reading.spots):
            self._field, self._guide = self._engine.prepared(self._expected, True)
            lattice = self._search(quick)
            reading = reading_of([lattice], self._field)
        # A Bystander has one guess, which is read back, and nobody is waiting for a chime.
        is_guess = self._field.answers and self._field.phrases
        doubt = CAREFUL if is_guess or self._engine.effort == "careful" else NORMAL
        if larger and self._is_doubtful(reading, lattice, doubt, woken):
            yield _so_far(reading, doubt)
            reading = reading_of([lattice, self._search(larger[0])], self._field)
        if self._may_be_a_sentence(reading, lattice, woken):
            yield _so_far(reading, doubt)
            written = self._engine.dictation(self._expected.context, self._sound)
            is_truer = written.least > min(word.chance for word in reading.words)
            is_one_word = len(reading.words) == 1 and is_word(reading.words[0].text.lower())  # "chimpanzee"
            if len(written.words) >= SENTENCE_WORDS and (is_truer or not is_one_word):
                yield replace(reading, sentence=written.text, clarity=written.least)
                return
            reading = replace(reading, sentence=written.text if is_truer else "", clarity=written.least)
        if self._field.primed and not woken and is_open_to_priming(reading, lattice):
            yield _so_far(reading, doubt)
            reading = self._primed(reading, lattice)
        yield reading

    @cached_property
    def _sound(self) -> Samples:
        return np.concatenate(self._pieces)

    def _search(self, network: Network) -> Lattice:
        return search(network, self._engine.vocabulary, self._guide, self._sound)

    def _may_be_a_sentence(self, reading: Reading, lattice: Lattice, woken: bool) -> bool:
        """Never a noise, nor a phrase or answer that is sure as it stands."""
        sure = [spot for spot in reading.spots if spot.chance >= NORMAL.sure]
        loose = _outside(sure, reading)
        if not loose or lattice.is_noise:
            return False
        is_called = any(spot.text in self._field.wake and spot.chance >= COUNTS for spot in reading.spots)
        may_call = woken or any(_LIKE_HOST.search(word.text) for word in reading.words)
        is_on_the_clock = bool(self._field.answers) and not self._expected.sentences
        if not (self._expected.sentences or (is_called if is_on_the_clock else may_call)):
            return False
        return len(reading.words) > 1 or loose[0].chance < CLEAR_WORD

    def _primed(self, plain: Reading, lattice: Lattice) -> Reading:
        lattices, reading = [lattice], plain
        for primed in self._engine.primed_listens(self._field, self._sound):
            lattices.append(primed)
            reading = with_primed(plain, lattices, self._field)
            if all(spot.chance < NORMAL.least for spot in reading.spots if spot.text in self._field.primed):
                break
        return reading

    def _is_doubtful(self, reading: Reading, lattice: Lattice, doubt: Doubt, woken: bool) -> bool:
        answers = self._field.answers
        if not (
            reading.words or any(spot.chance > PROMISING for spot in reading.spots if spot.text in answers)
        ):
            return False
        sure = [spot for spot in reading.spots if spot.chance >= doubt.sure]
        may_be_request = woken or len(reading.words) <= LONGEST_REQUEST
        in_doubt = any(
            doubt.least < spot.chance < doubt.sure
            and not any(self._is_outdone(spot, other) for other in sure)
            for spot in reading.spots
            if spot.text in answers or may_be_request
        )
        unclear = any(place.word and place.chance < doubt.unclear for place in lattice.places)
        is_asked = answers or (self._field.phrases and len(reading.words) <= 2)
        may_hide_one = unclear and is_asked and not sure and lattice.seconds < LONGEST_UNCLEAR_S
        if self._expected.careful or in_doubt or may_hide_one:
            return True
        is_short = len(reading.words) <= LONGEST_REQUEST
        return is_short and hides_a_long_answer(_outside(sure, reading), self._field)

    def _is_outdone(self, spot: Spot, sure: Spot) -> bool:
        beaten = abs(spot.start - sure.start) < SAME_PLACE_S and (spot.chance < COUNTS or sure.holds(spot))
        return beaten or spot.text in self._field.alike.get(sure.text, ())


def is_open_to_priming(reading: Reading, first: Lattice) -> bool:
    """A short blurt that is nothing for sure. Never a noise, in which Whisper hears what it is told to."""
    return (
        bool(reading.words)
        and not first.is_noise
        and first.seconds < LONGEST_PRIMED_S
        and all(spot.chance < NORMAL.sure for spot in reading.spots)
    )


def _outside(spots: list[Spot], reading: Reading) -> list[Word]:
    return [word for word in reading.words if not any(spot.covers(word) for spot in spots)]


def _so_far(reading: Reading, doubt: Doubt) -> Reading:
    """What is sure already, while another listen is to come."""
    spots = [spot if spot.chance >= doubt.sure else not_counting(spot) for spot in reading.spots]
    return replace(reading, spots=tuple(spots), final=False)
