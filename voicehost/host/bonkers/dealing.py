"""From the spin to the card."""

from collections.abc import Callable, Sequence

from voicehost.cards.card import CATEGORY_TITLES, Card, Category, Level
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import Phase
from voicehost.games.seats import require
from voicehost.host.bonkers.chips import stacks_for
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.dealer import deal
from voicehost.host.grammar import parts, phrases, usual_words, ways_in
from voicehost.host.household.needs import cards_of
from voicehost.host.lines import listed
from voicehost.host.step import Choice, Step
from voicehost.saves.history import History
from voicehost.saves.options import Options

CATEGORY_S = 12.0


class Dealing:
    def __init__(self, play: BonkersPlay, deck: Sequence[Card], history: History) -> None:
        self._play, self._history = play, history
        piles = {category: [card for card in deck if card.category is category] for category in Category}
        self._piles = {category: pile for category, pile in piles.items() if pile or play.options.printed}
        play.on_care.append(self._deal_again)

    def spin(self) -> None:
        play = self._play
        outcomes: list[Category | None] = [*self._piles, None] if len(self._piles) > 1 else [*self._piles]
        play.act(do.Spin(play.dice("spin", play.state.round.number).choice(outcomes)))

    def choose_step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        hot = play.state.round.hot
        titles = listed((CATEGORY_TITLES[category].rstrip("?") for category in self._piles), "or")

        def pick_for_them() -> None:
            play.say(play.line("host_picks"))
            play.act(do.Choose(play.dice(*key).choice(list(self._piles))))

        names = tuple(said for said in phrases("bonkers.category") if parts(said.meaning)[0] in self._piles)
        return Step(
            key,
            lambda: [
                play.line("hot_seat", player=hot),
                play.line("your_choice"),
                play.line("categories", categories=titles),
            ],
            waits_for="category",
            slots={"category": {each.value: ways_in(names, each) for each in self._piles}},
            player=hot,
            hint=play.line("category_hint", categories=titles),
            phrases=names,
            offered=usual_words(names),
            handlers={category: self._chooser(category) for category in self._piles}
            | {"category": self._choose, "host_picks": pick_for_them},
            choices=tuple(Choice(CATEGORY_TITLES[category], category) for category in self._piles),
            seconds=CATEGORY_S,
            asks_twice=True,
            on_silence=pick_for_them,
        )

    def deal(self) -> None:
        play = self._play
        current = play.state.round
        assert current.category
        if play.options.printed:
            play.act(do.Deal(Card(category=current.category), (1, 2, 3, 4)))
            return
        junior = current.hot in play.options.juniors
        card, reshuffled = deal(
            self._piles[current.category],
            play.match.shown,
            self._history,
            play.dice("deal", play.state.deals),
            prefer=lambda card: card.level is Level.EASY or not junior,
        )
        play.act(do.Deal(card, stacks_for(card, self._history)))
        if reshuffled:
            play.say(play.line("reshuffled"))

    def _deal_again(self, before: Options) -> None:
        """The card that is waiting was picked for the Hot Seat's old needs."""
        play, current = self._play, self._play.state.round
        ours = play.state.phase is Phase.READY and not (current.own_card or play.options.printed)
        if ours and cards_of(before, current.hot) is not cards_of(play.options, current.hot):
            play.act(do.Discard())

    def _choose(self, category: str) -> None:
        require(category in self._piles, "This deck has none of those.")
        self._play.act(do.Choose(Category(category)))

    def _chooser(self, category: Category) -> Callable[[], None]:
        return lambda: self._play.act(do.Choose(category))
