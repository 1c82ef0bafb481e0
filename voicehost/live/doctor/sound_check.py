"""Playing test sounds through the card, and listening to what comes back."""

import asyncio
from collections.abc import AsyncIterator, Callable

import numpy as np

from voicehost.audio.devices import NoSoundCard
from voicehost.audio.health import CLIPPED_PEAK, CLIPPED_SAMPLES
from voicehost.audio.sound import HEARING_RATE, Samples, Sound
from voicehost.live.doctor import acoustics, findings
from voicehost.live.doctor.findings import Finding, Mark
from voicehost.live.sound_link import SoundLink
from voicehost.live.sound_worker import SoundSetup

WARM_UP_S, ROOM_S, START_COUNTING_S = 0.5, 1.5, 2.0
# The part of the sweeps during which even a slow speaker is sounding.
SOUNDING = slice(HEARING_RATE, 2 * HEARING_RATE)


class SoundCheck:
    def __init__(
        self, input: str, output: str, ask: Callable[[str], None] | None, buffer_s: float = 0.0
    ) -> None:
        """`ask` tells a person what to do, where there is one."""
        self._card = SoundLink(SoundSetup(input, output, buffer_s=buffer_s), _ignore, _ignore, _ignore)
        self._ask = ask

    async def run(self, speech: Sound | None) -> AsyncIterator[Finding]:
        worker = asyncio.create_task(self._card.supervisor.run())
        try:
            async for finding in self._measure(speech):
                yield finding
        finally:
            worker.cancel()
            await asyncio.gather(worker, return_exceptions=True)

    async def _measure(self, speech: Sound | None) -> AsyncIterator[Finding]:
        card = await self._card.opened()
        ends = [f"{end.name} at {end.rate} Hz" for end in (card.microphone, card.speaker)]
        streams = "one stream" if card.duplex else "two streams"
        yield Finding("Sound card", Mark.OK, f"In from {ends[0]}, out to {ends[1]}, as {streams}.")

        if self._ask:
            self._ask("Quiet for a moment, please.")
        await self._record(WARM_UP_S)
        at_the_start = self._card.dropouts
        room = await self._record(ROOM_S)
        heard = await self._play(acoustics.sweeps(), acoustics.LONGEST_DELAY_S)
        echo, before, during = acoustics.find_echo(heard), room, heard[SOUNDING]
        if self._ask and not echo:
            self._ask("Now count aloud to twenty, briskly, and keep going through the whistles.")
            await self._record(START_COUNTING_S)
            before = await self._record(ROOM_S)
            during = (await self._play(acoustics.sweeps(), 0))[SOUNDING]
        loudest_db = acoustics.typical_db(np.concatenate([before, heard]), percentile=100)
        yield findings.microphone(loudest_db, bool(np.mean(np.abs(room) > CLIPPED_PEAK) > CLIPPED_SAMPLES))
        if loudest_db < acoustics.DEAD_DB:
            return
        yield findings.room(noise_db := acoustics.typical_db(room))
        yield findings.speaker(echo, card.latency_s)
        yield findings.duplex(False if echo else acoustics.is_muted(before, during))
        if echo and speech:
            heard = await self._play(played := speech.at_rate(HEARING_RATE), 0)
            removed_db = acoustics.echo_removed_db(played, heard, echo.delay_s)
            yield findings.cancelling(removed_db, acoustics.typical_db(heard) - noise_db)
        yield findings.dropouts(self._card.dropouts - at_the_start)

    async def _record(self, seconds: float) -> Samples:
        start = self._card.tape.now
        await self._wait(lambda: self._card.tape.now >= start + seconds)
        return self._card.tape.sound(start, start + seconds).samples

    async def _play(self, samples: Samples, tail_s: float) -> Samples:
        """What the microphone hears from the moment that the sound leaves the mixer."""
        sound = Sound(samples, HEARING_RATE)
        span = self._card.speak(sound, "", 0)
        await self._wait(lambda: self._card.tape.now >= span.end + tail_s)
        return self._card.tape.sound(span.start, span.start + sound.seconds + tail_s).samples

    async def _wait(self, done: Callable[[], bool]) -> None:
        while self._card.card and not done():
            await asyncio.sleep(0.05)
        if not self._card.card:
            raise NoSoundCard("The sound card stopped during the test. Check its cable, and run this again.")


def _ignore(*_: object) -> None:
    pass
