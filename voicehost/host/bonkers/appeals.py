"""A player says that they did say it, so the host listens to their turn again."""

from collections.abc import Callable
from dataclasses import dataclass

from voicehost.cards.card import SLOTS
from voicehost.cards.notation import forms
from voicehost.errors import VoicehostError
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Round
from voicehost.hearing.window import Appeal, Phrase, Relistened
from voicehost.host.bonkers.play import BonkersPlay, answer_in
from voicehost.host.grammar import phrases
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers, Step
from voicehost.judge.answers import judge


@dataclass
class _OpenAppeal:
    round: Round
    slot: str
    claimants: list[str]  # voices can't be told apart, so each turn is heard again, the Hot Seat's first
    at: int = 0
    closest: tuple[float, float] | None = None


class Appeals:
    def __init__(
        self, play: BonkersPlay, give: Callable[[str, str], None], offer: Callable[[str, str], None]
    ) -> None:
        self._play, self._give, self._offer_to_allow = play, give, offer
        self._appeal: _OpenAppeal | None = None

    def commands(self) -> tuple[Phrase, ...]:
        state = self._play.state
        card = state.last.card if state.last and not state.winner else None
        if not card or not card.answers:
            return ()
        words = {slot: tuple(forms(answer)) for slot, answer in zip(SLOTS, card.answers, strict=True)}
        return phrases("bonkers.appeal", slot=words)

    def handlers(self) -> Handlers:
        return {"appeal": self._open, "claim": self._claim}

    def _claim(self, words: str = "", player: str = "") -> None:
        """An appeal in other words than the card's, for someone else, or for a word that is not on it."""
        if slot := self._slot_of(words, player):
            self._open(slot, player)

    def _slot_of(self, words: str, player: str) -> str | None:
        """Where there is none, the table is told why. An open round gives nothing away."""
        play, played = self._play, disputable(self._play.state)
        if not played or not played.card or not played.card.answers:
            raise VoicehostError("There is no round to listen to again.")
        if played is play.state.round:
            play.say("" if play.table.on_the_clock else play.line("appeal_later"))
        elif verdicts := judge(words, played.card, play.leniency_for(player or played.hot)):
            return verdicts[0].slot
        else:
            play.say(play.line("not_on_card" if words else "which_answer"))
            self._offer_to_allow(words, player)
        return None

    def relistened(self, result: Relistened) -> None:
        play, appeal = self._play, self._appeal
        if not appeal or result.slot != appeal.slot:
            return
        if play.state.last != appeal.round or play.state.winner:
            self._close()
        elif result.found:
            self._close()
            play.say(play.line("appeal_upheld"))
            self._give(appeal.slot, appeal.claimants[appeal.at])
        else:
            if appeal.at == 0:
                appeal.closest = result.closest
            appeal.at += 1
            self._listen_again(appeal)

    def _open(self, slot: str, player: str = "") -> None:
        play, played = self._play, self._play.state.last
        if not played or slot not in SLOTS or not played.card or not played.card.answers or play.state.winner:
            raise VoicehostError("There is no round to listen to again.")
        if player and player not in (played.hot, *played.bystanders):
            raise VoicehostError(play.line("had_no_turn", player=player))
        if (player or played.hot) in played.winners(slot):
            raise AlreadySo(play.line("already_yours"))
        heard = play.turns.of(played)
        missed = [seat for seat in played.guessed if seat in heard and seat not in played.winners(slot)]
        self._appeal = _OpenAppeal(played, slot, [player] if player else [played.hot, *missed])
        play.table.hush()
        play.table.ask(Step(("appeal", slot), lambda: [play.line("listening_again")]))
        self._listen_again(self._appeal)

    def _close(self) -> None:
        self._appeal = None
        self._play.table.withdraw()

    def _listen_again(self, appeal: _OpenAppeal) -> None:
        play, played = self._play, appeal.round
        assert played.card
        claimant = appeal.claimants[appeal.at] if appeal.at < len(appeal.claimants) else ""
        if turn := play.turns.of(played).get(claimant):
            play.table.listen_again(Appeal(played.card, appeal.slot, *turn, play.leniency_for(claimant)))
            return
        self._appeal = None
        if appeal.closest:
            play.say(play.line("appeal_closest"))
            play.table.play_back(play.line("playing_back"), *appeal.closest)
        else:
            play.say(play.line("appeal_nothing"))
        play.table.confirm(
            play.line("table_rules", answer=answer_in(played, appeal.slot), player=appeal.claimants[0]),
            lambda: self._give(appeal.slot, appeal.claimants[0]),
            lambda: play.say(play.line("appeal_dismissed")),
        )
