"""Which question comes next."""

import random
from collections.abc import Sequence

from voicehost.cards.card import ImaginiffCard
from voicehost.games.imaginiff import actions as do
from voicehost.host.dealer import deal, fresh_own, own_is_due, wish_for
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.saves.history import History


def draw_question(
    play: ImaginiffPlay, deck: Sequence[ImaginiffCard], history: History, dice: random.Random
) -> tuple[ImaginiffCard, bool]:
    """The card, and whether the deck had to be reshuffled for it."""
    wish, shown = wish_for(play.options, seats=play.state.seats), play.match.shown
    own = fresh_own([card for card in deck if card.own], shown, history, wish)
    earlier = [action.card.own for action in play.match.actions if isinstance(action, do.Draw)]
    pile = own if own and own_is_due(earlier, dice) else [card for card in deck if not card.own]
    return deal(pile, shown, history, dice, wish=wish)
