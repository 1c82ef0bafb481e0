"""Asking for a pack, or for British or American cards, in the lobby or during a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from voicehost.cards.card import Card, ImaginiffCard, Pack, Region
from voicehost.cards.packs import PACK_TITLES, REGION_TITLES, pack_named, region_named
from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.lines import Lines, listed
from voicehost.host.play import Play
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers, Slots
from voicehost.host.table import Table
from voicehost.saves.options import Options

ALL, ANY = "all", "any"
_PACKS: dict[str, tuple[str, ...]] = {
    Pack.CHILDREN.value: ("children's", "young children", "kids"),
    Pack.FOOD.value: ("food",),
    Pack.ANIMALS.value: ("animal", "animals"),
    Pack.SPORT.value: ("sport", "sports"),
    Pack.FILMS_MUSIC.value: ("films and music", "film", "movie", "music"),
    Pack.HOLIDAYS.value: ("holiday", "holidays"),
    ALL: ("all the",),
}
_REGIONS: dict[str, tuple[str, ...]] = {
    Region.UK.value: ("British", "UK"),
    Region.US.value: ("American",),
    ANY: ("British and American",),
}


def packs_in(deck: Sequence[object]) -> list[Pack]:
    cards = (card for card in deck if isinstance(card, Card | ImaginiffCard) and not card.own)
    found = {pack for card in cards for pack in card.packs}
    return [pack for pack in Pack if pack in found]


class CardChoice:
    def __init__(
        self,
        table: Table,
        options: Callable[[], Options],
        change: Callable[[Mapping[str, object]], None],
        offered: Callable[[], Sequence[Pack]],
    ) -> None:
        self._table, self._options, self._change, self._offered = table, options, change, offered
        self._line = Lines("cards")

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("cards.commands", pack=_PACKS, region=_REGIONS)

    def slots(self) -> Slots:
        return {"pack": _PACKS, "region": _REGIONS}

    def handlers(self) -> Handlers:
        return {"pack": self._pack, "region": self._region}

    def view(self) -> View | None:
        options, offered = self._options(), self._offered()
        if options.printed or not offered:
            return None
        return {
            "packs": list(options.packs),
            "region": options.region,
            "offered": {pack: PACK_TITLES[pack] for pack in offered},
        }

    def announcement(self) -> str:
        """For the start of a game, so that a pack left over from the last one is no puzzle."""
        options = self._options()
        chosen = [pack for pack in options.packs if pack in self._offered() and not options.printed]
        return self._named(chosen) if chosen else ""

    def _pack(self, name: str = "", on: str = "") -> None:
        """A bare name means that pack alone; with true or false it joins the others or leaves them."""
        options, offered, pack = self._options(), self._offered(), pack_named(name)
        require(not options.printed, self._line("printed"))
        packs: tuple[Pack, ...] = ()
        if name != ALL:
            require(offered, self._line("no_packs"))
            if not pack or (pack not in offered and on != "false"):
                raise VoicehostError(self._line("packs", packs=_titles(offered, "or")))
            kept = set(options.packs) if on else set()
            packs = tuple(each for each in Pack if (on != "false" if each is pack else each in kept))
        self._set("packs", packs, self._named(packs))

    def _region(self, name: str = "") -> None:
        region = region_named(name)
        require(not self._options().printed, self._line("printed"))
        require(region or name == ANY, self._line("regions"))
        said = self._line("region", region=REGION_TITLES[region]) if region else self._line("any_region")
        self._set("region", region, said)

    def _set(self, option: str, value: object, said: str) -> None:
        if getattr(self._options(), option) == value:
            raise AlreadySo(said)
        self._change({option: value})
        self._table.say(said)

    def _named(self, packs: Sequence[Pack]) -> str:
        if not packs:
            return self._line("all_packs")
        return self._line("packs_chosen" if packs[1:] else "pack_chosen", packs=_titles(packs, "and"))


class CardChoiceInGame(CardChoice):
    """It has nothing to offer until the game shows it a deck."""

    def __init__(self, play: Play[Any, Any, Any]) -> None:
        super().__init__(play.table, lambda: play.options, self._amend, lambda: self._in_the_deck)
        self._play = play
        self._in_the_deck: list[Pack] = []
        self._on_change: Callable[[], None] = lambda: None

    def offer(
        self, deck: Sequence[Card | ImaginiffCard], on_change: Callable[[], None] = lambda: None
    ) -> None:
        self._in_the_deck, self._on_change = packs_in(deck), on_change

    def _amend(self, changes: Mapping[str, object]) -> None:
        self._play.match.amend(changes, "the change of cards")
        self._on_change()


def _titles(packs: Sequence[Pack], joiner: str) -> str:
    return listed((PACK_TITLES[pack] for pack in packs), joiner)
