"""Made-up sounds and a scripted engine, for testing hearing with no model."""

import numpy as np

from voicehost.hearing.engine import RATE, Reading, Spot, Word


def hum(seconds, level=0.2):
    time = np.arange(round(seconds * RATE)) / RATE
    return level * sum(np.sin(2 * np.pi * 140 * harmonic * time) / harmonic for harmonic in range(1, 20))


def room(seconds, *sounds, hiss=0.002):
    """Hiss, with each (start, sound) added."""
    samples = np.random.default_rng(0).normal(0, hiss, round(seconds * RATE))
    for start, sound in sounds:
        samples[round(start * RATE) :][: len(sound)] += sound
    return samples.astype(np.float32)


def said(transcript, final=True, unfinished=False, **chances):
    """A reading whose words take 0.3 s each. A spot lies over its own words, or else over the first."""
    texts = transcript.split()
    words = tuple(Word(text, 0.15 + 0.3 * at, 0.45 + 0.3 * at) for at, text in enumerate(texts))
    spots = []
    for name, chance in chances.items():
        own = name.split("_")
        at = texts.index(own[0]) if own[0] in texts else 0
        spots.append(Spot(" ".join(own), 0.15 + 0.3 * at, 0.15 + 0.3 * (at + len(own)), chance))
    return Reading(words, tuple(spots), final, unfinished)


class Scripted:
    """An engine that gives these readings in turn, and keeps the length of each sound that it read."""

    def __init__(self, *readings):
        self.readings, self.seconds = list(readings), []

    def begin(self, expected):
        return _Utterance(self)

    def lighten(self):
        return False


class _Utterance:
    def __init__(self, engine):
        self.engine, self.count = engine, 0

    def feed(self, samples):
        self.count += len(samples)

    def finish(self):
        self.engine.seconds.append(self.count / RATE)
        while not (reading := self.engine.readings.pop(0)).final:
            yield reading
        yield reading


def knock(level=0.8, hertz=180, ring_s=0.05):
    """Knuckles on a table: loudest at once, with a pitch, and dying away."""
    time = np.arange(round(8 * ring_s * RATE)) / RATE
    tones = sum(np.sin(2 * np.pi * hertz * partial * time) / partial for partial in (1, 2.3, 3.9))
    return level * np.exp(-time / ring_s) * (tones + np.random.default_rng(2).normal(0, 0.1, len(time)))
