"""Which cards a round of Bonkers can be dealt from."""

import functools
import random
from collections.abc import Callable, Sequence

from voicehost.cards.card import Card, Category
from voicehost.decks.load import load_bonkers
from voicehost.host.dealer import Wish, allowed, fresh_own, own_is_due
from voicehost.saves.history import History


class Piles:
    def __init__(
        self, cards: Sequence[Card], shown: set[Card], history: History, guests: Callable[[], Sequence[Card]]
    ) -> None:
        self.deck = [card for card in cards if not card.own]
        self._mixed = [card for card in cards if card.own]
        self._shown, self._history, self._guests = shown, history, guests

    @functools.cached_property
    def _built_in(self) -> list[Card]:
        return load_bonkers()

    def playable(self, wish: Wish) -> list[Card]:
        """Whoever wrote the whole deck gets built-in cards."""
        return allowed(self.deck, self._history, wish) or allowed(self._built_in, self._history, wish)

    def categories(self, wish: Wish) -> list[Category]:
        """While a pack lasts, only those that still have a card of it."""
        cards = self.playable(wish)
        found = {card.category for card in self._of_the_pack(cards, wish)} - {None}
        found = found or {card.category for card in cards}
        return [category for category in Category if category in found]

    def of(self, category: Category | None, wish: Wish) -> list[Card]:
        """A category gives way to the others if, since the spin, it has nothing left of what is wished."""
        cards = self.playable(wish)
        pile = [card for card in cards if card.category is category]
        return (
            pile if pile and (self._of_the_pack(pile, wish) or not self._of_the_pack(cards, wish)) else cards
        )

    def own(self, wish: Wish) -> list[Card]:
        return fresh_own([*self._mixed, *self._guests()], self._shown, self._history, wish)

    def skips_the_spinner(self, wish: Wish, earlier: Sequence[bool], dice: random.Random) -> bool:
        """For an own card, or for one of the deck's that has no category, as often as the deck has those."""
        if own_is_due(earlier, dice) and self.own(wish):
            return True
        cards = self.playable(wish)
        return dice.choice(self._fresh(cards) or cards).category is None

    def _of_the_pack(self, cards: Sequence[Card], wish: Wish) -> list[Card]:
        return self._fresh([card for card in cards if wish.packs and wish.is_in_a_pack(card)])

    def _fresh(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if card not in self._shown]
