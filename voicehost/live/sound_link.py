"""The game's end of the sound card. It outlives any one opening of the device."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from voicehost.audio.devices import NoSoundCard
from voicehost.audio.sound import Sound
from voicehost.host.rig import Fault, Post, Trouble
from voicehost.live.sound_worker import Captured, Hush, Opened, Scheduled, SoundSetup, Speak, Volume
from voicehost.live.supervisor import Supervisor
from voicehost.live.tape import Tape
from voicehost.live.wire import Broke
from voicehost.voice.effects import Effect

# Covers the room's ring and a speaker slower than it says. Longer cuts into the table's reply.
ROOM_ECHO_S = 0.3
ALLOWED_LATE_S = 0.1  # hearing allows for this much more delay than is known, with room to spare


@dataclass
class Span:
    """A sound of the host's own, from when it leaves the mixer to when the microphone has heard it all."""

    text: str
    deafens: bool = False
    start: float = float("inf")  # until the card has said when
    end: float = float("inf")
    announced: bool = False


class SoundLink:
    def __init__(
        self,
        setup: SoundSetup,
        post: Post,
        captured: Callable[[bytes], None],
        host_said: Callable[[str, float, float], None],
    ) -> None:
        """`host_said` is told of each span before `captured` is given any of its sound.

        Its times leave out the speaker's stated delay, which hearing allows for by itself.
        """
        self._setup, self._post, self._captured, self._host_said = setup, post, captured, host_said
        self.tape = Tape()
        self.card: Opened | None = None
        self._first_opening: asyncio.Future[Opened] = asyncio.get_running_loop().create_future()
        self._opened_at, self._deaf_until, self._volume = 0.0, 0.0, 1.0
        self._measured_delay_s = 0.0
        self.dropouts = 0
        self._ids = itertools.count()
        self._spans: dict[int, Span] = {}
        self._troubles: set[Trouble] = set()
        self.supervisor = Supervisor("voicehost.live.sound_worker", self)

    async def opened(self) -> Opened:
        return await self._first_opening

    def speak(self, sound: Sound, text: str, gap_s: float, deafens: bool = False) -> Span:
        """Queue a sound. Its span ends early if it is hushed or the device goes.

        While one that `deafens` can be heard, `captured` is given silence.
        """
        if not self.card:
            return Span(text, start=self.tape.now, end=self.tape.now)
        span = self._spans[id := next(self._ids)] = Span(text, deafens)
        self.supervisor.send(Speak(id, sound, gap_s))
        return span

    def play(self, effect: Effect) -> None:
        if self.card:
            self.supervisor.send(effect)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self.supervisor.send(Volume(volume))

    def hush(self) -> None:
        self.supervisor.send(Hush())
        self._cut(self.tape.now + self._round_trip_s)

    @property
    def _round_trip_s(self) -> float:
        known_s = self._setup.delay_s + (self.card.latency_s if self.card else 0)
        return max(known_s, self._measured_delay_s - ALLOWED_LATE_S)

    def _cut(self, at: float) -> None:
        for span in self._spans.values():
            if span.end > at:
                span.end = at
                if span.start < at - self._setup.delay_s:
                    self._tell(span)
            elif not span.announced:
                self._tell(span)
        self._spans.clear()
        self._deaf_until = min(self._deaf_until, at + ROOM_ECHO_S)

    def _tell(self, span: Span) -> None:
        self._host_said(span.text, span.start, span.end - self._setup.delay_s)

    def _set(self, trouble: Trouble, active: bool) -> None:
        if active != (trouble in self._troubles):
            self._troubles ^= {trouble}
            self._post(Fault(trouble, active))

    def opening(self) -> list[object]:
        return [self._setup, Volume(self._volume)]

    def received(self, message: object) -> None:
        match message:
            case Opened():
                self.card, self._opened_at = message, self.tape.now
                if not self._first_opening.done():
                    self._first_opening.set_result(message)
            case Scheduled(id, start, seconds):
                if span := Span("") if id is None else self._spans.get(id):
                    span.start = self._opened_at + start
                    span.end = span.start + seconds + self._round_trip_s
                    if id is None:
                        self._tell(span)
            case Captured(pcm, silent, clipping, echo_delay_s, dropouts):
                self.dropouts += dropouts
                self._measured_delay_s = echo_delay_s or 0.0
                self.tape.add(pcm)
                self._announce()
                self._captured(bytes(len(pcm)) if self.tape.now < self._deaf_until else pcm)
                self._set(Trouble.NO_DEVICE, False)
                self._set(Trouble.SILENT_MICROPHONE, silent)
                self._set(Trouble.CLIPPING, clipping)

    def _announce(self) -> None:
        for id, span in list(self._spans.items()):
            if span.start <= self.tape.now and not span.announced:
                span.announced = True
                if span.deafens:
                    self._deaf_until = span.end + ROOM_ECHO_S
                self._tell(span)
            if span.end <= self.tape.now:
                del self._spans[id]

    def lost(self, why: Broke | None) -> None:
        if not self._first_opening.done():
            cause = why.message if why else "its driver stopped answering"
            advice = f"The sound card would not open ({cause}). Unplug it, plug it in again and retry."
            self._first_opening.set_exception(NoSoundCard(cause if why and why.mendable else advice))
            return
        self.card = None
        self._set(Trouble.NO_DEVICE, True)
        self._cut(self.tape.now)
