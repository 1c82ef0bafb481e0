"""The open sound card."""

import sys
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from voicehost.audio.devices import Device, NoSoundCard, portaudio
from voicehost.audio.mixer import Mixer
from voicehost.audio.sound import Samples

# Both add to the wait for a chime; much smaller, and a busy machine crackles.
BLOCK_S = 0.02
BUFFER_S = 0.04
# Nobody takes them while the game is suspended with Ctrl-Z.
MOST_BLOCKS = round(10 / BLOCK_S)


def through_plugin(device: Device) -> bool:
    """On ALSA's PulseAudio plugin, one stall leaves a duplex stream spinning on a tenth of a core."""
    return sys.platform == "linux" and "(hw:" not in device.name


def _drained(blocks: deque[Samples]) -> Samples | None:
    taken = [blocks.popleft() for _ in range(len(blocks))]
    return np.concatenate(taken) if taken else None


class Card:
    """Plays what the mixer holds. `recorded` is called on PortAudio's thread as each block comes in."""

    def __init__(
        self,
        microphone: Device,
        speaker: Device,
        mixer: Mixer,
        recorded: Callable[[], None],
        buffer_s: float = 0.0,
    ) -> None:
        self.stopped = False
        # Windows' MME needs about 90 ms, and says so.
        self._buffer_s = buffer_s or max(BUFFER_S, microphone.least_buffer_s, speaker.least_buffer_s)
        self._dropouts: deque[None] = deque(maxlen=MOST_BLOCKS)
        self._mixer, self._notify = mixer, recorded
        self._recorded: deque[Samples] = deque(maxlen=MOST_BLOCKS)
        self._played: deque[Samples] = deque(maxlen=MOST_BLOCKS)
        try:
            self._streams = self._duplex(microphone, speaker) or self._separate(microphone, speaker)
            for stream in self._streams:
                stream.start()
        except portaudio().PortAudioError as error:
            raise NoSoundCard(
                f"The sound card would not open ({error.args[0]}). "
                "Close the program that is using it, or choose another with --input and --output."
            ) from error
        self.duplex = len(self._streams) == 1
        # From a sample leaving the mixer to its echo being recorded, as far as the driver knows.
        self.latency_s = float(sum(np.sum(stream.latency) for stream in self._streams))

    def take_recorded(self) -> Samples | None:
        """Frames by channels, since the last call."""
        return _drained(self._recorded)

    def take_played(self) -> Samples | None:
        return _drained(self._played)

    def take_dropouts(self) -> int:
        """How often the driver has lost sound, or had none to play, since the last call."""
        return len([self._dropouts.pop() for _ in range(len(self._dropouts))])

    def _duplex(self, microphone: Device, speaker: Device) -> list[Any]:
        """One stream keeps the two directions in step, which is best for removing echo."""
        if microphone.rate != speaker.rate or through_plugin(microphone) or through_plugin(speaker):
            return []
        indices, channels = (microphone.index, speaker.index), (microphone.channels, speaker.channels)
        try:
            return [self._open(portaudio().Stream, speaker.rate, indices, channels, self._play_and_record)]
        except portaudio().PortAudioError:
            return []  # devices of different drivers cannot share a stream

    def _separate(self, mic: Device, speaker: Device) -> list[Any]:
        return [
            self._open(portaudio().OutputStream, speaker.rate, speaker.index, speaker.channels, self._play),
            self._open(portaudio().InputStream, mic.rate, mic.index, mic.channels, self._record),
        ]

    def _open(self, kind: type, rate: int, device: object, channels: object, callback: object) -> Any:
        return kind(
            samplerate=rate,
            blocksize=round(BLOCK_S * rate),
            device=device,
            channels=channels,
            dtype="float32",
            latency=self._buffer_s,
            callback=callback,
            finished_callback=self._finished,
        )

    def _finished(self) -> None:
        self.stopped = True  # PortAudio raises nothing when a device goes away

    def _record(self, block: Samples, _frames: int, _times: object, flags: Any) -> None:
        if flags.input_overflow or flags.input_underflow:
            self._dropouts.append(None)
        self._recorded.append(block.copy())
        self._notify()

    def _play(self, block: Samples, _frames: int, _times: object, flags: Any) -> None:
        if flags.output_underflow or flags.output_overflow:
            self._dropouts.append(None)
        mono = self._mixer.take(len(block))
        block[:] = mono[:, None]
        self._played.append(mono)

    def _play_and_record(self, recorded: Samples, to_play: Samples, *about: Any) -> None:
        self._play(to_play, *about)
        self._record(recorded, *about)
