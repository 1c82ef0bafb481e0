"""Made-up rooms, noises and microphones, so that recorded ones stay free for measuring."""

import numpy as np
import soxr
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq
from scipy.signal import fftconvolve
from speakers import RATE

OCTAVES = np.log2([62, 125, 250, 500, 1000, 2000, 4000, 8000])


def loudness(samples):
    """Of the louder half, so that a clip's silence does not count."""
    power = np.sort((samples[: len(samples) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1))
    return np.sqrt(power[len(power) // 2 :].mean()) + 1e-9


def shaped(samples, decibels):
    """With a gain for each of `OCTAVES`."""
    size = next_fast_len(len(samples) + 256, real=True)
    gains = 10 ** (np.interp(np.log2(rfftfreq(size, 1 / RATE) + 1), OCTAVES, decibels) / 20)
    return irfft(rfft(samples, size) * gains, size)[: len(samples)].astype(np.float32)


def coloured(samples, random, spread_db, slope_db=0.0):
    return shaped(samples, random.normal(0, spread_db, len(OCTAVES)) + slope_db * (OCTAVES - OCTAVES[4]))


def room(random, decay_s, direct_db):
    """An impulse response: the direct sound, a few early echoes, and a tail whose treble dies first."""
    times = np.arange(int(decay_s * RATE)) / RATE
    noise = random.normal(size=len(times))
    bass = shaped(noise, [0, 0, 0, 0, -2, -6, -14, -24])
    fading = 10 ** (-3 * times / decay_s)
    tail = (bass * fading + (noise - bass) * fading ** random.uniform(1, 1.8)) * np.minimum(1, times / 0.012)
    tail[random.integers(30, 500, 6)] += random.normal(0, 4, 6)
    tail *= 10 ** (-direct_db / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def _scattered(random, seconds, sounds):
    whole = np.zeros(int(seconds * RATE), np.float32)
    for sound in sounds:
        whole[(random.integers(len(whole)) + np.arange(len(sound))) % len(whole)] += sound
    return whole


def _ringing(random, hertz, decay_s):
    times = np.arange(int(decay_s * RATE), dtype=np.float32) / RATE
    partials = np.sin(np.float32(2 * np.pi) * np.outer(hertz[hertz < 7800], times).astype(np.float32))
    return random.uniform(0.1, 1, len(partials)) / np.arange(1, len(partials) + 1) @ partials, times


def hum(random, seconds):
    return coloured(random.normal(size=int(seconds * RATE)), random, 3, random.uniform(-7, -1))


def clatter(random, seconds):
    """Knocks, clinks and rustles over a hum."""

    def knock():
        decay_s = random.uniform(0.03, 0.5)
        ring, times = _ringing(random, np.exp(random.uniform(np.log(200), np.log(7500), 6)), decay_s)
        rustle = coloured(random.normal(size=len(times)), random, 6) * random.uniform(0, 0.7)
        return (ring + rustle) * 10 ** (-3 * times / decay_s) * random.lognormal(1, 0.9)

    floor = hum(random, seconds)
    return floor / floor.std() + _scattered(random, seconds, (knock() for _ in range(int(2 * seconds))))


def music(random, seconds):
    """A bass, chords, a tune and drums, in one key and to one beat."""
    whole, beat = np.zeros(int(seconds * RATE), np.float32), random.uniform(0.15, 0.35)
    scale = random.uniform(45, 90) * 2 ** (np.array([0, 3, 5, 7, 10]) / 12)
    for octave, beats, notes in ((1, 2, 1), (4, 4, 3), (8, 1, 1), (0, 2, 1)):
        gain, fade, overtones = random.lognormal(0, 0.5), random.uniform(1, 10), random.integers(3, 14)
        for start in np.arange(0, seconds, beat * beats):
            for hertz in random.choice(scale, notes) * max(octave, 1):
                note, times = _ringing(random, hertz * np.arange(1, overtones), beat * beats)
                if not octave:
                    note = random.normal(size=len(times)) * np.exp(-25 * times)
                there = whole[int(start * RATE) :][: len(note)]
                there += (gain * note * np.exp(-fade * times) * np.minimum(1, times / 0.008))[: len(there)]
    return coloured(fftconvolve(whole, room(random, 0.6, 3))[: len(whole)], random, 3)


def babble(random, seconds, voices):
    """A crowd across a room. `voices` are sounds of speech."""
    talkers, said = random.choice([4, 6, 10, 16, 24]), []
    while sum(map(len, said)) < talkers * seconds * RATE:
        sound = soxr.resample(voices[random.integers(len(voices))], random.uniform(0.8, 1.1), 1, "LQ")
        said.append(sound[: int(seconds * RATE)] / loudness(sound) * random.lognormal(0, 0.4))
    crowd = _scattered(random, seconds, said)
    crowd = fftconvolve(crowd, room(random, random.uniform(0.4, 1.1), random.uniform(-12, 0)))[: len(crowd)]
    crowd, plates = coloured(crowd, random, 2.5, random.uniform(-2, 1)), clatter(random, seconds)
    return crowd / crowd.std() + plates / plates.std() * random.uniform(0.05, 0.5)


class Noises:
    """A stock of each kind, from which stretches are drawn."""

    def __init__(self, random, voices, each=16, seconds=10):
        makers = {
            "hum": hum,
            "clatter": clatter,
            "music": music,
            "babble": lambda *both: babble(*both, voices),
        }
        self._stock = {
            kind: [make(random, seconds) for _ in range(each * (2 if kind == "babble" else 1))]
            for kind, make in makers.items()
        }

    def draw(self, random, kind, count):
        """At a level of 1."""
        whole = self._stock[kind][random.integers(len(self._stock[kind]))]
        return whole[(random.integers(len(whole)) + np.arange(count)) % len(whole)] / whole.std()
