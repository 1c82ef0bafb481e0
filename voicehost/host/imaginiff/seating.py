"""Someone arrives, or has to go."""

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.rules import apply
from voicehost.games.imaginiff.seating import last_place
from voicehost.hearing.window import Phrase
from voicehost.host.grammar import phrases
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.imaginiff.ring import fillers
from voicehost.host.names import free_colour, typed_name
from voicehost.host.step import Handlers


class Seating:
    def __init__(self, play: ImaginiffPlay) -> None:
        self._play = play

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("imaginiff.seating", player=self._play.names(self._play.state.seats))

    def handlers(self) -> Handlers:
        return {"join": self._join, "leave": self._leave, "confirm_leave": self._ask_before_leaving}

    def _join(self, name: str = "") -> None:
        """A guest on the ring keeps their space, and anyone else takes a famous name's."""
        play = self._play
        player = typed_name(name) if name else free_colour(play.state.seats)
        player = next((guest for guest in play.state.ring if guest.casefold() == player.casefold()), player)
        with play.together():
            play.act(do.Join(player, last_place(play.state)))
            if player not in play.state.ring and (spare := fillers(play.state)):
                play.act(do.Rename(spare[0], player))
                play.match.amend({"ring": play.state.ring}, joined=True)
        play.say(play.line("joined", player=player))
        play.welcome(player)

    def _ask_before_leaving(self, player: str) -> None:
        play = self._play
        apply(play.state, do.Leave(player))
        play.table.confirm(play.line("really_leave", player=player), lambda: self._leave(player))

    def _leave(self, player: str) -> None:
        play, draws = self._play, self._play.state.draws
        play.act(do.Leave(player))
        if play.state.draws != draws:
            play.table.hush()
        play.say(play.line("left_game", player=player))
