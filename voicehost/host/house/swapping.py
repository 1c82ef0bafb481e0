"""The table throws out a card that nobody likes, and the household never gets it again."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from voicehost.cards.card import Card, ImaginiffCard
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.lines import Lines
from voicehost.host.play import Play
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers
from voicehost.saves.history import History

THIS, LAST = "this", "last"

AnyCard = Card | ImaginiffCard


class Swapping:
    """`swap` is the game's own action. `at_hand` gives the cards that could be meant, likeliest first."""

    def __init__(
        self,
        play: Play[Any, Any, Any],
        history: History,
        deck: Sequence[AnyCard],
        swap: type[Any],
        at_hand: Callable[[], Mapping[str, AnyCard]],
        warning: Callable[[], str] = str,
    ) -> None:
        self._play, self._history, self._deck = play, history, deck
        self._swap, self._at_hand, self._warning = swap, at_hand, warning
        self._line = Lines("house")
        self._banned = self._swapped()
        play.on_rewind.append(lambda before: self._keep_bans())

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("house.swap")

    def handlers(self) -> Handlers:
        return {"swap_card": self._asked_for}

    def view(self) -> View:
        cards = {} if self._play.state.winner else self._at_hand()
        return {"can_swap": [which for which, card in cards.items() if not self._history.is_banned(card)]}

    def _asked_for(self, which: str = "") -> None:
        cards = self._at_hand()
        which = which or next(iter(cards), "")
        require(which in cards, self._line("no_card_to_swap"))
        card, history = cards[which], self._history
        if which == LAST and history.is_banned(card):
            raise AlreadySo(self._line("banned"))
        others = (other for other in self._deck if other != card and not history.is_banned(other))
        require(_is_printed(card) or any(others), self._line("only_card"))
        if which == THIS and (warning := self._warning()):
            self._play.table.confirm(warning, lambda: self._throw_out(card, which))
        else:
            self._throw_out(card, which)

    def _throw_out(self, card: AnyCard, which: str) -> None:
        play = self._play
        play.act(self._swap(card, played=which == LAST), durable=True)
        self._keep_bans()
        play.table.hush()
        play.say(
            self._line("banned" if which == LAST else "draw_another" if _is_printed(card) else "swapped")
        )

    def _swapped(self) -> set[AnyCard]:
        swaps = (action for action in self._play.match.actions if isinstance(action, self._swap))
        return {swap.card for swap in swaps if not _is_printed(swap.card)}

    def _keep_bans(self) -> None:
        """The household's history follows the journal, so that an undo lets a card back in."""
        before, self._banned = self._banned, self._swapped()
        for card in self._banned - before:
            self._history.ban(card)
        for card in before - self._banned:
            self._history.unban(card)


def _is_printed(card: AnyCard) -> bool:
    return not (card.answers if isinstance(card, Card) else card.options)
