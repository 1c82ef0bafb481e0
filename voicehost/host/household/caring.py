"""Requests for easier cards, more time or slower speech, in the lobby and in any game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import people, phrases
from voicehost.host.household import needs
from voicehost.host.household.needs import Cards
from voicehost.host.lines import Lines, listed
from voicehost.host.request import AlreadySo, number_in
from voicehost.host.step import Handlers
from voicehost.host.table import Table
from voicehost.saves.care import Time
from voicehost.saves.options import Game, Options

Rung = TypeVar("Rung", Cards, Time)

_TIMES = (Time.USUAL, Time.MORE, Time.DOUBLE)


class Sitting(Protocol):
    """A game, or the draft of one."""

    @property
    def options(self) -> Options: ...

    @property
    def seats(self) -> Sequence[str]: ...

    def amend(self, options: Options, deed: str) -> None:
        """Take on the needs in these options. `deed` completes "Shall I undo ...?"."""


class Caring:
    def __init__(self, table: Table, sitting: Sitting) -> None:
        self._table, self._sitting = table, sitting
        self._scripts = Lines("household"), Lines("household", "household_imaginiff")

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("common.care", player=people(self._sitting.seats, self._options.pronunciations))

    def handlers(self) -> Handlers:
        return {
            "junior": self._junior,
            "grown_up": lambda player: self._junior(player, "false"),
            "easier": lambda player="": self._shift_cards(player, -1),
            "harder": lambda player="": self._shift_cards(player, +1),
            "more_time": self._more_time,
            "no_clock": lambda player="": self._set_time(player, Time.UNTIMED),
            "usual_time": lambda player="": self._set_time(player, Time.USUAL),
            "slower": lambda: self._set_speech(self._options.speech - 1),
            "faster": lambda: self._set_speech(self._options.speech + 1),
            "set_cards": lambda player, cards: self._set_cards(player, _one_of(Cards, cards)),
            "set_time": lambda player, time: self._set_time(player, _one_of(Time, time)),
            "set_speech": lambda speech: self._set_speech(number_in(speech)),
        }

    def view(self) -> View:
        options = self._options
        return {
            "speech": options.speech,
            "care": {
                seat: {
                    "cards": needs.cards_of(options, seat),
                    "time": needs.care_of(options, seat).time,
                    "label": ", ".join(needs.described(options, seat)),
                }
                for seat in self._sitting.seats
            },
        }

    def announcement(self, seats: Sequence[str]) -> list[str]:
        """One sentence for all those who have the same needs."""
        having: dict[str, list[str]] = {}
        for seat in seats:
            if described := needs.described(self._options, seat):
                having.setdefault(listed(described).capitalize(), []).append(seat)
        return [self._line("needs", needs=what, who=self._who(each)) for what, each in having.items()]

    @property
    def _options(self) -> Options:
        return self._sitting.options

    @property
    def _has_levels(self) -> bool:
        return self._options.game != Game.IMAGINIFF

    def _line(self, key: str, **fields: object) -> str:
        return self._scripts[not self._has_levels](key, **fields)

    def _who(self, seats: Sequence[str]) -> str:
        return (
            self._line("everyone") if seats[1:] and len(seats) == len(self._sitting.seats) else listed(seats)
        )

    def _meant(self, player: str) -> Sequence[str]:
        """With no name it is the whole table, but on the clock whoever is racing it."""
        seats = self._sitting.seats
        require(seats, "Tell me who is playing first.")
        require(not player or player in seats, self._line("not_playing", player=player))
        player = player or self._table.racing or ""
        return [player] if player else seats

    def _junior(self, player: str, on: str = "true") -> None:
        if on != "true" and player in self._sitting.seats and player not in self._options.juniors:
            raise AlreadySo(self._line("already"))
        self._set_cards(player, Cards.JUNIOR if on == "true" else Cards.USUAL)

    def _set_cards(self, player: str, cards: Cards) -> None:
        self._change("cards", dict.fromkeys(self._meant(player), cards), needs.with_cards)

    def _shift_cards(self, player: str, way: int) -> None:
        """Nobody becomes a junior this way, and a child stays one when the whole table asks."""
        require(not self._options.printed, self._line("printed_cards"))
        ladder, seats = list(Cards), self._meant(player)
        rungs = (Cards.EASY, Cards.USUAL, Cards.HARD) if self._has_levels else (Cards.EASY, Cards.USUAL)
        wanted = {}
        for seat in seats:
            now = needs.cards_of(self._options, seat)
            further = [rung for rung in rungs[::way] if (ladder.index(rung) - ladder.index(now)) * way > 0]
            if further and not (now is Cards.JUNIOR and seats[1:]):
                wanted[seat] = Cards.USUAL if now is Cards.JUNIOR else further[0]
        if not wanted:
            raise AlreadySo(self._line("easiest" if way < 0 else "hardest"))
        self._change("cards", wanted, needs.with_cards)

    def _set_time(self, player: str, time: Time) -> None:
        self._change("time", dict.fromkeys(self._meant(player), time), needs.with_time)

    def _more_time(self, player: str = "") -> None:
        times = {seat: needs.care_of(self._options, seat).time for seat in self._meant(player)}
        wanted = {seat: _TIMES[_TIMES.index(time) + 1] for seat, time in times.items() if time in _TIMES[:-1]}
        if not wanted:
            raise AlreadySo(self._line("most_time" if Time.DOUBLE in times.values() else "already"))
        self._change("time", wanted, needs.with_time)

    def _change(
        self, what: str, wanted: Mapping[str, Rung], give: Callable[[Options, str, Rung], Options]
    ) -> None:
        options, changed = self._options, dict[Rung, list[str]]()
        for seat, rung in wanted.items():
            before, options = options, give(options, seat, rung)
            if (set(before.juniors), before.care) != (set(options.juniors), options.care):
                changed.setdefault(rung, []).append(seat)
        if not changed:
            raise AlreadySo(self._line("already"))
        who = self._who([seat for seats in changed.values() for seat in seats])
        self._sitting.amend(options, f"the change of {what} for {who}")
        self._table.say(
            *(self._line(f"{what}_{rung}", who=self._who(seats)) for rung, seats in changed.items())
        )

    def _set_speech(self, speech: int) -> None:
        if speech not in needs.SPEEDS or speech == self._options.speech:
            raise AlreadySo(self._line("speech_limit"))
        self._sitting.amend(self._options.changed(speech=speech), "the change of speed")
        self._table.say(self._line("speech"))


def _one_of(kind: type[Rung], argument: str) -> Rung:
    try:
        return kind(argument)
    except ValueError:
        raise VoicehostError(f"That has to be {listed(kind, 'or')}.") from None
