"""A game of iMAgiNiff being played, and what all of its phases need to know of it."""

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.events import Event
from voicehost.games.imaginiff.state import State
from voicehost.host.lines import Lines
from voicehost.host.play import Play
from voicehost.host.table import Table
from voicehost.saves.match import Match


class ImaginiffPlay(Play[State, do.Action, Event]):
    def __init__(self, table: Table, match: Match[State, do.Action, Event]) -> None:
        super().__init__(table, match, Lines("imaginiff"))
        self.first_round = match.state.round.number  # of this sitting

    @property
    def teaching(self) -> bool:
        return self.state.round.number == self.first_round

    def draw_bonus(self, value: int) -> None:
        self.act(do.DrawBonus(value))
        self.say(self.line("bonus_drawn", player=self.state.round.roller, value=value))
