"""Between rounds: who reads, and who joins or leaves."""

from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.rules import BETWEEN_ROUNDS, apply, last_place
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.grammar import phrases
from voicehost.host.names import free_colour, typed_name
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers
from voicehost.saves.options import Reader


class Seating:
    def __init__(self, play: BonkersPlay) -> None:
        self._play = play

    def commands(self) -> tuple[Phrase, ...]:
        state = self._play.state
        if state.phase not in BETWEEN_ROUNDS:
            return ()
        return phrases("bonkers.between_rounds", player=self._play.names(state.seats))

    def handlers(self) -> Handlers:
        return {
            "host_reads": lambda: self._set_reader(Reader.HOST),
            "player_reads": lambda: self._set_reader(Reader.PLAYER),
            "join": self._join,
            "leave": self._leave,
            "confirm_leave": self._ask_before_leaving,
        }

    def _set_reader(self, reader: Reader) -> None:
        play = self._play
        require(not play.options.printed, "I can't see printed cards, so a player has to read them.")
        if play.state.player_reads == (reader is Reader.PLAYER):
            raise AlreadySo(play.line(f"{reader}_reads"))
        play.act(do.SetReader(reader is Reader.PLAYER))
        play.match.amend({"reader": reader}, joined=True)
        play.table.hush()
        play.say(play.line(f"{reader}_reads"))

    def _join(self, name: str = "") -> None:
        play = self._play
        player = typed_name(name) if name else free_colour(play.state.seats)
        play.act(do.Join(player, last_place(play.state)))
        play.say(play.line("coop_joined" if play.state.coop else "joined", player=player))
        play.welcome(player)

    def _check_leaving(self, player: str) -> None:
        state = self._play.state
        require(len(state.seats) > 2 or not state.player_reads, "A Card Reader needs someone to read to.")
        apply(state, do.Leave(player))

    def _ask_before_leaving(self, player: str) -> None:
        self._check_leaving(player)
        self._play.table.confirm(self._play.line("really_leave", player=player), lambda: self._leave(player))

    def _leave(self, player: str) -> None:
        self._check_leaving(player)
        self._play.act(do.Leave(player))
        self._play.say(self._play.line("left_game", player=player))
