"""Keeps one game and the household's memory in step."""

from collections.abc import Sequence
from typing import Any

from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.household import memory
from voicehost.host.household.caring import Caring
from voicehost.host.household.needs import SPEEDS
from voicehost.host.household.recollections import Recollections
from voicehost.host.lines import Lines, listed
from voicehost.host.play import Play
from voicehost.host.step import Handlers
from voicehost.saves.household import Household
from voicehost.saves.options import Options

_NEEDS = ("juniors", "care", "speech", "pronunciations")


def rules_topic(game: object) -> str:
    return f"{game} rules"


class HouseholdInGame:
    def __init__(self, play: Play[Any, Any, Any], household: Household) -> None:
        self._play, self._household = play, household
        self._caring = Caring(play.table, self)
        self._recollections = Recollections(play.table, household)
        self._noted = play.options, play.state.seats
        self._winner = play.state.winner

    @property
    def options(self) -> Options:
        return self._play.options

    @property
    def seats(self) -> Sequence[str]:
        seats: Sequence[str] = self._play.state.seats
        return seats

    def begin(self, resumed: bool) -> list[str]:
        """Returns what the table should be told."""
        play, household = self._play, self._household
        play.on_event.append(lambda event: self._note_result())
        play.on_rewind.append(lambda before: self.follow())
        play.on_join.append(self._welcome)
        play.on_round_over.append(lambda: memory.note_played(self.options, self.seats, household))
        play.table.set_speed(SPEEDS[self.options.speech])
        lines = self._caring.announcement(self.seats)
        if resumed:
            return lines
        topic = rules_topic(self.options.game)
        if not self.options.quick:
            household.note_taught(topic)
        elif memory.regulars(self.options, self.seats, household):
            lines.append(self._offer_of_rules(self.seats))
            play.old_hands = not memory.newcomers(self.options, self.seats, household)
        memory.note_people(self.options, self.seats, household)
        return lines

    def commands(self) -> tuple[Phrase, ...]:
        return self._caring.commands() + self._recollections.commands()

    def handlers(self) -> Handlers:
        return {**self._caring.handlers(), **self._recollections.handlers()}

    def view(self) -> View:
        return self._caring.view() | self._recollections.view()

    def amend(self, options: Options, deed: str, joined: bool = False) -> None:
        before = self.options
        changes = {
            part: getattr(options, part) for part in _NEEDS if getattr(options, part) != getattr(before, part)
        }
        if changes:
            self._play.match.amend(changes, deed, joined)
        self.follow()
        for watcher in self._play.on_care:
            watcher(before)

    def follow(self) -> None:
        """Call this whenever needs, names or seats may have changed."""
        (before, seats_before), options = self._noted, self.options
        self._noted = options, self._play.state.seats
        self._play.table.set_speed(SPEEDS[options.speech])
        self._play.table.pronounce(options.pronunciations)
        memory.note_changes(before, options, self.seats, self._household)
        last = self._household.last_table()
        if last and last.game == options.game and set(last.players) == set(seats_before):
            same = last.changed(players=self.seats, juniors=options.juniors, care=options.care)
            if same != last:
                self._household.note_table(same)
        self._note_result()

    def _welcome(self, player: str) -> None:
        self._household.welcome(player)
        known = memory.recalled(self.options.changed(players=self.seats), [player], self._household)
        self.amend(known, "", joined=True)
        self._play.say(*self._caring.announcement([player]), self._offer_of_rules([player]))

    def _offer_of_rules(self, seats: Sequence[str]) -> str:
        newcomers = memory.newcomers(self.options, seats, self._household)
        return Lines("household")("rules_on_request", who=listed(newcomers)) if newcomers else ""

    def _note_result(self) -> None:
        """A game against the host is not for the league. An undone win leaves it again."""
        play, winner = self._play, self._play.state.winner
        if winner == self._winner:
            return
        self._winner = winner
        save = play.match.journal.path.name if play.match.journal else str(id(self))
        players = memory.people_in(self.seats, self.options)
        if winner not in self.seats or not players or not self.seats[1:]:
            self._household.drop_result(save)
            return
        winners = memory.people_at(winner, self.options)
        self._household.note_result(save, str(self.options.game), players, winners)
        play.say(self._recollections.top_of_the_league())
