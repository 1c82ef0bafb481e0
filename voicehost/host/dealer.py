"""Picks the next card: one that suits who is asked, is new to this game, and the household has had least."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from voicehost.cards.card import Card, ImaginiffCard, Level, Pack, Region, is_by
from voicehost.cards.phrase import whole_phrases
from voicehost.saves.care import Care
from voicehost.saves.history import History, card_id
from voicehost.saves.options import Options

AnyCard = TypeVar("AnyCard", Card, ImaginiffCard)

OWN_EVERY = 3  # rounds, while the table's own cards last


@dataclass(frozen=True)
class Wish:
    """What the next card should be. Where the deck has no such card left, the nearest is dealt."""

    asked: str = ""  # who must not get a card that they wrote
    junior: bool = False
    level: Level | None = None
    packs: tuple[Pack, ...] = ()
    region: Region | None = None

    def is_in_a_pack(self, card: Card | ImaginiffCard) -> bool:
        return not self.packs or any(pack in card.packs for pack in self.packs)

    def is_of_the_region(self, card: Card | ImaginiffCard) -> bool:
        return not self.region or card.region in (None, self.region)

    def suits_the_player(self, card: Card | ImaginiffCard) -> bool:
        if not isinstance(card, Card):
            return True  # a question for the whole table is better new than childish and had before
        if self.level and card.level:
            return card.level is self.level
        return not self.junior or Pack.CHILDREN in card.packs or card.level is Level.EASY


def wish_for(options: Options, player: str = "", seats: Sequence[str] = ()) -> Wish:
    """With no player, the card is for all of these seats."""
    easier = any(options.care.get(seat, Care()).level is Level.EASY for seat in seats)
    junior = player in options.juniors if player else easier or not set(seats).isdisjoint(options.juniors)
    return Wish(player, junior, options.care.get(player, Care()).level, options.packs, options.region)


def allowed(pile: Sequence[AnyCard], history: History, wish: Wish) -> list[AnyCard]:
    """Without the cards that the household has banned, and those by the one who is asked."""
    return [card for card in pile if not is_by(card, wish.asked) and not history.is_banned(card)]


def deal(
    pile: Sequence[AnyCard],
    shown: set[AnyCard],
    history: History,
    dice: random.Random,
    prefer: Callable[[AnyCard], bool] = lambda card: True,
    wish: Wish | None = None,
) -> tuple[AnyCard, bool]:
    """The card, and whether the pile had run out and was reshuffled."""
    wish = wish or Wish()
    pile = allowed(pile, history, wish) or pile
    cards = [card for card in pile if card not in shown]
    reshuffled = not cards
    if reshuffled:
        shown.difference_update(pile)
        cards = _narrowed(list(pile), lambda card: card_id(card) != history.latest)
    heard = history.phrases_tonight().union(*map(whole_phrases, shown))
    cards = _narrowed(
        cards,
        wish.is_of_the_region,
        lambda card: not heard or heard.isdisjoint(whole_phrases(card)),
        wish.is_in_a_pack,
        wish.suits_the_player,
    )
    fewest = min(history.dealt[card_id(card)] for card in cards)
    cards = _narrowed(
        cards,
        lambda card: history.dealt[card_id(card)] == fewest,
        prefer,
        lambda card: card.region in (None, wish.region),
        lambda card: not wish.junior or Pack.CHILDREN in card.packs,
    )
    card = dice.choice(cards)
    history.note_dealt(card)
    return card, reshuffled


def fresh_own(own: Sequence[AnyCard], shown: set[AnyCard], history: History, wish: Wish) -> list[AnyCard]:
    """The table remembers the answers of its own cards, so none comes twice, even in a rematch."""
    had = shown | history.this_run
    return [card for card in allowed(own, history, wish) if card not in had]


def own_is_due(earlier: Sequence[bool], dice: random.Random) -> bool:
    """Given which rounds had one. Its place among each three is left to chance, so no seat gets them all."""
    place = len(earlier) % OWN_EVERY
    return not any(earlier[len(earlier) - place :]) and dice.randrange(OWN_EVERY - place) == 0


def _narrowed(cards: list[AnyCard], *wishes: Callable[[AnyCard], bool]) -> list[AnyCard]:
    """The cards that meet each wish in turn, passing over a wish that none meets."""
    for wished in wishes:
        cards = list(filter(wished, cards)) or cards
    return cards
