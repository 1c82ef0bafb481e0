#!/usr/bin/env python3
"""How much of the host's own voice is taken out of the microphone, by delay and by clock error.

The host's voice says lines with pauses between them, into a made-up room. The echo goes through the game's
`Microphone` in blocks of 20 ms, with no delay stated. Exits 1 if any case is under 18 dB.
"""

import argparse
import sys

import numpy as np
import soxr

from voicehost.audio.microphone import Microphone
from voicehost.audio.sound import HEARING_RATE, Samples, decibels, silence
from voicehost.voice.voices import open_voice

RATE, BLOCK = HEARING_RATE, HEARING_RATE // 50
TARGET_DB, LEARNING_S = 18, 10
# Each line, and the silence after it. The long one is a turn on the clock.
LINES = (
    ("Welcome to Bonkers! I read the cards, and you shout the answers as fast as you can.", 1),
    ("Ana, you are in the Hot Seat. The category is Letter Perfect. Are you ready?", 2),
    ("Name some birds that start with the letter R. Go!", 30),
    ("Time is up, and you found two of them. Ben, you have one guess.", 4),
    ("No luck. The others were rooster and roadrunner. Ana leads on five.", 1),
    ("Ben, it is your turn. The category is Rhyme Time. Say when.", 1),
)
CASES = ((0.08, 0), (0.08, 20), (0.08, 50), (0.08, 100), (0.08, -100), (0.42, 0), (0.5, 100), (0.5, -100))


def host_track() -> tuple[Samples, np.ndarray]:
    """What is played, and where the host is speaking."""
    voice = open_voice("")
    parts = [(voice.render(text).at_rate(RATE), silence(pause, RATE)) for text, pause in LINES]
    speaking = [np.arange(len(line) + len(pause)) < len(line) for line, pause in parts]
    return np.concatenate([sound for part in parts for sound in part]), np.concatenate(speaking)


def echo_of(played: Samples, delay_s: float, ppm: float, ring_s: float) -> Samples:
    dice = np.random.default_rng(1)
    times = np.arange(round(ring_s * RATE)) / RATE
    room = dice.normal(0, 1, len(times)) * 10 ** (-3 * times / ring_s)
    room *= 0.7 / np.linalg.norm(room)  # the reflections are 3 dB below the direct sound
    room[0] = 1
    size = 1 << (len(played) + len(room)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(room, size))[: len(played)]
    late = np.concatenate([silence(delay_s, RATE), soxr.resample(wet, RATE * (1 + ppm / 1e6), RATE)])
    return np.asarray(0.3 * late + dice.normal(0, 2e-4, len(late)), np.float32)[: len(played) - RATE // 2]


def cleaned(played: Samples, heard: Samples, ppm: float) -> Samples:
    microphone = Microphone(RATE, RATE, cancel_echo=True, delay_s=0, half_duplex=False)
    blocks, sent = [], 0
    for at in range(0, len(heard), BLOCK):
        while sent < (at + BLOCK) * (1 + ppm / 1e6):
            microphone.played(played[sent : (sent := sent + BLOCK)])
        blocks.append(microphone.heard(heard[at : at + BLOCK, None]))
    return np.concatenate(blocks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ring", type=float, default=0.35, help="the room's reverberation time, in seconds")
    ring_s = parser.parse_args().ring
    played, speaking = host_track()
    worst = np.inf
    print(f"Echo removed after the first {LEARNING_S} s, and in the first 2 s after the long silence")
    for delay_s, ppm in CASES:
        heard = echo_of(played, delay_s, ppm, ring_s)
        clean = cleaned(played, heard, ppm)
        places = np.flatnonzero(np.roll(speaking, round(delay_s * RATE))[: len(clean)])
        resumed = places[np.diff(places).argmax() + 1 :][: 2 * RATE]
        whole, first = (
            decibels(heard[part]) - decibels(clean[part])
            for part in (places[places > LEARNING_S * RATE], resumed)
        )
        print(f"{delay_s:4.2f} s {ppm:+4} ppm: {whole:4.1f} dB, {first:4.1f} dB")
        worst = min(worst, whole)
    return int(worst < TARGET_DB)


if __name__ == "__main__":
    sys.exit(main())
