"""Plays the demo from the welcome to the winner."""

import contextlib
import functools
import math
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

from voicehost.audio.sound import HEARING_RATE, Samples, Sound, to_pcm
from voicehost.demo.cards import demo_cards
from voicehost.demo.players import Players
from voicehost.demo.room import SimulatedRoom
from voicehost.errors import VoicehostError
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.host.evening import Evening
from voicehost.host.host import Event, Host
from voicehost.host.lobby.draft import Draft
from voicehost.saves.options import Game
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

PLAYERS_VOICE = "john"
PITCHES = (1.0, 1.16, 0.92, 1.08)  # one voice, played faster or slower, makes several people
PODIUM_S = 45.0  # the podium waits for ever, and the players' "no thanks" may not be heard
STALLED_S = 900.0  # of the room's time with no round scored

Watcher = Callable[[Event], None]


def play_demo(
    draft: Draft, settings: Settings, wav: Path | None, watch: Watcher, show: Callable[[str], None]
) -> None:
    with _wav_writer(wav) as keep:
        demo = Demo(draft, settings, keep, watch, show)
        while not demo.host.finished:
            demo.advance()


class Demo:
    def __init__(
        self,
        draft: Draft,
        settings: Settings,
        keep: Callable[[Samples], None],
        watch: Watcher,
        show: Callable[[str], None],
    ) -> None:
        for name in (settings.voice, PLAYERS_VOICE):
            prepare_voice(name)
        prepare_hearing(settings)
        self.room = SimulatedRoom(open_listener(settings), open_voice(settings.voice), keep)
        self.host = Host(self.room)
        self.host.on_event += [watch, self._notice]
        self._show = show
        self._seats = draft.options.players
        self._players = Players(draft.options.seed)
        self._render = functools.lru_cache(256)(open_voice(PLAYERS_VOICE).render)
        self._due: list[tuple[float, str, str]] = []
        self._last_scored = 0.0
        self._leaves_at = math.inf
        evening = Evening(self.host, keeps_files=False)
        if draft.options.game is Game.BONKERS:
            evening.start(draft.options, demo_cards())
        else:
            evening.open(draft)
        self.host.drive()

    def advance(self) -> None:
        self._speak_up()
        for report in self.room.advance():
            self.host.report(report)
        self.host.tick()
        if self.room.now() > self._leaves_at:
            self._leaves_at = math.inf
            self.host.on_quit()
            self.host.drive()
        if self.room.now() > self._last_scored + STALLED_S:
            raise VoicehostError("The demo stalled: the recogniser does not understand its players.")

    def _notice(self, event: Event) -> None:
        now = self.room.now()
        match event:
            case {"type": "said", "text": text}:
                self._show(f"Host: {text}")
            case {"type": "time_up"}:
                self._due.clear()
            case {"type": "game_over"}:
                self._leaves_at = now + PODIUM_S
            case {"type": "round_scored"}:
                self._last_scored = now
            case {"type": "listening", "for": str(asked_for), "player": player}:
                speaker = str(player or self._seats[0])
                remarks = self._players.reply(self.host.conversation, asked_for)
                self._due = sorted((now + delay, speaker, words) for delay, words in remarks)

    def _speak_up(self) -> None:
        while self._due and self._due[0][0] <= self.room.now():
            _, speaker, words = self._due.pop(0)
            self._show(f"    {speaker}: {words}")
            pitch = PITCHES[self._seats.index(speaker) % len(PITCHES)] if speaker in self._seats else 1.0
            sound = self._render(words)
            self.room.player_says(Sound(sound.samples, round(sound.rate * pitch)).at_rate(HEARING_RATE))


@contextlib.contextmanager
def _wav_writer(path: Path | None) -> Iterator[Callable[[Samples], None]]:
    if path is None:
        yield lambda samples: None
        return
    try:
        file = path.open("wb")
    except OSError as error:
        raise VoicehostError(f"Cannot write {path}: {error.strerror}.") from error
    with file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, HEARING_RATE, 0, "NONE", ""))
        yield lambda samples: wav.writeframesraw(to_pcm(samples).tobytes())
