"""What the adapter learns from: blurts as a loud table gives them, each beside the same said cleanly."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import parselmouth
import soxr
from acoustics import Noises, coloured, loudness, room, shaped
from scipy.signal import fftconvolve
from speakers import RATE, cut_words, joined, listed_words, lone_words, sentences

KINDS = {"word": 0.47, "cut word": 0.31, "run": 0.1, "sentence": 0.06, "noise": 0.06}
# How often each is behind a blurt, and how many decibels below it.
NOISES = {"babble": (0.52, 5, 16), "music": (0.12, 8, 20), "clatter": (0.2, 12, 35), "hum": (0.16, 12, 45)}
REAL_SHARE = 0.1  # of lone words. There are few real ones, and more would be learnt by heart
CHILD_WEIGHT = 3
SHOUT_DB = np.array([-10, -8, -4, 0, 4, 7, 6, 2])  # by octave: effort flattens a voice's spectrum
LONGEST_WORD_S, LONGEST_SENTENCE_S = 1.2, 2.6  # the cost of an example goes with its length


@dataclass(frozen=True)
class Example:
    heard: np.ndarray
    clean: np.ndarray  # in step with `heard`
    texts: tuple[str, ...]  # none for mere noise


def _evened(clips):
    """Chances that keep a common word from being learnt as a habit."""
    counts = Counter(clip.text for clip in clips)
    weights = np.array([counts[clip.text] ** -0.7 * (CHILD_WEIGHT if clip.is_child else 1) for clip in clips])
    return weights / weights.sum()


def revoiced(sound, formants, hertz, liveliness):
    """The same words at the same pace, from another throat."""
    voice = parselmouth.Sound(sound.astype(np.float64), RATE)
    try:
        changed = parselmouth.praat.call(voice, "Change gender", 70, 500, formants, hertz, liveliness, 1)
    except parselmouth.PraatError:  # it found no pitch to change
        return sound
    return np.resize(changed.values[0], len(sound)).astype(np.float32)


class Examples:
    def __init__(self, speech, spoken, seed):
        self._random = np.random.default_rng(seed)
        self._synthetic = [clip for clip in listed_words(spoken) if len(clip.sound()) < LONGEST_WORD_S * RATE]
        self._sentences = sentences(speech, "adapter")
        self._real, self._cut = lone_words(speech, "adapter"), cut_words(speech, "adapter")
        self._real_chances, self._cut_chances = _evened(self._real), _evened(self._cut)
        talk = [joined(self._pick(self._sentences)).sound() for _ in range(500)]
        self._noises = Noises(self._random, talk)

    def __iter__(self):
        while True:
            kind = self._pick(list(KINDS), list(KINDS.values()))
            yield self._noise() if kind == "noise" else self._blurt(self._clips(kind))

    def _pick(self, things, chances=None):
        return things[self._random.choice(len(things), p=chances)]

    def _clips(self, kind):
        if kind == "run":
            kinds = self._random.choice(["word", "cut word"], self._pick([2, 2, 2, 2, 3]), p=[0.8, 0.2])
            return [clip for each in kinds for clip in self._clips(each)]
        if kind == "sentence":
            words = self._pick(self._sentences)
            words = words[self._pick([0, self._random.integers(len(words))]) :]
            fitting = [word for word in words if word.span[1] - words[0].span[0] < LONGEST_SENTENCE_S]
            return [joined(fitting or words[:1])]
        if kind == "cut word":
            return [self._pick(self._cut, self._cut_chances)]
        is_real = self._random.random() < REAL_SHARE
        return [self._pick(self._real, self._real_chances) if is_real else self._pick(self._synthetic)]

    def _voiced(self, clip):
        """The clip at some pace; and the same from a child, a shouter or someone else."""
        random, sound = self._random, np.pad(clip.sound(), 320)
        plain = soxr.resample(sound, random.uniform(0.9, 1.12), 1, "MQ")
        manner = random.choice(["own", "other", "child", "shout"], p=[0.3, 0.2, 0.2, 0.3])
        if manner == "own" or (clip.span and (manner != "shout" or random.random() < 0.4)):
            changed = plain
        elif manner == "other":
            changed = revoiced(
                plain, random.uniform(0.87, 1.15), random.uniform(90, 240), random.uniform(0.7, 1.6)
            )
        elif manner == "child":
            changed = revoiced(
                plain, random.uniform(1.12, 1.35), random.uniform(230, 360), random.uniform(0.8, 1.5)
            )
        else:
            changed = revoiced(
                plain, random.uniform(1, 1.12), random.uniform(220, 450), random.uniform(0.8, 1.6)
            )
            changed = shaped(changed, SHOUT_DB * random.uniform(0.3, 1.3))
        return plain / loudness(plain), changed / loudness(changed)

    def _blurt(self, clips):
        random, at, end = self._random, self._margin(0.04, 0.17), 0
        clean, heard = np.zeros((2, 12 * RATE), np.float32)
        for plain, changed in map(self._voiced, clips):
            gain = 10 ** (random.uniform(-3, 3) / 20)
            clean[at : at + len(plain)] += gain * plain
            heard[at : at + len(plain)] += gain * changed
            end = max(end, at + len(plain))
            at += max(RATE // 4, len(plain) + int(random.uniform(-0.35, 0.12) * RATE))
        end += self._margin(0.06, 0.26)
        clean, heard = clean[:end], heard[:end]
        if random.random() < 0.88:
            echo = room(random, random.uniform(0.15, 0.85), random.uniform(-5, 10))
            heard = fftconvolve(heard, echo)[:end]
        kind = self._pick(list(NOISES), [share for share, _, _ in NOISES.values()])
        gain = loudness(heard) * 10 ** (-random.uniform(*NOISES[kind][1:]) / 20)
        heard = self._microphone(heard + gain * self._noises.draw(random, kind, end))
        clean = clean + 0.01 * self._noises.draw(random, "hum", end)
        return Example(heard, clean.astype(np.float32), tuple(clip.text for clip in clips))

    def _margin(self, least_s, most_s):
        """Now and then the room opens a blurt early, or holds it open."""
        extra_s = self._random.uniform(0, 0.6) * (self._random.random() < 0.1)
        return int((self._random.uniform(least_s, most_s) + extra_s) * RATE)

    def _noise(self):
        kind = self._pick(["babble", "babble", "music", "clatter"])
        heard = self._microphone(self._noises.draw(self._random, kind, self._margin(0.4, 1.3)))
        return Example(heard, heard, ())

    def _microphone(self, sound):
        sound = coloured(sound, self._random, 2.5, self._random.uniform(-1.5, 1.5))
        sound /= np.abs(sound).max()
        return np.tanh(sound * self._random.uniform(1, 4)) if self._random.random() < 0.1 else sound
