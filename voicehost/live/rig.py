"""The rig of a live game: a real sound card, with sound, hearing and voice in processes of their own."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Self

from voicehost.audio.sound import decibels
from voicehost.hearing.window import Appeal, Window
from voicehost.host.rig import Fault, Post, Report, Trouble
from voicehost.host.tasks import watched
from voicehost.live.dropouts import Dropouts
from voicehost.live.ears import Ears
from voicehost.live.larger_model import LargerModel
from voicehost.live.mouth import Mouth
from voicehost.live.sentences import Sentences
from voicehost.live.sound_link import SoundLink
from voicehost.live.sound_worker import SoundSetup
from voicehost.saves.settings import Settings
from voicehost.voice.effects import Effect
from voicehost.voice.reading import sentences

METER_FLOOR_DB, METER_TOP_DB, METER_S = -60.0, -10.0, 0.1


class LiveRig:
    """Use as `async with LiveRig(settings, post) as rig`. Entering raises NoSoundCard if it must."""

    def __init__(self, settings: Settings, post: Post) -> None:
        self._settings, self._deliver = settings, post
        self._tasks: list[asyncio.Task[None]] = []
        self._left = False
        self._larger: LargerModel | None = None
        self._dropouts = Dropouts()
        self.notify: Callable[[str], None] = lambda text: None  # tells whoever set the device up

    async def __aenter__(self) -> Self:
        settings = self._settings
        setup = SoundSetup(
            settings.input,
            settings.output,
            settings.echo_cancellation,
            settings.speaker_delay_ms / 1000,
            settings.half_duplex,
            settings.buffer_ms / 1000,
        )
        self._voice = Sentences(settings.voice, self._post)
        self._ears = Ears(settings, self._post)
        self._card = SoundLink(setup, self._report_card, self._captured, self._ears.host_said)
        self._mouth = Mouth(self._card, self._voice, self._post)
        self._start(self._card.supervisor.run())
        try:
            await self._card.opened()
        except BaseException:
            await self.__aexit__()
            raise
        asyncio.get_running_loop().call_soon(self._post, Fault(Trouble.LOADING))
        self._start(self._ears.supervisor.run())
        self._start(self._voice.supervisor.run())
        self._start(self._voice.render_ahead())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._left = True
        self._mouth.hush()
        self._ears.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def now(self) -> float:
        return self._card.tape.now

    def level(self) -> float:
        if not self._card.card:
            return 0.0
        loudness = decibels(self._card.tape.sound(self.now() - METER_S, self.now()).samples)
        return min(1.0, max(0.0, (loudness - METER_FLOOR_DB) / (METER_TOP_DB - METER_FLOOR_DB)))

    def backlog(self) -> float:
        """Seconds of sound that hearing has yet to take in, to the nearest quarter."""
        return self.now() - self._ears.fed_until

    def grow_into(self, settings: Settings) -> None:
        """Get the larger model that these settings need while the game goes on, and then hear with it."""
        larger = self._larger = LargerModel(settings, lambda text: self.notify(text))

        async def arrive() -> None:
            await larger.prepare()
            self._ears.strengthen(settings)

        self._start(arrive())

    def set_voice(self, name: str) -> None:
        """Speak in another voice from the next sentence on. One that will not load is given up."""
        self._voice.set_voice(name)

    def prepare(self, lines: Iterable[str]) -> None:
        self._voice.prepare(sentence for line in lines for sentence in sentences(line))

    def say(self, line: int, text: str) -> None:
        self._mouth.say(line, text)

    def play_back(self, line: int, start: float, end: float) -> None:
        self._mouth.play_back(line, self._card.tape.sound(start, end))

    def hush(self) -> None:
        self._mouth.hush()

    def play(self, effect: Effect) -> None:
        self._card.play(effect)

    def set_volume(self, volume: float) -> None:
        self._card.set_volume(volume)

    def set_speed(self, speed: float) -> None:
        self._mouth.speed = speed

    def listen(self, window: Window) -> None:
        self._voice.hold(window.card is not None)
        if self._larger:
            self._larger.hold(window.card is not None)
        self._ears.listen(window)

    def settle(self, until: float) -> None:
        self._ears.settle(until)

    def listen_again(self, appeal: Appeal) -> None:
        self._ears.listen_again(appeal)

    def new_round(self) -> None:
        self._card.tape.forget(self.now())
        self._ears.new_round()

    def sound_between(self, start: float, end: float, keep: Callable[[bytes], None]) -> None:
        asyncio.get_running_loop().call_soon(keep, self._card.tape.pcm(start, end))

    def _captured(self, pcm: bytes) -> None:
        self._ears.feed(pcm, self.now())
        self._mouth.report_played()
        if advice := self._dropouts.advice(self._card.dropouts, self.now()):
            self.notify(advice)

    def _report_card(self, report: Report) -> None:
        self._post(report)
        # With the device gone no more sound arrives to mark the end of the lines that it cut short.
        asyncio.get_running_loop().call_soon(self._mouth.report_played)

    def _post(self, report: Report) -> None:
        if not self._left:
            self._deliver(report)

    def _start(self, job: Coroutine[None, None, None]) -> None:
        self._tasks.append(watched(job, "Sound", self._post))
