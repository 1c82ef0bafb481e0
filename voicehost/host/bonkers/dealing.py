"""From the spin to the card."""

from collections.abc import Callable, Sequence

from voicehost.cards.card import CATEGORY_TITLES, Card, Category
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import Phase
from voicehost.games.seats import require
from voicehost.host.bonkers.chips import stacks_for
from voicehost.host.bonkers.piles import Piles
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.dealer import Wish, deal, wish_for
from voicehost.host.grammar import parts, phrases, usual_words, ways_in
from voicehost.host.guest_cards import GuestCards
from voicehost.host.household.needs import cards_of
from voicehost.host.lines import listed
from voicehost.host.step import Choice, Step
from voicehost.saves.history import History
from voicehost.saves.options import Options

CATEGORY_S = 12.0


class Dealing:
    def __init__(
        self, play: BonkersPlay, deck: Sequence[Card], history: History, guests: GuestCards | None = None
    ) -> None:
        self._play, self._history, self._guests = play, history, guests
        self._piles = Piles(deck, play.match.shown, history, guests.waiting if guests else list)
        self._categories: dict[tuple[int, Wish], list[Category]] = {}  # asked for at every step
        play.on_care.append(self._deal_again)
        play.on_close.append(self._put_back)

    @property
    def _wish(self) -> Wish:
        return wish_for(self._play.options, self._play.state.round.hot)

    @property
    def categories(self) -> list[Category]:
        """Those that this round can have."""
        if self._play.options.printed:
            return list(Category)
        now = (self._play.state.round.number, self._wish)
        if now not in self._categories:
            self._categories = {now: self._piles.categories(self._wish)}
        return self._categories[now]

    def spin(self) -> None:
        play, categories = self._play, self.categories
        number = play.state.round.number
        earlier = [action.ours for action in play.match.actions if isinstance(action, do.Spin)]
        if not play.options.printed and self._piles.skips_the_spinner(
            self._wish, earlier, play.dice("ours", number)
        ):
            play.act(do.Spin(None, ours=True))
            return
        outcomes: list[Category | None] = [*categories, None] if categories[1:] else [*categories]
        play.act(do.Spin(play.dice("spin", number).choice(outcomes)))

    def choose_step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        hot = play.state.round.hot
        titles = listed((CATEGORY_TITLES[category].rstrip("?") for category in self.categories), "or")

        def pick_for_them() -> None:
            play.say(play.line("host_picks"))
            play.act(do.Choose(play.dice(*key).choice(self.categories)))

        names = tuple(
            said for said in phrases("bonkers.category") if parts(said.meaning)[0] in self.categories
        )
        return Step(
            key,
            lambda: [
                play.line("hot_seat", player=hot),
                play.line("your_choice"),
                play.line("categories", categories=titles),
            ],
            waits_for="category",
            slots={"category": {each.value: ways_in(names, each) for each in self.categories}},
            player=hot,
            hint=play.line("category_hint", categories=titles),
            phrases=names,
            offered=usual_words(names),
            handlers={category: self._chooser(category) for category in self.categories}
            | {"category": self._choose, "host_picks": pick_for_them},
            choices=tuple(Choice(CATEGORY_TITLES[category], category) for category in self.categories),
            seconds=CATEGORY_S,
            asks_twice=True,
            on_silence=pick_for_them,
        )

    def deal(self) -> None:
        play = self._play
        current, wish = play.state.round, self._wish
        if play.options.printed:
            play.act(do.Deal(Card(category=current.category), (1, 2, 3, 4)))
            return
        own = self._piles.own(wish) if current.ours else []
        pile = own or self._piles.of(None if current.ours else current.category, wish)
        dice = play.dice("deal", play.state.deals)
        card, reshuffled = deal(pile, play.match.shown, self._history, dice, wish=wish)
        if self._guests:
            self._guests.note_dealt(card)
        play.act(do.Deal(card, stacks_for(card, self._history)))
        if reshuffled:
            play.say(play.line("reshuffled"))

    def _deal_again(self, before: Options) -> None:
        """The card that is waiting was picked for the Hot Seat's old needs."""
        play, current = self._play, self._play.state.round
        if self._can_be_changed() and cards_of(before, current.hot) is not cards_of(
            play.options, current.hot
        ):
            play.act(do.Discard())

    def _choose(self, category: str) -> None:
        require(category in self.categories, "This deck has none of those.")
        self._play.act(do.Choose(Category(category)))

    def suit_the_table(self) -> None:
        """A card that is waiting gives way to one of the pack or the region that has just been asked for."""
        play, current, wish = self._play, self._play.state.round, self._wish
        card = current.card
        if card and self._can_be_changed() and not (wish.is_in_a_pack(card) and wish.is_of_the_region(card)):
            play.act(do.Discard())

    def _put_back(self) -> None:
        """An own card that was never read out is kept for the next game."""
        current = self._play.state.round
        if current.card and current.card.own and not current.begun:
            self._history.this_run.discard(current.card)
            if self._guests:
                self._guests.put_back(current.card)

    def _can_be_changed(self) -> bool:
        """An own card was not picked to suit, and would be lost."""
        state, card = self._play.state, self._play.state.round.card
        return state.phase is Phase.READY and bool(
            card and card.answers and not (card.own or state.round.own_card)
        )

    def _chooser(self, category: Category) -> Callable[[], None]:
        return lambda: self._play.act(do.Choose(category))
