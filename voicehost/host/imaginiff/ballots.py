"""What can be done to a vote at any step: cast it in secret, go without it, or put it right."""

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import OPTIONS, Phase
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.grammar import NUMBER_WORDS, numbers, phrases
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.request import AlreadySo, number_in
from voicehost.host.step import Handlers


class Ballots:
    def __init__(self, play: ImaginiffPlay) -> None:
        self._play = play

    def commands(self) -> tuple[Phrase, ...]:
        play, state = self._play, self._play.state
        if state.can_mend:
            options = numbers(OPTIONS, sound_alikes=False)
            return phrases("imaginiff.mend", player=play.names(state.seats), number=options)
        if state.phase not in (Phase.VOTE, Phase.SHOW):
            return ()
        away = phrases("imaginiff.come_back", player=play.names(sorted(state.round.away)))
        return phrases("imaginiff.excuse", player=play.names(state.voters)) + away

    def handlers(self) -> Handlers:
        return {
            "secret_vote": self._secret_vote,
            "secret_bonus": self._secret_bonus,
            "excuse": self.excuse,
            "back": self._come_back,
            "mend": self._mend,
        }

    def excuse(self, player: str) -> None:
        play = self._play
        if player in play.state.round.away:
            raise AlreadySo(play.line("excused", player=player))
        play.act(do.Excuse(player))
        play.say(play.line("excused", player=player))

    def _come_back(self, player: str) -> None:
        play = self._play
        play.act(do.ComeBack(player))
        play.say(play.line("came_back", player=player))

    def _secret_vote(self, player: str, option: str) -> None:
        play = self._play
        require(play.state.phase is Phase.VOTE, "Secret voting is closed.")
        if play.state.round.secret_votes.get(player) == number_in(option):
            raise AlreadySo("I have that vote.")
        play.act(do.Vote(player, number_in(option)))
        if not play.state.owing:
            play.table.hush()

    def _secret_bonus(self, player: str, value: str) -> None:
        if self._play.state.round.bonus.get(player) == number_in(value):
            raise AlreadySo("I have that.")
        self._play.act(do.PlayBonus(player, number_in(value)))

    def _mend(self, player: str, option: str) -> None:
        play, last = self._play, self._play.state.last
        if play.state.can_mend and last and last.votes.get(player) == number_in(option):
            raise AlreadySo("That's the vote that I have.")
        play.act(do.Mend(player, number_in(option)), durable=True)
        play.table.hush()
        play.say(play.line("vote_mended", player=player, number=NUMBER_WORDS[int(option)]), play.scores())
