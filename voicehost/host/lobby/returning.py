"""A household that has played before: its people's needs, and "same as last time"."""

from collections.abc import Callable, Sequence
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import people, phrases
from voicehost.host.household import memory
from voicehost.host.household.caring import Caring
from voicehost.host.household.in_game import rules_topic
from voicehost.host.household.needs import SPEEDS, with_needs
from voicehost.host.household.recollections import Recollections
from voicehost.host.kits import KITS, game_names
from voicehost.host.lines import Lines, listed
from voicehost.host.lobby.draft import BUILT_IN, Draft
from voicehost.host.lobby.interview import REPLY_S
from voicehost.host.names import typed_name
from voicehost.host.step import Choice, Handlers, Slots, Step
from voicehost.host.table import Table
from voicehost.saves.care import Care
from voicehost.saves.household import Household
from voicehost.saves.options import Options

_OF_THE_PEOPLE = {"players", "juniors", "care"}  # all that carries over to another game


class Returning:
    def __init__(self, table: Table, draft: Draft, household: Household, start: Callable[[], None]) -> None:
        self._table, self._draft, self._household, self._start = table, draft, household, start
        self.on_reseated: Callable[[], None] = lambda: None
        self._line = Lines("household")
        self._caring = Caring(table, self)
        self._recollections = Recollections(table, household)
        self._declined = self._same = False
        self._named, draft.just_named = draft.just_named, ()
        self._but: dict[str, object] = {}  # how tonight's people differ from last time's
        household.refresh()
        draft.recall = self._recall
        known = memory.recalled(draft.options, (*draft.options.players, *draft.options.ring), household)
        draft.options = known.changed(speech=household.remembered.speech)
        table.set_speed(SPEEDS[draft.options.speech])

    @property
    def options(self) -> Options:
        """Last time's, while they are on offer."""
        return self._on_offer() or self._draft.options

    @property
    def seats(self) -> Sequence[str]:
        return self.options.players

    @property
    def skips_rules(self) -> bool:
        """They are taught until someone at the table has played, or when the page asks for them."""
        options, household = self.options, self._household
        if memory.people_in(self.seats, options):
            known = bool(memory.regulars(options, self.seats, household))
        else:
            known = self._same or household.was_taught(rules_topic(options.game))
        return options.quick or (known and not self._draft.wants_rules)

    def amend(self, options: Options, deed: str) -> None:
        memory.note_changes(self.options, options, self.seats, self._household)
        if self._on_offer():
            self._but = options.model_dump(include=_OF_THE_PEOPLE)
            self._draft.options = self._draft.options.changed(speech=options.speech)
        else:
            self._draft.options = options
        self._table.set_speed(SPEEDS[options.speech])

    def offer(self) -> Step | None:
        """It comes before any other question, unless the table has begun to say who is playing."""
        last = self._on_offer()
        if not last:
            return None

        def decline(game: str = "") -> None:
            if game:
                self._draft.set("game", game)
            self._declined = not game or game == last.game

        question = "same_but" if self._but else "same_afresh" if self._named == last.players else "same"
        return Step(
            ("same", last.game, last.players),
            lambda: [self._line(question, table=self._in_words(last), game=KITS[str(last.game)].title)],
            waits_for="same",
            slots={"game": game_names()},
            hint=self._line("same_hint"),
            phrases=phrases("common.yes_no")
            + phrases("common.ready")
            + phrases("lobby.same")
            + phrases("lobby.game", game=game_names()),
            handlers=dict.fromkeys(("yes", "ready", "same_again"), self._same_again)
            | {"no": lambda: decline(), "game": decline, "join": self._join, "leave": self._leave},
            choices=(Choice("Same as last time", "yes"), Choice("Set up afresh", "no")),
            seconds=REPLY_S,
            asks_twice=True,
        )

    def commands(self) -> tuple[Phrase, ...]:
        seating = phrases("lobby.seating", player=self.slots()["player"])
        return self._caring.commands() + self._recollections.commands() + phrases("lobby.same") + seating

    def handlers(self) -> Handlers:
        own: Handlers = {"same_again": self._same_again, "join": self._join, "leave": self._leave}
        return {**self._caring.handlers(), **self._recollections.handlers(), **own}

    def slots(self) -> Slots:
        names = self._recollections.names()
        away = {name: names[name] for name in memory.absent(self.seats, self._household) if name in names}
        return {"player": people(self.seats, self.options.pronunciations) | away}

    def view(self) -> View:
        last = self._last_table()
        return {
            **self._caring.view(),
            **self._recollections.view(),
            "last_time": last and self._in_words(last),
            "known": memory.absent(self._draft.options.players, self._household),
        }

    def _recall(self, options: Options, name: str) -> Options:
        self._household.welcome(name)
        return memory.recalled(options, [name], self._household)

    def _on_offer(self) -> Options | None:
        return None if self._declined or self._draft.options.players else self._last_table()

    def _join(self, name: str = "") -> None:
        require(name, self._line("join_whom"))
        self._reseat(lambda draft: draft.add_player(name))
        self._table.say(Lines("lobby")("hello_player", player=typed_name(name)))

    def _leave(self, player: str) -> None:
        require(player in self.seats, self._line("not_playing", player=player))
        self._reseat(lambda draft: draft.remove(player))
        self._table.say(self._line("without", player=player))

    def _reseat(self, edit: Callable[[Draft], object]) -> None:
        if last := self._on_offer():
            edit(changed := Draft(last, recall=self._recall))
            changed.check()
            self._but = changed.options.model_dump(include=_OF_THE_PEOPLE)
        else:
            require(self.seats, self._line("seats_to_come"))
            edit(self._draft)
            self.on_reseated()

    def _last_table(self) -> Options | None:
        """Under whatever has been chosen tonight. None where those people cannot play tonight's game."""
        last, tonight = self._household.last_table(), self._draft.options
        if not last or last.game not in KITS:
            return None
        if tonight.game not in (None, last.game):
            last = Options().changed(**last.model_dump(include=_OF_THE_PEOPLE))
        chosen = tonight.model_dump(exclude_defaults=True, exclude=_OF_THE_PEOPLE)
        last = last.changed(**({"spaces": None} if "length" in chosen else {}) | chosen)
        for seat in filter(self._household.knows, last.players):  # their needs may have changed since
            last = with_needs(last, seat, False, Care())
        last = memory.recalled(last, (*last.players, *last.ring), self._household).changed(**self._but)
        try:
            Draft(last).check()
        except VoicehostError:
            return None
        return last

    def _in_words(self, table: Options) -> str:
        return self._line("last_time", game=KITS[str(table.game)].title, players=listed(table.players))

    def _same_again(self) -> None:
        draft, last, played = self._draft, self._last_table(), self._household.last_table()
        require(last, self._line("not_last_time" if played else "no_last_time"))
        assert last and played
        draft.options = last
        self._start()
        self._same = played.game == last.game
        files = [Path(file) for file in self._household.remembered.last_deck]
        if files and draft.deck == BUILT_IN and played.game == last.game:
            draft.decks[name := ", ".join(file.name for file in files)] = files
            draft.deck = name
            try:
                draft.own_cards()
            except VoicehostError as problem:
                del draft.decks[name]
                draft.deck = BUILT_IN
                self._table.notify(str(problem))
                self._table.say(self._line("deck_gone"))
