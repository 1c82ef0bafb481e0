"""The queue of lines: each sentence goes to the card as soon as it is rendered."""

import asyncio
from collections import deque

import numpy as np

from voicehost.audio.sound import HEARING_RATE, Sound, silence
from voicehost.audio.tempo import at_speed
from voicehost.host.rig import Played, Post
from voicehost.host.tasks import watched
from voicehost.live.sentences import Sentences
from voicehost.live.sound_link import SoundLink, Span
from voicehost.voice.reading import reading_time, sentences
from voicehost.voice.voices import SENTENCE_GAP_S

# A played-back moment is turned up to this peak, but a near-silent one not so far that it roars.
PLAY_BACK_PEAK, PLAY_BACK_MOST_GAIN = 0.6, 30.0


class Mouth:
    def __init__(self, card: SoundLink, voice: Sentences, post: Post) -> None:
        self.speed = 1.0
        self._card, self._voice, self._post = card, voice, post
        self._lines: deque[tuple[int, str | Sound]] = deque()
        self._playing: deque[tuple[int, Span | None]] = deque()  # each line, with its last span
        self._sending: asyncio.Task[None] | None = None

    def say(self, line: int, what: str | Sound) -> None:
        self._lines.append((line, what))
        if not self._sending or self._sending.done():
            self._sending = watched(self._send(), "The host's speech", self._post)

    def play_back(self, line: int, moment: Sound) -> None:
        peak = float(np.abs(moment.samples).max(initial=0))
        gain = PLAY_BACK_PEAK / max(peak, PLAY_BACK_PEAK / PLAY_BACK_MOST_GAIN)
        self.say(line, Sound(moment.samples * np.float32(gain), moment.rate))

    def hush(self) -> None:
        self._lines.clear()
        self._playing.clear()
        if self._sending:
            self._sending.cancel()
            self._sending = None
        self._card.hush()

    def report_played(self) -> None:
        while self._playing:
            line, span = self._playing[0]
            if span and span.end > self._card.tape.now:
                return
            self._playing.popleft()
            self._post(Played(line))

    async def _send(self) -> None:
        while self._lines:
            line, what = self._lines.popleft()
            span = None
            if isinstance(what, Sound):
                # It is a player's own voice, which hearing could not tell from the player.
                span = self._card.speak(what, "", SENTENCE_GAP_S, deafens=True)
            else:
                for sentence in sentences(what):
                    span = await self._send_sentence(sentence)
            self._playing.append((line, span))
            self.report_played()

    async def _send_sentence(self, sentence: str) -> Span:
        # With no card or no voice, the caption still gets the time that it takes to read.
        if not self._card.card:
            await asyncio.sleep(reading_time(sentence))
        elif sound := await self._voice.sound(sentence):
            if self.speed != 1:
                sound = await asyncio.to_thread(at_speed, sound, self.speed)
            return self._card.speak(sound, sentence, SENTENCE_GAP_S / self.speed)
        pause_s = reading_time(sentence) if self._card.card else 0
        return self._card.speak(Sound(silence(pause_s, HEARING_RATE), HEARING_RATE), "", 0)
