"""The table gives a player points, or takes some off."""

from collections import Counter
from typing import Any

from voicehost.games.gifts import GivePoints
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.lines import Lines, counted
from voicehost.host.play import Play
from voicehost.host.request import number_in
from voicehost.host.step import Handlers


def gifts(play: Play[Any, Any, Any]) -> Counter[str]:
    """The points that each player has been given, and still has."""
    given = Counter[str]()
    for action in play.match.actions:
        if isinstance(action, GivePoints):
            given[action.player] += action.points
    return given


class Points:
    def __init__(self, play: Play[Any, Any, Any]) -> None:
        self._play, self._line = play, Lines("house")
        self._told = gifts(play)
        play.on_rewind.append(lambda before: self._emit_changes())

    def commands(self) -> tuple[Phrase, ...]:
        play = self._play
        if play.state.winner or play.table.on_the_clock:
            return ()
        return phrases("house.award", player=play.names(play.state.seats))

    def handlers(self) -> Handlers:
        return {"award": self._award, "confirm_award": self._ask_before_taking}

    def view(self) -> View:
        return {"can_award": not self._play.state.winner}

    def _ask_before_taking(self, player: str, how_many: str = "1") -> None:
        if (points := number_in(how_many)) >= 0:
            self._award(player, how_many)
            return
        question = self._line("really_deduct", points=counted(-points, "point"), player=player)
        self._play.table.confirm(question, lambda: self._award(player, how_many))

    def _award(self, player: str, how_many: str = "1") -> None:
        play, points = self._play, number_in(how_many)
        play.act(GivePoints(player, points), durable=True)
        self._emit_changes()
        line = "points_given" if points > 0 else "points_taken"
        play.say(self._line(line, points=counted(abs(points), "point"), player=player))
        if player in play.state.positions and not play.table.on_the_clock:
            play.say(self._line("that_makes", position=play.state.positions[player]))

    def _emit_changes(self) -> None:
        play, before = self._play, self._told
        self._told = gifts(play)
        for player in {**before, **self._told}:
            if points := self._told[player] - before[player]:
                play.table.emit("points", player=player, points=points, positions=dict(play.state.positions))
