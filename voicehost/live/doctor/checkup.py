"""The whole check-up. Each part runs even when an earlier one has failed, where it can."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from voicehost.audio.devices import NOUNS, devices
from voicehost.errors import VoicehostError
from voicehost.hearing.prepare import prepare_hearing
from voicehost.live.doctor.findings import Finding, Mark
from voicehost.live.doctor.hearing_check import hear_test_word, time_hearing
from voicehost.live.doctor.sound_check import SoundCheck
from voicehost.saves.settings import Settings
from voicehost.voice.voices import Voice, full_name, open_voice, prepare_voice

# Long enough for the echo canceller to learn the room.
SPEECH = (
    "Hello! This is how I sound in a game. While I talk, I am also listening to the room, "
    "so that I can learn to tell my own voice from yours."
)


class Checkup:
    def __init__(
        self, settings: Settings, show: Callable[[Finding], None], ask: Callable[[str], None] | None
    ) -> None:
        """`ask` tells a person what to do, where there is one."""
        self.settings = settings  # as the findings so far would have them
        self.failed: set[str] = set()
        self._show, self._ask = show, ask

    def run(self) -> None:
        voice = None
        with self._part("Voice"):
            prepare_voice(self.settings.voice)
            voice = open_voice(self.settings.voice)
            self._found(Finding("Voice", Mark.OK, f"{full_name(self.settings.voice)} is ready."))
        with self._part("Sound card"):
            self._list_devices()
            asyncio.run(self._check_sound(voice))
        with self._part("Hearing"):
            prepare_hearing(self.settings)
            for finding in time_hearing(self.settings, voice) if voice else ():
                self._found(finding)
            prepare_hearing(self.settings)  # the effort may have changed
        if self._ask and not self.failed:
            with self._part("Test word"):
                self._found(asyncio.run(hear_test_word(self.settings, self._ask)))

    def _list_devices(self) -> None:
        for kind, noun in NOUNS.items():
            if names := [repr(device.name) for device in devices(kind)]:
                self._found(Finding(f"{noun.title()}s", Mark.OK, ", ".join(names)))

    async def _check_sound(self, voice: Voice | None) -> None:
        speech = voice.render(SPEECH) if voice else None
        check = SoundCheck(
            self.settings.input, self.settings.output, self._ask, self.settings.buffer_ms / 1000
        )
        async for finding in check.run(speech):
            self._found(finding)

    def _found(self, finding: Finding) -> None:
        self.settings = self.settings.overridden(**finding.settings)
        if finding.mark is Mark.PROBLEM:
            self.failed.add(finding.subject)
        self._show(finding)

    @contextlib.contextmanager
    def _part(self, subject: str) -> Iterator[None]:
        try:
            yield
        except VoicehostError as error:
            self._found(Finding(subject, Mark.PROBLEM, str(error)))
