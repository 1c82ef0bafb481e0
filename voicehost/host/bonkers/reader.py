"""What a player does as Card Reader: the stacks, who reads and judges, and cards of their own."""

from pathlib import Path

from voicehost.decks.load import append_card
from voicehost.errors import VoicehostError
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Phase
from voicehost.games.seats import require
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.guest_cards import typed_card
from voicehost.host.request import AlreadySo, number_in
from voicehost.host.step import Handlers, Tap

_FOR_THE_READER = ("ready", "restack", "write_card", "reader_speaks", "host_judges", "miss", "stack")
_OVERRULES = ("give", "take", "toggle")


class CardReader:
    def __init__(self, play: BonkersPlay, own_deck: Path | None) -> None:
        self._play, self._own_deck = play, own_deck

    def handlers(self) -> Handlers:
        return {
            "restack": self._restack,
            "write_card": self._write_card,
            "reader_speaks": lambda on: self._switch("reader_speaks", on, "who reads the question out"),
            "host_judges": lambda on: self._switch("host_judges", on, "who judges"),
        }

    def permits(self, tap: Tap) -> bool:
        state = self._play.state
        played = disputable(state)
        if tap.verb in _OVERRULES:
            return played is not None and tap.seat == played.reader
        return tap.verb in _FOR_THE_READER and tap.seat == state.round.reader

    def _switch(self, option: str, on: str, what: str) -> None:
        options = self._play.options
        if options.changed(**{option: on}) == options:
            raise AlreadySo("That's how it is already.")
        self._play.match.amend({option: on}, f"the change of {what}")

    def _restack(self, *chips: str) -> None:
        stacks = tuple(map(number_in, chips))
        if stacks and stacks == self._play.state.round.chips:
            raise AlreadySo("That's where the stacks are.")
        self._play.act(do.Restack(stacks))

    def _write_card(self, category: str, key: str, question: str, *answers: str) -> None:
        play, current = self._play, self._play.state.round
        require(current.reader and play.state.phase is Phase.READY, "Type your card before the clock.")
        card = typed_card(category, key, question, answers)
        if card == current.card:
            raise AlreadySo("I have that card already.")
        play.act(do.Deal(card, current.chips, own=True))
        play.table.hush()
        play.say(play.line("card_kept"))
        if self._own_deck:
            try:
                append_card(self._own_deck, card, instead_of=current.card if current.own_card else None)
            except VoicehostError as error:
                play.table.notify(str(error))
