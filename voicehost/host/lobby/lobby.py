"""Before a game: the host asks its questions, unless someone takes over on the page or a phone."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.company.minutes import SPOKEN_MINUTES
from voicehost.host.conversation import Audience, Conversation, View
from voicehost.host.grammar import phrases
from voicehost.host.guest_cards import GuestCards
from voicehost.host.kits import KITS
from voicehost.host.lines import Lines, listed
from voicehost.host.lobby.cards import LobbyCards
from voicehost.host.lobby.draft import Draft
from voicehost.host.lobby.house import house_rules
from voicehost.host.lobby.interview import Interview
from voicehost.host.lobby.returning import Returning
from voicehost.host.names import typed_name
from voicehost.host.request import number_in
from voicehost.host.step import Handlers, Slots, Step, Tap
from voicehost.host.table import Table
from voicehost.saves.household import Household
from voicehost.saves.options import Options


@dataclass
class Voices:
    """The voices that the lobby offers. Typed play has none."""

    names: Sequence[str] = ()
    current: str = ""
    use: Callable[[str], None] = lambda name: None


class Lobby(Conversation):
    def __init__(
        self,
        table: Table,
        draft: Draft,
        voices: Voices,
        start: Callable[[Options, Sequence[Any]], None],
        on_silence: Callable[[], None] | None = None,
        hands_on: bool = False,
        household: Household | None = None,
        guests: GuestCards | None = None,
    ) -> None:
        self._table, self._draft, self._voices, self._start_game = table, draft, voices, start
        self._on_silence = on_silence
        self._household = household or Household()
        self._returning = Returning(table, draft, self._household, self._ask_to_start)
        self._interview = Interview(table, draft)
        self._cards = LobbyCards(table, draft, guests)
        self._returning.on_reseated = self._interview.recount
        self._house = house_rules(table, draft)
        self._line = Lines("lobby")
        self._hands_on = hands_on
        self._starting = False
        self._unanswered: tuple[object, ...] | None = None

    def begin(self) -> None:
        if self._hands_on:
            self._table.say(self._line("hands_on"))

    def step(self) -> Step:
        if self._starting and self._draft.options.game and self._draft.needs_pairs:
            return self._interview.pairs_step()
        if self._hands_on and not self._starting:
            return Step(
                ("hands on",),
                waits_for="ready",
                situation="seated",
                hint=self._line("hands_on"),
                phrases=phrases("common.ready") + phrases("lobby.seated"),
                handlers={"ready": self._ask_to_start},
            )
        question = None if self._starting else self._returning.offer() or self._interview.step()
        if not question:
            return Step(("start",), then=self._start)
        if question.key == self._unanswered:
            return replace(question, key=(*question.key, "quietly"), lines=list, seconds=None)
        give_up = self._on_silence or functools.partial(self._wait_quietly, question.key)
        return question if question.on_silence else replace(question, on_silence=give_up, counts_down=False)

    def handlers(self) -> Handlers:
        draft, care = self._draft, self._returning.handlers()
        edits: Handlers = {
            "set": draft.set,
            "add_player": self._add_player,
            "add_to_ring": self._add_to_ring,
            "remove": draft.remove,
            "move_earlier": draft.move_earlier,
            "move": lambda name, place: draft.move(name, number_in(place)),
            "toggle_junior": lambda name: care["junior"](
                name, str(name not in draft.options.juniors).lower()
            ),
            "deck": draft.choose_deck,
            "mix": draft.choose_mix,
            "voice": self._use_voice,
        }
        return {
            "start": self._ask_to_start,
            "play_for": self._interview.play_for,
            **care,
            **self._cards.handlers(),
            **self._house.handlers(),
        } | {verb: self._hands_on_for(edit) for verb, edit in edits.items()}

    def commands(self) -> tuple[Phrase, ...]:
        timed = phrases("lobby.play_for", minutes=SPOKEN_MINUTES)
        return self._returning.commands() + self._cards.choice.commands() + self._house.commands() + timed

    def slots(self) -> Slots:
        return {**self._returning.slots(), **self._cards.choice.slots()}

    def is_timeless(self, verb: str) -> bool:
        return verb in self.handlers()

    def permits(self, tap: Tap) -> bool:
        return tap.verb == "add_to_ring" or self._cards.permits(tap)

    def view(self, audience: Audience) -> View:
        draft = self._draft
        return {
            "screen": "lobby",
            "seats": list(draft.options.players),
            "options": draft.options.model_dump(mode="json", exclude={"seed"})
            | {"quick": self._returning.skips_rules},
            **self._returning.view(),
            "games": {
                game: {"title": kit.title, "has_teams": kit.has_teams, "ring_names": kit.ring_names}
                for game, kit in KITS.items()
            },
            "decks": list(draft.decks),
            "deck": draft.deck,
            **self._cards.view(audience),
            **self._house.view(),
            "voices": list(self._voices.names),
            "voice": self._voices.current,
        }

    def _hands_on_for(self, edit: Callable[..., object]) -> Callable[..., None]:
        @functools.wraps(edit)
        def take_over(*arguments: str) -> None:
            if not self._hands_on:
                self._table.hush()
            edit(*arguments)
            self._hands_on, self._starting = True, False
            self._table.pronounce(self._draft.options.pronunciations)

        return take_over

    def _wait_quietly(self, key: tuple[object, ...]) -> None:
        self._unanswered = key

    def _add_player(self, names: str, said: str = "") -> None:
        players = self._add_all(self._draft.add_player, names, said)
        self._table.pronounce(self._draft.options.pronunciations)
        self._table.say(self._line("hello_player", player=listed(players)))

    def _add_to_ring(self, names: str, said: str = "") -> None:
        self._add_all(self._draft.add_to_ring, names, said)

    def _add_all(self, add: Callable[[str, str], object], text: str, said: str) -> Sequence[str]:
        """One name or a list with commas. If one is refused none is added, so the line can be sent again."""
        names, before = [typed_name(name) for name in text.split(",") if name.strip()], self._draft.options
        require(names, "A name cannot be empty.")
        try:
            for name in names:
                add(name, "" if names[1:] else said)
        except VoicehostError:
            self._draft.options = before
            raise
        return names

    def _use_voice(self, name: str) -> None:
        require(name in self._voices.names, "There is no such voice.")
        self._voices.use(name)
        self._voices.current = name
        self._table.say(self._line("hello"))

    def _ask_to_start(self) -> None:
        self._draft.check()
        self._table.hush()
        self._starting = True

    def _start(self) -> None:
        try:
            options = self._draft.options.changed(quick=self._returning.skips_rules)
            self._start_game(options, self._draft.own_cards())
            self._household.note_deck(self._draft.decks[self._draft.deck])
        except VoicehostError as refusal:
            self._table.say(str(refusal))
            self._hands_on, self._starting = True, False
