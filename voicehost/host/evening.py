"""The order of an evening: an offer to resume, the lobby, games and rematches, and goodbye."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicehost.errors import VoicehostError
from voicehost.hearing.window import Phrase
from voicehost.host.context import GameContext, Observer
from voicehost.host.conversation import Audience, Conversation, View
from voicehost.host.game import GameTalk
from voicehost.host.grammar import phrases
from voicehost.host.guest_cards import GuestCards
from voicehost.host.host import Host
from voicehost.host.household.memory import as_known
from voicehost.host.household.needs import SPEEDS
from voicehost.host.kits import KITS, game_names
from voicehost.host.lines import Lines, listed
from voicehost.host.lobby.draft import BUILT_IN, TYPED_CARDS, Draft
from voicehost.host.lobby.interview import REPLY_S
from voicehost.host.lobby.lobby import Lobby, Voices
from voicehost.host.saved_games import SavedGame, worth_offering
from voicehost.host.step import YES_NO, Choice, Handlers, Step
from voicehost.saves.history import History
from voicehost.saves.home import own_deck_path
from voicehost.saves.household import Household
from voicehost.saves.journal import Journal
from voicehost.saves.match import Match
from voicehost.saves.options import Options

if TYPE_CHECKING:
    from voicehost.host.recorder import Recorder


class Interlude(Conversation):
    """A single step between games."""

    def __init__(self, screen: str, step: Step, commands: tuple[Phrase, ...] = ()) -> None:
        self._screen, self._step, self._commands = screen, step, commands

    def step(self) -> Step:
        return self._step

    def commands(self) -> tuple[Phrase, ...]:
        return self._commands

    def handlers(self) -> Handlers:
        return self._step.handlers

    def view(self, audience: Audience) -> View:
        return {"screen": self._screen, "seats": []}


class Evening:
    def __init__(
        self,
        host: Host,
        keeps_files: bool = True,
        recorder: "Recorder | None" = None,
        voices: Voices | None = None,
    ) -> None:
        self._host, self._keeps_files, self._voices = host, keeps_files, voices or Voices()
        self._line = Lines("lobby")
        self._told_of_disk = False
        history = History.load(self._disk_failed) if keeps_files else History()
        self.household = Household.load(host.notify) if keeps_files else Household()
        self._told_of_damage = False
        host.table.set_speed(SPEEDS[self.household.remembered.speech])
        self.observers: list[Observer] = []
        self._context = GameContext(
            host.table,
            history,
            self.start,
            self._back_to_lobby,
            self._podium_unattended,
            self.observers,
            recorder,
            own_deck_path() if keeps_files else None,
            self.household,
            guest_cards=GuestCards(own_deck_path() if keeps_files else None, history, host.notify),
        )
        self._draft: Draft | None = None  # as the last lobby left it
        self._declined: Path | None = None
        self._serving: Draft | None = None
        host.on_quit = self._say_goodbye
        host.replies.spelling_of = self._as_known

    def serve(self, draft: Draft) -> None:
        """Wait to be asked for a game, and come back to waiting after each."""
        self._serving = draft
        self._offer_resume(draft, otherwise=lambda: self._wait(draft))

    def _wait(self, draft: Draft) -> None:
        def play(game: str = "") -> None:
            fresh = replace(draft, options=draft.options.changed(seed=secrets.randbits(31)))
            if game:
                fresh.set("game", game)
            self.open(fresh)

        step = Step(
            ("waiting",),
            lambda: [self._line("waiting")],
            waits_for="wake",
            hint=self._line("waiting"),
            handlers={"play": play, "game": play, "same_again": lambda: self._same_again(draft)},
            choices=(Choice("Let's play", "play"),),
        )
        self._host.switch(Interlude("waiting", step, phrases("lobby.waiting", game=game_names())))

    def _same_again(self, draft: Draft) -> None:
        if self._serving:
            draft = replace(draft, options=draft.options.changed(seed=secrets.randbits(31)))
        self._open_lobby(draft).handlers()["same_again"]()

    def open(self, draft: Draft) -> None:
        self._offer_resume(draft, otherwise=lambda: self._open_lobby(draft))

    def start(self, options: Options, own_cards: Sequence[Any]) -> None:
        assert options.game
        kit = KITS[options.game]
        match = Match(kit.rules, kit.complete(options), own_cards)
        if left_off := [name for name in options.ring if name not in match.options.ring and kit.ring_names]:
            self._host.notify(f"The players come first, so the ring has no room for {listed(left_off)}.")
        if self._keeps_files:
            match.journal = Journal.create(match.header(), self._disk_failed)
        self.household.note_table(options)
        self._play(match, resumed=False)

    def resume(self, saved: SavedGame) -> None:
        if saved.damaged_at:
            self._offer(saved, on_no=self._say_goodbye, on_silence=self._say_goodbye)
        else:
            self._go_on_with(saved)

    def _go_on_with(self, saved: SavedGame) -> None:
        reopen = Journal.salvage if saved.damaged_at else Journal.reopen
        saved.match.journal = reopen(saved.save, self._disk_failed)
        self._play(saved.match, resumed=True)

    def _play(self, match: Match[Any, Any, Any], resumed: bool) -> None:
        assert match.options.game
        kit, deck = KITS[match.options.game], match.own_cards
        if all(getattr(card, "own", False) for card in deck):  # they are only mixed in
            deck = [*kit.load_deck(()), *deck]
        self._switch(kit.talk(self._context, match, deck, resumed))

    def _back_to_lobby(self, played: Options) -> None:
        """With no screen to set it up on, the host asks which game."""
        draft = self._draft or Draft(played.changed(spaces=None, ring=()))
        on_screen = self._host.has_screen() and not self._host.typed
        draft.options = draft.options.changed(
            game=played.game if on_screen else None,
            players=played.players,
            juniors=played.juniors,
            care=played.care,
            pronunciations=played.pronunciations,
            seed=played.seed + 1,
            seconds_played=0,
            quick=False,
        )
        self._open_lobby(draft, hands_on=on_screen)

    def _podium_unattended(self) -> None:
        if self._serving and not self._host.has_screen():
            self._say_goodbye()

    def _open_lobby(self, draft: Draft, hands_on: bool = False) -> Lobby:
        self._draft = draft
        if self._context.own_deck:
            draft.offer_typed_cards(self._context.own_deck)
        on_silence = self._say_goodbye if self._serving else None
        table, guests = self._host.table, self._context.guest_cards
        if draft.deck not in (BUILT_IN, TYPED_CARDS):
            guests.put_old_ones_by()
        lobby = Lobby(table, draft, self._voices, self.start, on_silence, hands_on, self.household, guests)
        self._switch(lobby)
        return lobby

    def _as_known(self, name: str) -> str:
        seats = self._host.conversation.view(Audience())["seats"]
        return as_known(name, self.household, seats if isinstance(seats, list) else ())

    def _switch(self, conversation: Conversation) -> None:
        if self.household.was_damaged and not self._told_of_damage:
            self._told_of_damage = True
            self._host.speech.say(Lines("household")("bad_memory"))
        self._host.switch(conversation)

    def _offer_resume(self, draft: Draft, otherwise: Callable[[], object]) -> None:
        """There is no offer where the command line has already said who is playing."""
        saved = None
        try:
            saved = worth_offering() if self._keeps_files and not draft.options.players else None
        except VoicehostError as problem:
            self._host.notify(str(problem))
            self._host.speech.say(self._line("bad_save"))
        if (
            not saved
            or saved.save.path == self._declined
            or draft.options.game not in (None, saved.match.options.game)
        ):
            otherwise()
            return

        def decline() -> None:
            self._declined, draft.just_named = saved.save.path, saved.match.state.seats
            otherwise()

        def afresh() -> None:
            self._declined = saved.save.path
            self._same_again(draft)

        self._offer(saved, decline, otherwise, {"same_again": afresh} if self.household.last_table() else {})

    def _offer(
        self,
        saved: SavedGame,
        on_no: Callable[[], None],
        on_silence: Callable[[], object],
        also: Handlers | None = None,
    ) -> None:
        assert saved.match.options.game
        game, state = KITS[saved.match.options.game].title, saved.match.state
        question = self._line("offer", game=game, players=listed(state.seats))
        if saved.damaged_at:
            self._host.notify(f"{saved.save.path} is damaged at line {saved.damaged_at}.")
            scores = listed(f"{name} {at}" for name, at in state.positions.items())
            question = self._line("offer_intact", game=game, scores=scores)
        step = Step(
            ("offer",),
            lambda: [question],
            waits_for="resume",
            situation="confirm",
            hint=self._line("yes_or_no"),
            phrases=phrases("common.yes_no") + (phrases("lobby.same") if also else ()),
            handlers={"yes": lambda: self._go_on_with(saved), "no": on_no, **(also or {})},
            choices=YES_NO,
            seconds=REPLY_S,
            asks_twice=True,
            on_silence=on_silence,
        )
        self._host.switch(Interlude("offer", step))

    def _say_goodbye(self) -> None:
        talk = self._host.conversation
        journal = talk.match.journal if isinstance(talk, GameTalk) and not talk.state.winner else None
        self._host.speech.say(self._line("saved_goodbye" if journal and journal.catch_up() else "goodbye"))
        if self._serving:
            self._wait(self._serving)
        else:
            self._host.switch(Interlude("goodbye", Step(("goodbye",), then=self._host.finish)))

    def _disk_failed(self, problem: str) -> None:
        self._host.notify(problem)
        if not self._told_of_disk:
            self._told_of_disk = True
            self._host.speech.say(self._line("cannot_save"))
