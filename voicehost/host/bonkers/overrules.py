"""Giving and taking a Bullseye by hand. Each says what should be so, and a repeat changes nothing."""

import math

from voicehost.cards.card import SLOTS
from voicehost.cards.notation import forms
from voicehost.errors import VoicehostError
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Phase
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.play import BonkersPlay, answer_in
from voicehost.host.grammar import phrases
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers

REACTION_S = 2.0  # a finger that was on its way when the host called a hit lands within this


class Overrules:
    def __init__(self, play: BonkersPlay) -> None:
        self._play = play

    def commands(self) -> tuple[Phrase, ...]:
        state = self._play.state
        played = disputable(state)
        if not played or state.winner:
            return ()
        slots = {slot: [slot] for slot in SLOTS}
        if played is not state.round and played.card:
            for slot, answer in zip(SLOTS, played.card.answers, strict=False):  # a printed card has none
                slots[slot] += list(forms(answer))[:1]
        guessers = self._play.names((played.hot, *played.bystanders))
        overrules = phrases("bonkers.overrule", slot=slots)
        return overrules + phrases("bonkers.overrule_for", slot=slots, player=guessers)

    def handlers(self) -> Handlers:
        return {"give": self.give, "take": self.take, "toggle": self._toggle}

    def give(self, slot: str, player: str = "") -> None:
        play = self._play
        state, played = play.state, disputable(play.state)
        if not played:
            raise VoicehostError("There is no Bullseye to give yet.")
        guesser = played.guesser if state.phase is Phase.GUESS else None
        if not player and guesser and not play.card_to_judge:
            player = guesser
        player = player or played.hot
        if player in played.winners(slot):
            raise AlreadySo(f"{player} has that one already.")
        play.act(do.Guess(player, slot) if player == guesser else do.Give(slot, player), durable=True)
        if played is state.last:
            play.say(play.line("given", player=player, answer=answer_in(played, slot)), play.scores())
        play.stop_if_swept()

    def take(self, slot: str, player: str = "") -> None:
        play = self._play
        played, scored = disputable(play.state), not play.state.round.begun
        if (
            played
            and slot in SLOTS
            and not (player in played.winners(slot) if player else played.winners(slot))
        ):
            raise AlreadySo(f"{player} doesn't have that one." if player else "Nobody has that one.")
        play.act(do.Take(slot, player), durable=True)
        assert played and played.card
        # While the round is open, naming the answer would hand it to the Bystanders.
        named = slot if played.card.answers and not scored else answer_in(played, slot)
        play.say(play.line("taken", answer=named), play.scores() if scored else "")

    def _toggle(self, slot: str) -> None:
        """The tap of 0.1.0, which does not say which way it means."""
        play, played = self._play, disputable(self._play.state)
        if not played or not played.winners(slot):
            self.give(slot)
            return
        just_called = play.table.now() - play.turns.hit_at.get(slot, -math.inf) < REACTION_S
        if not (played.reader and just_called):
            self.take(slot)
