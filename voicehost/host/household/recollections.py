"""What the table can ask of the host's memory: the league, whom it knows, and to forget someone."""

from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import people, phrases
from voicehost.host.lines import Lines, counted, listed
from voicehost.host.step import Handlers
from voicehost.host.table import Table
from voicehost.saves.household import Household

LEAGUE_ROWS_SAID, NAMES_SAID = 5, 8
NAMES_LISTENED_FOR = 24  # the latest met; each is more for the recogniser to weigh


class Recollections:
    def __init__(self, table: Table, household: Household) -> None:
        self._table, self._household = table, household
        self._line = Lines("household")

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("common.memory", player=self.names())

    def handlers(self) -> Handlers:
        return {
            "league": self._say_league,
            "memory": self._say_what_is_kept,
            "forget": self._ask_before_forgetting,
        }

    def names(self) -> dict[str, tuple[str, ...]]:
        known = self._household.remembered.people[-NAMES_LISTENED_FOR:]
        return people((each.name for each in known), {each.name: each.said_as or each.name for each in known})

    def view(self) -> View:
        return {"league": [vars(row) for row in self._household.league()]}

    def top_of_the_league(self) -> str:
        """Nothing after a first game, whose winner has only just been named."""
        rows = self._household.league()
        if len(self._household.remembered.results) < 2 or not rows[0].won:
            return ""
        top, wins = [row.name for row in rows if row.won == rows[0].won], counted(rows[0].won, "win")
        return self._line(
            "league_level" if top[1:] else "league_lead", player=top[0], players=listed(top), wins=wins
        )

    def _say_league(self) -> None:
        """Whoever has yet to win is not read out."""
        wins = [f"{row.name} {row.won}" for row in self._household.league()[:LEAGUE_ROWS_SAID] if row.won]
        self._table.say(self._line("league", wins=listed(wins)) if wins else self._line("no_league"))

    def _say_what_is_kept(self) -> None:
        names = [person.name for person in self._household.remembered.people]
        if len(names) > NAMES_SAID:
            names[NAMES_SAID - 1 :] = [counted(len(names) - NAMES_SAID + 1, "other")]
        self._table.say(self._line("remembered", players=listed(names)) if names else self._line("nobody"))

    def _ask_before_forgetting(self, player: str = "") -> None:
        require(player, self._line("forget_whom"))
        require(self._household.knows(player), self._line("stranger", player=player))
        self._table.confirm(self._line("really_forget", player=player), lambda: self._forget(player))

    def _forget(self, player: str) -> None:
        require(self._household.forget(player), self._line("not_forgotten", player=player))
        self._table.say(self._line("forgotten", player=player))
        self._table.notify(self._line("saves_remain", player=player))
