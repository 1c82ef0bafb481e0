"""A simulated table: the host's speaker, the players' voices and a microphone, on a clock of its own."""

import functools
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from voicehost.audio.sound import HEARING_RATE, Samples, to_pcm
from voicehost.audio.tempo import at_speed
from voicehost.hearing.listener import Listener
from voicehost.hearing.window import Appeal, Window
from voicehost.host.rig import Played, Report, Settled
from voicehost.voice import tones
from voicehost.voice.effects import Effect
from voicehost.voice.voices import Voice

CHUNK = HEARING_RATE // 20
LINE_GAP_S = 0.2
ECHO_LEFT = 0.08  # of the speaker, in the microphone: about what the echo canceller leaves
ROOM_TONE = 0.002
LONGEST_SETTLE_S = 2.0


@dataclass
class _Playing:
    samples: Samples
    line: int | None = None
    text: str = ""
    began: float = 0.0


def _take(sounds: Iterable[_Playing]) -> Samples:
    mix = np.zeros(CHUNK, np.float32)
    for sound in sounds:
        part, sound.samples = sound.samples[:CHUNK], sound.samples[CHUNK:]
        mix[: len(part)] += part
    return mix


class SimulatedRoom:
    """The `Rig` of the demo. Time passes only in `advance`, which returns what there is to report."""

    def __init__(self, listener: Listener, voice: Voice, keep: Callable[[Samples], None]) -> None:
        self._listener, self._keep = listener, keep
        self._render = functools.lru_cache(128)(
            lambda text, speed: at_speed(voice.render(text), speed).at_rate(HEARING_RATE)
        )
        self._chunks = 0
        self._volume = self._speed = 1.0
        self._noise = np.random.default_rng(0)
        self._queued: deque[tuple[int, str | Samples]] = deque()
        self._line: _Playing | None = None
        self._effects: list[_Playing] = []
        self._players: list[_Playing] = []
        self._settling: deque[float] = deque()
        self._reports: list[Report] = []

    def advance(self) -> list[Report]:
        if not self._line and self._queued:
            self._start_line(*self._queued.popleft())
        speaker = _take([*self._effects, *filter(None, [self._line])]) * self._volume
        players = _take(self._players)
        self._effects = [sound for sound in self._effects if len(sound.samples)]
        self._players = [sound for sound in self._players if len(sound.samples)]
        self._chunks += 1
        self._keep(speaker + players)
        tone = self._noise.normal(0, ROOM_TONE, CHUNK)
        self._reports += self._listener.feed((players + ECHO_LEFT * speaker + tone).astype(np.float32))
        if self._line and self._line.line and not len(self._line.samples):
            self._reports.append(Played(self._line.line))
            self._line = None
        while (
            self._settling
            and max(self._listener.decided_until, self.now() - LONGEST_SETTLE_S) >= self._settling[0]
        ):
            until = self._settling.popleft()
            self._reports += [*self._listener.settle(until), Settled(until)]
        reports, self._reports = self._reports, []
        return reports

    @property
    def host_is_speaking(self) -> bool:
        """The breath after a line is not speech."""
        return bool(self._line and len(self._line.samples) >= LINE_GAP_S * HEARING_RATE)

    def player_says(self, samples: Samples) -> None:
        self._players.append(_Playing(samples))

    def now(self) -> float:
        return self._chunks * CHUNK / HEARING_RATE

    def level(self) -> float:
        return 0.0

    def prepare(self, lines: Iterable[str]) -> None:
        """Rendering takes none of the room's time, so there is nothing to do ahead."""

    def say(self, line: int, text: str) -> None:
        self._queued.append((line, text))

    def play_back(self, line: int, start: float, end: float) -> None:
        self._queued.append((line, self._listener.sound_between(start, end)))

    def hush(self) -> None:
        if self._line:
            self._listener.host_said(self._line.text, self._line.began, self.now())
        self._line = None
        self._queued.clear()

    def play(self, effect: Effect) -> None:
        samples = tones.samples(effect, HEARING_RATE)
        self._listener.host_said("", self.now(), self.now() + len(samples) / HEARING_RATE)
        self._effects.append(_Playing(samples))

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def set_speed(self, speed: float) -> None:
        self._speed = speed

    def listen(self, window: Window) -> None:
        self._listener.listen(window)

    def settle(self, until: float) -> None:
        self._settling.append(until)

    def listen_again(self, appeal: Appeal) -> None:
        self._reports.append(self._listener.listen_again(appeal))

    def new_round(self) -> None:
        self._listener.new_round()

    def sound_between(self, start: float, end: float, keep: Callable[[bytes], None]) -> None:
        keep(to_pcm(self._listener.sound_between(start, end)).tobytes())

    def _start_line(self, line: int, what: str | Samples) -> None:
        text, samples = (what, self._render(what, self._speed)) if isinstance(what, str) else ("", what)
        self._listener.host_said(text, self.now(), self.now() + len(samples) / HEARING_RATE)
        self._line = _Playing(np.pad(samples, (0, round(LINE_GAP_S * HEARING_RATE))), line, text, self.now())


Room = SimulatedRoom  # its name in 0.1.0
