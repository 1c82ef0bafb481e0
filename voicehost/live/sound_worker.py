"""The process that holds the sound card. Its times are seconds of the microphone since it opened."""

import contextlib
import os
import sys
from dataclasses import dataclass

from voicehost.audio.card import Card
from voicehost.audio.devices import Device, choose
from voicehost.audio.microphone import Microphone
from voicehost.audio.mixer import Mixer
from voicehost.audio.sound import HEARING_RATE, Sound, to_pcm
from voicehost.live.wire import Alive
from voicehost.live.worker import Link
from voicehost.voice import tones
from voicehost.voice.effects import Effect

# A stream that moves nothing for this long is dead. Some take two seconds to start.
STALLED_S = 3.0
# While the room is quiet, sound is passed on this often and not block by block, which halves the idle cost.
# It must be shorter than any word, so that a word's end is never held back.
QUIET_BATCH_S = 0.12
# Only wireless speakers are this slow, and those are the ones that doze off.
WIRELESS_DELAY_S = 0.1
# Ahead of other programs, where the system allows it: a late block is a crackle and a lost syllable.
NICENESS = -10


@dataclass(frozen=True)
class SoundSetup:
    input: str
    output: str
    cancel_echo: bool = False
    delay_s: float = 0.0
    half_duplex: bool = False
    buffer_s: float = 0.0


@dataclass(frozen=True)
class Speak:
    id: int
    sound: Sound
    gap_s: float


@dataclass(frozen=True)
class Volume:
    volume: float


class Hush:
    pass


@dataclass(frozen=True)
class Opened:
    microphone: Device
    speaker: Device
    duplex: bool
    latency_s: float


@dataclass(frozen=True)
class Captured:
    pcm: bytes  # 16 kHz mono, 16 bits
    silent: bool
    clipping: bool
    echo_delay_s: float | None = None  # as measured
    dropouts: int = 0  # since the last of these


@dataclass(frozen=True)
class Scheduled:
    """When a sound leaves the mixer. An effect has no id."""

    id: int | None
    start: float
    seconds: float


class Session:
    def __init__(self, link: Link, setup: SoundSetup) -> None:
        source, speaker = choose(setup.input, "input"), choose(setup.output, "output")
        self._link, self._rate = link, speaker.rate
        self._mixer = Mixer(speaker.rate, dozes=setup.delay_s >= WIRELESS_DELAY_S)
        self._microphone = Microphone(
            source.rate,
            speaker.rate,
            cancel_echo=setup.cancel_echo,
            delay_s=setup.delay_s,
            half_duplex=setup.half_duplex,
        )
        self._effects = {effect: tones.samples(effect, speaker.rate) for effect in Effect}
        self._now = self._played_at = 0.0
        self._card = Card(source, speaker, self._mixer, self._wake, setup.buffer_s)
        link.send(Alive(STALLED_S))
        link.send(Opened(source, speaker, self._card.duplex, self._card.latency_s))

    def run(self) -> None:
        """Returns when the device has gone."""
        while not self._card.stopped and self._now - self._played_at < STALLED_S:
            request = self._link.receive(QUIET_BATCH_S)
            self._take_in()
            self._obey(request)

    def _wake(self) -> None:
        if self._microphone.lively:
            self._link.inbox.put(None)

    def _take_in(self) -> None:
        if (played := self._card.take_played()) is not None:
            self._microphone.played(played)
            self._played_at = self._now
        if (block := self._card.take_recorded()) is not None and len(clean := self._microphone.heard(block)):
            self._now += len(clean) / HEARING_RATE
            health = self._microphone.health
            pcm, delay_s = to_pcm(clean).tobytes(), self._microphone.echo_delay_s
            self._link.send(
                Captured(pcm, health.silent, health.clipping, delay_s, self._card.take_dropouts())
            )

    def _obey(self, request: object) -> None:
        match request:
            case Effect():
                self._mixer.overlay(self._effects[request])
                self._link.send(Scheduled(None, self._now, len(self._effects[request]) / self._rate))
            case Speak(id, sound, gap_s):
                samples = sound.at_rate(self._rate)
                self._take_in()  # resampling took a while
                self._link.send(Scheduled(id, self._now + self._mixer.queue(samples, gap_s), sound.seconds))
            case Hush():
                self._mixer.hush()
            case Volume(volume):
                self._mixer.set_volume(volume)


def serve(link: Link, setup: SoundSetup) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(NICENESS)
    Session(link, setup).run()
