"""Hints: for whoever asks on their turn, and unasked for a junior who is stuck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from voicehost.cards.card import SLOTS, Card
from voicehost.decks.clues import clues_to, gives_away
from voicehost.games.bonkers.state import Phase
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.house.rules import GOOD_ANSWERS, is_on
from voicehost.host.step import Handlers, Tap

STUCK_S = 10.0  # of the clock with no Bullseye; a third of it, where that is less
TOO_LATE_S = 3.0  # a hint that the buzzer would cut into only helps the Bystanders
MOST_UNASKED = 4  # a card
MOST_FOR_A_GUESS = 2  # no clock runs, so more would be a free Bullseye


@dataclass(frozen=True)
class _Hint:
    slot: str
    text: str
    player: str
    at: float


class Hints:
    def __init__(self, play: BonkersPlay, deck: Sequence[Card]) -> None:
        self._play, self._deck = play, deck
        self._line = play.line
        self._by_deal: dict[int, list[_Hint]] = {}
        self._out_of_clues_at = 0  # the deal

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("house.hint")

    def handlers(self) -> Handlers:
        return {"hint": self._asked_for}

    def permits(self, tap: Tap) -> bool:
        return tap.verb == "hint" and tap.seat == self._player

    def board(self) -> View:
        play = self._play
        # A clue on view during a pause would be free thinking time.
        shown = self._given if self._player else []
        return {
            "can_hint": bool(self._player and self._card and not self._had_their_share),
            "hints": [
                {"slot": hint.slot, "text": hint.text}
                for hint in shown
                if hint.slot in play.state.round.open_slots
            ],
        }

    def help_if_stuck(self) -> bool:
        """Returns whether it did."""
        play, table = self._play, self._play.table
        if self._player not in play.options.juniors or not self._card or len(self._given) >= MOST_UNASKED:
            return False
        spans, left = table.clock_spans(), table.seconds_left() or 0.0
        latest = max((0.0, *play.turns.hit_at.values(), *(hint.at for hint in self._given)))
        stuck_for = sum(max(0.0, end - max(start, latest)) for start, end in spans)
        whole = left + sum(end - start for start, end in spans)
        if stuck_for < min(STUCK_S, whole / 3) or left < min(TOO_LATE_S, whole / 3):
            return False
        if self._out_of_clues_at == play.state.deals or not (clue := next(self._clues(), None)):
            self._out_of_clues_at = play.state.deals
            return False
        self._give(*clue, lead_in="" if self._given else self._line("hint_offered"))
        return True

    @property
    def _player(self) -> str | None:
        """Who could use a hint just now."""
        play, current = self._play, self._play.state.round
        if play.state.phase is Phase.CLOCK:
            return current.hot if play.table.on_the_clock else None
        return current.guesser if play.state.phase is Phase.GUESS else None

    @property
    def _card(self) -> Card | None:
        card = self._play.state.round.card
        return card if card and card.answers else None

    @property
    def _given(self) -> list[_Hint]:
        return self._by_deal.get(self._play.state.deals, [])

    @property
    def _had_their_share(self) -> bool:
        had = sum(hint.player == self._player for hint in self._given)
        return self._play.state.phase is Phase.GUESS and had >= MOST_FOR_A_GUESS

    def _asked_for(self, slot: str = "") -> None:
        play = self._play
        require(self._player, self._line("hint_later"))
        require(self._card, self._line("hint_printed"))
        require(slot in ("", *SLOTS), "There is no such Bullseye.")
        require(slot in ("", *play.state.round.open_slots), "That Bullseye is gone.")
        require(not self._had_their_share, self._line("hints_enough"))
        if clue := next(self._clues(slot), None):
            self._give(*clue)
        else:
            still_open = [hint.text for hint in self._given if hint.slot in play.state.round.open_slots]
            play.say(self._line("hints_enough"), *still_open[-1:])

    def _clues(self, wanted: str = "") -> Iterator[tuple[str, str]]:
        """Those not yet given. It stays with the answer that it began on, and begins on the easiest."""
        current, card = self._play.state.round, self._card
        assert card
        if is_on(self._play.options, GOOD_ANSWERS):  # naming one would give a chip away
            card = replace(card, also=())
        given = [(hint.slot, hint.text) for hint in self._given]
        latest = given[-1][0] if given else ""
        for slot in sorted(current.open_slots, key=lambda slot: (slot != latest, current.stack(slot))):
            if wanted in ("", slot):
                yield from (
                    (slot, text) for text in clues_to(card, slot, self._deck) if (slot, text) not in given
                )

    def _give(self, slot: str, text: str, lead_in: str = "") -> None:
        play, player, card = self._play, self._player, self._card
        assert player and card
        if self._given and self._given[-1].slot != slot:
            lead_in = self._line("hint_another")
        self._by_deal = {play.state.deals: [*self._given, _Hint(slot, text, player, play.table.now())]}
        play.table.emit("hint", player=player, slot=slot)
        play.say("" if gives_away(lead_in, card) else lead_in, text)
