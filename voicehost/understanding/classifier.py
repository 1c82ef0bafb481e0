"""How likely each meaning of a situation is, by what scripts/fit_understanding.py learnt from the examples.

Two models vote. One weighs the words and pairs of words, and needs no download. The other is a small
network on the sentence encoder's output, and knows wordings that no example has.
"""

import json
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from voicehost.resources import GRAMMARS
from voicehost.understanding.encoder import Encoder, Vector, installed_encoder
from voicehost.understanding.offer import Offer
from voicehost.understanding.situations import CHAT, situations, weak_pools
from voicehost.understanding.words import Words, bare

FITTED = GRAMMARS / "fitted.npz"
WORDS_SHARE = 0.45  # of the vote, where there is an encoder
# By these the odds of table talk are multiplied: it has more examples than a question has of it.
TALK_ODDS, AMID_TALK_ODDS = 0.9, 8.0
STEM = 5  # letters
TURNED = 4  # words

_TURNING = frozenset(
    "not too less never stop quit dont cant couldnt wont wouldnt isnt arent didnt doesnt".split()
)

Chances = dict[str, float]


def grams_of(words: Words, known: Container[str]) -> list[str]:
    """What the word model weighs. A word that no example has is "?", which is telling in itself."""
    plain = [bare(word) for word in words]
    seen = ["^", *(word if word in known else "?" for word in plain), "$"]
    return [
        f"#{min(len(words), 8)}",
        *seen[1:-1],
        *(f"{word[:STEM]}-" for word in plain if len(word) >= STEM),
        *_turned(seen[1:-1]),
        *map(" ".join, pairwise(seen)),
        *map(" ".join, zip(seen, seen[1:], seen[2:], strict=False)),
    ]


def _turned(words: Sequence[str]) -> Iterator[str]:
    """The words that a "not" or a "too" turns round: "not so fast" asks for slower."""
    for at, word in enumerate(words):
        if word in _TURNING:
            yield from (f"~{each}" for each in ("", *words[at + 1 : at + 1 + TURNED]))


def surroundings(words: Words, places: Sequence[int]) -> Iterator[list[str]]:
    """For each mention, what tells whether it is the one meant: "not peach", "peach, no, plum"."""
    padded = ["^", "^", *map(bare, words), "$", "$"]
    for before, at, after in zip([-1, *places], places, [*places[1:], len(words)], strict=False):
        two_back, back, _, on, two_on = padded[at : at + 5]
        side = "last" if after == len(words) else "early"
        yield [
            side,
            f"<{back}",
            f"<{two_back} {back}",
            f">{on}",
            f">{on} {two_on}",
            *(f"before {word}" for word in padded[before + 3 : at + 2]),
            *(f"{side} {word}" for word in padded[at + 3 : after + 2]),
        ]


class Classifier:
    def __init__(self, fitted: Mapping[str, Vector], encoder: Encoder | None) -> None:
        self.encoder = encoder
        lists = json.loads(fitted["lists"].tobytes())
        self.known: frozenset[str] = frozenset(lists["known"])
        self._carriers: dict[str, list[str]] = lists["carriers"]
        self._columns = {pool: column for column, pool in enumerate(lists["pools"])}
        self._rows = {gram: row for row, gram in enumerate(lists["grams"])}
        self._cues: dict[str, float] = lists["cues"]
        self._gram_weights, self._gram_step = fitted["gram_weights"], float(fitted["gram_step"])
        self._layers = [fitted[name].astype(np.float32) for name in ("hidden", "bias", "output", "prior")]

    def chances(self, offer: Offer, words: Words) -> Chances:
        """Each meaning's chance, the likeliest first."""
        meanings = situations()[offer.situation]
        if offer.amid_talk:
            meanings = {pool: CHAT if pool in weak_pools() else each for pool, each in meanings.items()}
        columns = [self._columns[pool] for pool in meanings]
        grams = grams_of(words, self.known)
        rows = [self._rows[gram] for gram in grams if gram in self._rows]
        scores = self._gram_weights[rows].sum(axis=0) * self._gram_step / len(grams) ** 0.5
        if self.encoder:
            hidden, bias, output, prior = self._layers
            by_gist = np.maximum(self.encoder.outline(words) @ hidden + bias, 0) @ output + prior
            scores = WORDS_SHARE * scores + (1 - WORDS_SHARE) * by_gist
        odds = np.exp(scores[columns] - scores[columns].max())
        talk = AMID_TALK_ODDS if offer.amid_talk else 0.01 if offer.deliberate else TALK_ODDS
        odds[[meaning == CHAT for meaning in meanings.values()]] *= talk
        found: Chances = defaultdict(float)
        for meaning, chance in zip(meanings.values(), odds / odds.sum(), strict=True):
            found[meaning] += float(chance)
        return dict(sorted(found.items(), key=lambda each: -each[1]))

    def meant(self, words: Words, places: Sequence[int]) -> list[float]:
        """For the mention at each place, the log odds that it is meant, and not refused or taken back."""
        return [sum(self._cues.get(cue, 0.0) for cue in cues) for cues in surroundings(words, places)]

    def carriers(self, *pools: str) -> set[str]:
        """The words that these pools put round their slots. Any other may be an answer or a name."""
        return {word for pool in pools for word in self._carriers[pool]}


@cache
def _fitted(path: Path) -> dict[str, Vector]:
    with np.load(path) as arrays:
        return dict(arrays)


@cache
def classifier_with(encoder: Encoder | None) -> Classifier:
    return Classifier(_fitted(FITTED), encoder)


def installed_classifier() -> Classifier:
    return classifier_with(installed_encoder())
