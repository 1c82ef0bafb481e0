"""The light engine: Vosk, decoding each blurt as it arrives.

An open vocabulary gives the transcript. Beside it, a grammar of the expected texts and their rivals
finds what the open vocabulary would not guess without context. A grammar forces any sound onto its
nearest entry, so where the transcript disputes it, the two are decoded against each other in a duel.
The constants here and in the grammar are reasoned, not tuned: no English model has been measured.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np

from voicehost.audio.sound import to_pcm
from voicehost.errors import VoicehostError
from voicehost.hearing.engine import Expected, Reading, Samples, Spot, Word
from voicehost.hearing.vosk_grammar import Grammar, GrammarMaker, likeness
from voicehost.hearing.vosk_library import Decoded, Decoder, VoskModel, is_model_folder
from voicehost.models.fetch import dropped, fetch, local
from voicehost.resources import MODELS
from voicehost.saves.settings import Settings

DEFAULT_MODEL = "vosk-model-small-en-us-0.15"

# A transcript this sure, or less alike than this, disputes the grammar. Stricter misses more in noise.
SURE, ALIKE = 0.8, 0.45
# The odds that an expected text is given in a duel. Higher hits more, and lets more wrong words score.
DUEL_ODDS = 20
# The most that is left of a beaten spot's chance: too little to score, enough for a near miss's appeal.
WHEN_BEATEN = 0.4
# Vosk's features depend on level. A blurt with a lower peak is turned up and decoded a second time.
QUIETEST, USUAL_PEAK = 0.03, 0.3


def vosk_folder(settings: Settings, download: bool) -> Path:
    """The folder that was asked for, else a Vosk model in models/, else the small English one."""
    if settings.model:
        folder = Path(settings.model).expanduser()
        folder = folder if folder.is_dir() else dropped(settings.model) or folder
        if not is_model_folder(folder):
            raise VoicehostError(f"{folder} is not a Vosk model. Name the unzipped folder that holds am/.")
        return folder
    if not dropped(DEFAULT_MODEL) and (own := sorted(filter(is_model_folder, MODELS.iterdir()))):
        return own[0]
    return fetch(DEFAULT_MODEL) if download else local(DEFAULT_MODEL)


class VoskEngine:
    def __init__(self, folder: Path) -> None:
        self._model = VoskModel(folder)
        self._open = self._model.decoder()
        self._maker = GrammarMaker(self._model.knows)
        self._prepared = lru_cache(maxsize=4)(self._prepare)

    def begin(self, expected: Expected) -> "VoskUtterance":
        return VoskUtterance(self._model, self._open, *self._prepared(expected))

    def strengthen(self, settings: Settings) -> None: ...

    def lighten(self) -> bool:
        return False

    def _prepare(self, expected: Expected) -> tuple[Grammar, Decoder | None]:
        grammar = self._maker.grammar(expected)
        if not (grammar.spellings and self._model.takes_grammar):
            return grammar, None
        return grammar, self._model.decoder([*grammar.spellings.values(), *grammar.rivals])


class VoskUtterance:
    def __init__(self, model: VoskModel, open_: Decoder, grammar: Grammar, guided: Decoder | None) -> None:
        self._model, self._open, self._grammar, self._guided = model, open_, grammar, guided
        self._sound, self._samples = bytearray(), np.zeros(0, np.float32)

    def feed(self, samples: Samples) -> None:
        self._samples = np.concatenate([self._samples, samples])
        self._sound += to_pcm(samples).tobytes()
        for decoder in filter(None, (self._open, self._guided)):
            decoder.follow(self._sound)

    def finish(self) -> Iterator[Reading]:
        peak = np.abs(self._samples).max(initial=0)
        if 0 < peak < QUIETEST or peak > 1:
            self._sound = bytearray(to_pcm(self._samples / peak * USUAL_PEAK).tobytes())
        free = self._open.finish(self._sound)
        plain = [Spot(spot.text, spot.start, spot.end, 1.0) for spot in self._spots(free)]
        guided = self._spots(self._guided.finish(self._sound)) if self._guided else []
        weighed = [self._weighed(spot, free) for spot in guided if not _among(spot, plain)]
        yield Reading(tuple(Word(word.text, word.start, word.end) for word in free), (*plain, *weighed))

    def _weighed(self, spot: Spot, free: list[Decoded]) -> Spot:
        """A spot that only the grammar found, against what the open vocabulary heard there."""
        there = [word for word in free if word.start < spot.end and spot.start < word.end]
        if not there:  # noise, which a grammar may well take for an answer
            return replace(spot, chance=0.0)
        alike = likeness(spot.text, " ".join(word.text for word in there))
        garbled = alike >= ALIKE and fmean(word.confidence for word in there) < SURE
        if garbled or self._wins_duel(spot, free):
            return spot
        return replace(spot, chance=spot.chance * WHEN_BEATEN * alike)

    def _wins_duel(self, spot: Spot, free: list[Decoded]) -> bool:
        said = [word.text for word in free]
        duel = self._model.decoder(
            [self._grammar.spellings.get(spot.text, spot.text)] * DUEL_ODDS + [" ".join(said), *said]
        )
        return _among(spot, self._spots(duel.finish(self._sound)))

    def _spots(self, words: list[Decoded]) -> list[Spot]:
        """The runs of whole words that spell an expected text, however they are spaced."""
        return [
            Spot(text, run[0].start, run[-1].end, min(word.confidence for word in run))
            for first in range(len(words))
            for last in range(first, len(words))
            for run in [words[first : last + 1]]
            for text in self._grammar.texts_spelt("".join(word.text for word in run))
        ]


def _among(spot: Spot, others: list[Spot]) -> bool:
    return any(
        other.text == spot.text and other.start < spot.end and spot.start < other.end for other in others
    )
