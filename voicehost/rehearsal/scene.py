"""A real host, played up to the question that a case names. It keeps no files, and no wait runs out."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicehost.cards.card import Category, ImaginiffCard
from voicehost.errors import VoicehostError
from voicehost.games.bonkers import actions as bonkers
from voicehost.games.imaginiff import actions as imaginiff
from voicehost.games.imaginiff.state import RING_NAMES
from voicehost.hearing.understand import understand
from voicehost.hearing.window import Heard, Window
from voicehost.host.evening import Evening
from voicehost.host.game import GameTalk
from voicehost.host.host import Host
from voicehost.host.imaginiff.ring import FAMOUS
from voicehost.host.lobby.draft import Draft
from voicehost.host.rig import Played, Report
from voicehost.host.step import Tap
from voicehost.rehearsal.cases import Case
from voicehost.saves.options import Game, Options
from voicehost.typed.rig import SilentRig

DIE = 3
LONG_TRACK = 50
MOST_QUESTIONS = 40  # on the way to any situation


class _Rig(SilentRig):
    def __init__(self, post: Callable[[Report], None]) -> None:
        super().__init__(post, lambda: self.seconds)
        self.seconds = 0.0
        self.window = Window(0)
        self.lines: list[str] = []
        self.prepared: set[str] = set()

    def say(self, line: int, text: str) -> None:
        self.lines.append(text)
        super().say(line, text)

    def prepare(self, lines: Iterable[str]) -> None:
        self.prepared.update(lines)

    def listen(self, window: Window) -> None:
        self.window = window


class Scene:
    def __init__(self, case: Case) -> None:
        self._reports: deque[Report] = deque()
        self._rig = _Rig(self._reports.append)
        self.lines, self.prepared = self._rig.lines, self._rig.prepared  # said, and rendered ahead
        self.host = Host(self._rig, typed=case.typed is not None)
        self._evening = Evening(self.host, keeps_files=False)
        match case.situation:
            case "game" | "teams" | "length":
                self._set_up(case)
            case "direction" | "vote":
                self._play_imaginiff(case)
            case _:
                self._play_bonkers(case)

    @property
    def window(self) -> Window:
        """What hearing has been told to listen for."""
        return self._rig.window

    def hear(self, heard: Heard) -> None:
        """Whatever the host says to it takes no time."""
        self._rig.seconds = max(self._rig.seconds, heard.end)
        lines_before = len(self.lines)
        self.host.report(heard)
        while self.lines[lines_before:] and self._reports:
            self.host.report(self._reports.popleft())

    def _set_up(self, case: Case) -> None:
        self._evening.open(Draft(Options(game=None if case.situation == "game" else Game.BONKERS)))
        self._go_to(case.situation, teams=Tap("singles"), count=Tap("count", (str(len(case.players)),)))

    def _play_bonkers(self, case: Case) -> None:
        situation, card = case.situation, case.bonkers_card
        card = replace(card, category=card.category or Category.LETTER)
        seats = case.seats(1 if situation in ("guess", "confirm") else 0)
        deck = [replace(card, category=each) for each in Category] if situation == "category" else [card]
        spaces = 1 if situation == "rematch" else LONG_TRACK
        game = self._start(Options(game=Game.BONKERS, players=seats, spaces=spaces, quick=True), deck)
        game.act(bonkers.Spin(None if situation == "category" else card.category))
        if situation == "rematch":
            self._go_to("answers")
            game.act(bonkers.Hit("A"))
        if situation == "request":  # between rounds, while the host reads the result out
            self._go_until(lambda: game.state.last is not None, {})
        elif situation == "confirm":
            self._go_to("guess")
            for _ in range(2):  # a guess that breaks the card's rule is asked for again
                if self.host.asking.current.step.situation == "guess":
                    self._go_to("guess")
                    self.host.report(understand(f"my guess is {case.heard}", self.window))
            self._go_to("read_back")
        else:
            self._go_to(situation)

    def _play_imaginiff(self, case: Case) -> None:
        seats = case.seats()
        first, second = case.choices or (seats[1 % len(seats)], seats[-1])
        ring = [name for name in (*seats, *FAMOUS) if name not in (first, second)][: RING_NAMES - 2]
        ring.insert(DIE, first)
        ring.insert(RING_NAMES + 1 - DIE, second)
        options = Options(game=Game.IMAGINIFF, players=seats, ring=tuple(ring), quick=True)
        card = ImaginiffCard("Imagine if _ were one of these. Which would _ be?", case.options)
        game = self._start(options, [card])
        game.act(imaginiff.Roll(DIE))
        if case.situation == "vote":
            game.act(imaginiff.Move(1))
            game.act(imaginiff.Draw(card))
        self._go_to(case.situation)

    def _start(self, options: Options, deck: list[Any]) -> GameTalk[Any, Any, Any]:
        self._evening.start(options, deck)
        assert isinstance(self.host.conversation, GameTalk)
        return self.host.conversation

    def _go_to(self, situation: str, **answers: Tap) -> None:
        asking = self.host.asking
        self._go_until(lambda: asking.listening and asking.current.step.situation == situation, answers)

    def _go_until(self, arrived: Callable[[], bool], answers: dict[str, Tap]) -> None:
        """On the way, the table is ready whenever it is asked, and lets every other wait run out."""
        host = self.host
        for _ in range(MOST_QUESTIONS):
            host.drive()
            while self._reports and not (arrived() and isinstance(self._reports[0], Played)):
                host.report(self._reports.popleft())
            step = host.asking.current.step
            if arrived():
                return
            if tap := answers.get(step.situation) or (Tap("ready") if step.waits_for == "ready" else None):
                host.tap(tap)
            else:
                host.run_out()
        raise VoicehostError("A game with these players never comes to that situation.")
