"""The voices that the host can speak in."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicehost.audio.sound import HEARING_RATE, Samples, Sound, silence
from voicehost.errors import VoicehostError
from voicehost.models.catalogue import catalogue
from voicehost.models.fetch import fetch, local
from voicehost.native import require_runtime
from voicehost.voice.reading import pronounceable, sentences

__all__ = ["SYSTEM", "Sound", "Voice", "full_name", "open_voice", "prepare_voice", "voice_names"]

SYSTEM = "system"
DEFAULT = "en_US-ljspeech-medium"

SENTENCE_GAP_S = 0.18
# Speech is brought to this level, with room left for a chime on top.
SPEECH_RMS, SPEECH_PEAK = 0.11, 0.8
# The ends are cut where they fall this far below the loudest moment. Higher clips a soft "f" or "s".
TRIM_BELOW = 0.01
TRIM_MARGIN_S = 0.02
FRAME_S = 0.01


@dataclass(frozen=True)
class Voice:
    speak: Callable[[str], Sound]

    def render(self, text: str) -> Sound:
        """The line at a standard loudness, with no silence at either end."""
        sounds = [self.speak(words) for words in map(pronounceable, sentences(text)) if words]
        if not sounds:
            return Sound(silence(0, HEARING_RATE), HEARING_RATE)
        rate = sounds[0].rate
        parts = [part for sound in sounds for part in (silence(SENTENCE_GAP_S, rate), _tidied(sound))]
        return Sound(np.concatenate(parts[1:]), rate)


def _tidied(sound: Sound) -> Samples:
    size = round(FRAME_S * sound.rate)
    frames = sound.samples[: len(sound.samples) // size * size].reshape(-1, size)
    levels = np.sqrt(np.mean(frames**2, axis=1))
    if not levels.any():
        return sound.samples[:0]
    loud = np.flatnonzero(levels > levels.max() * TRIM_BELOW)
    margin = round(TRIM_MARGIN_S * sound.rate)
    kept = sound.samples[max(0, loud[0] * size - margin) : (loud[-1] + 1) * size + margin]
    gain = SPEECH_RMS / np.sqrt(np.mean(levels[loud] ** 2))
    # The odd peak is rounded off, so that it does not make its whole sentence quieter.
    return np.asarray(SPEECH_PEAK * np.tanh(kept * gain / SPEECH_PEAK), np.float32)


def voice_names() -> list[str]:
    """The default first. Piper names its voices language-speaker-quality."""
    others = [name for name in catalogue() if name.startswith("en_") and name != DEFAULT]
    return [DEFAULT, *others, SYSTEM]


def full_name(name: str) -> str:
    """The voice that a name stands for: "" is the default, and "john" is en_US-john-medium."""
    wanted = name.strip().lower()
    if wanted == "pyttsx3":
        return SYSTEM
    for known in voice_names():
        if wanted in ("", known.lower(), *known.split("-")[1:2]):
            return known
    raise VoicehostError(f"There is no voice called {name!r}. Choose one of: {', '.join(voice_names())}.")


def prepare_voice(name: str) -> None:
    """Download the voice unless it is here already."""
    if (name := full_name(name)) != SYSTEM:
        require_runtime()
        fetch(name)


def open_voice(name: str) -> Voice:
    # Each library takes a while to import, and only one is needed.
    if (name := full_name(name)) == SYSTEM:
        from voicehost.voice.system import SystemSpeaker

        return Voice(SystemSpeaker().speak)
    from voicehost.voice.piper import PiperSpeaker

    return Voice(PiperSpeaker(local(name)).speak)
