"""The game's sounds, synthesised. Each starts on its first sample, so none adds to the wait."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.sound import Samples
from voicehost.voice.effects import Effect

Wave = NDArray[np.float64]
Timbre = tuple[tuple[float, float], ...]  # each partial's multiple of the pitch, and its strength

BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.08))
WOOD: Timbre = ((1, 1), (2.4, 0.35))
BRASS: Timbre = tuple((n, 0.7**n) for n in range(1, 8))
REED: Timbre = tuple((n, 1 / n) for n in range(1, 14))

# Shorter than this, the start or end of a note is heard as a pop.
FADE_IN_S, FADE_OUT_S = 0.002, 0.03


def _note(rate: int, pitch: float, seconds: float, timbre: Timbre, decay_s: float) -> Wave:
    time = np.arange(round(seconds * rate)) / rate
    wave = np.zeros(len(time))
    for multiple, strength in timbre:
        if pitch * multiple < rate / 2:
            wave += strength * np.sin(2 * np.pi * pitch * multiple * time)
    fades = np.minimum(1, np.minimum(time / FADE_IN_S, (seconds - time) / FADE_OUT_S))
    return np.asarray(wave * fades * np.exp(-time / decay_s))


def _tune(rate: int, notes: list[tuple[float, Wave]]) -> Wave:
    wave = np.zeros(max(round(start * rate) + len(note) for start, note in notes))
    for start, note in notes:
        at = round(start * rate)
        wave[at : at + len(note)] += note
    return wave


def _chime(rate: int) -> Wave:
    # Short, and above the pitch of voices, so that it does not mask the next answer.
    return _tune(
        rate, [(0, _note(rate, 1568, 0.16, BELL, 0.07)), (0.07, _note(rate, 2093, 0.26, BELL, 0.08))]
    )


def _good(rate: int) -> Wave:
    # One note, lower and softer than the chime's two, and as short for the same reason.
    return _note(rate, 1047, 0.18, BELL, 0.06)


def _click(rate: int) -> Wave:
    return _note(rate, 620, 0.05, WOOD, 0.01)


def _tick(rate: int) -> Wave:
    return _note(rate, 1250, 0.05, WOOD, 0.008)


def _buzzer(rate: int) -> Wave:
    return _note(rate, 196, 0.55, REED, 2) + _note(rate, 233, 0.55, REED, 2)


def _fanfare(rate: int) -> Wave:
    call = [(0, 392, 0.13), (0.14, 523.3, 0.13), (0.28, 659.3, 0.13), (0.42, 784, 0.27), (0.7, 659.3, 0.13)]
    chord = [(0.84, pitch, 0.9) for pitch in (523.3, 659.3, 784, 1046.5)]
    return _tune(rate, [(at, _note(rate, pitch, length, BRASS, 0.5)) for at, pitch, length in call + chord])


_MAKERS_AND_PEAKS: dict[Effect, tuple[Callable[[int], Wave], float]] = {
    Effect.CHIME: (_chime, 0.45),
    Effect.GOOD: (_good, 0.2),
    Effect.CLICK: (_click, 0.12),
    Effect.TICK: (_tick, 0.2),
    Effect.BUZZER: (_buzzer, 0.45),
    Effect.FANFARE: (_fanfare, 0.55),
}


@cache
def samples(effect: Effect, rate: int) -> Samples:
    make, peak = _MAKERS_AND_PEAKS[effect]
    wave = make(rate)
    sound: Samples = (wave * peak / np.abs(wave).max()).astype(np.float32)
    sound.flags.writeable = False  # every caller shares it
    return sound
