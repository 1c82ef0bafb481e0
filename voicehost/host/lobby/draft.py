"""The game that is being set up, and the edits that it takes."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from voicehost.decks.load import OtherGame
from voicehost.games.seats import MOST_SEATS, check_names, require
from voicehost.host.game import GameKit
from voicehost.host.household.needs import with_needs
from voicehost.host.kits import KITS
from voicehost.host.names import typed_name
from voicehost.saves.care import Care
from voicehost.saves.options import Options

BUILT_IN = "Built-in cards"
TYPED_CARDS = "Cards we typed"
_SETTABLE = (
    "game",
    "teams",
    "length",
    "spaces",
    "minutes",
    "seconds",
    "leniency",
    "reader",
    "printed",
    "quick",
)


@dataclass
class Draft:
    options: Options
    decks: dict[str, Sequence[Path]] = field(default_factory=lambda: {BUILT_IN: ()})
    deck: str = BUILT_IN
    just_named: tuple[str, ...] = ()  # the players of a saved game that the table has turned down
    wants_rules: bool = False  # even if they have been taught
    # Adds what is known of a newcomer.
    recall: Callable[[Options, str], Options] = lambda options, name: options
    mix: str = ""  # another of `decks`, to be dealt among that one's cards

    @property
    def kit(self) -> GameKit:
        require(self.options.game, "Pick a game first.")
        assert self.options.game
        require(self.options.game in KITS, f"There is no game called {self.options.game}.")
        return KITS[self.options.game]

    @property
    def ring_room(self) -> int:
        ring = {name.casefold() for name in (*self.options.players, *self.options.ring)}
        return max(0, self.kit.ring_names - len(ring))

    @property
    def needs_pairs(self) -> bool:
        return MOST_SEATS < len(self.options.players) <= self.kit.headcounts[-1]

    def set(self, name: str, value: str) -> None:
        require(name in _SETTABLE, "There is no such setting.")
        require(name != "game" or value in ("", *KITS), f"There is no game called {value}.")
        self.options = self.options.changed(**{name: value or None})
        if name == "quick":
            self.wants_rules = not self.options.quick

    def offer_typed_cards(self, path: Path) -> None:
        if path.is_file():
            self.decks[TYPED_CARDS] = (path,)

    def choose_deck(self, deck: str) -> None:
        require(deck in self.decks, "There is no such deck.")
        self.deck = deck

    def choose_mix(self, deck: str = "") -> None:
        require(not deck or self.decks.get(deck), "There is no such deck to mix in.")
        self.mix = deck

    def add_player(self, name: str, said: str = "") -> str:
        most = self.kit.headcounts[-1] if self.options.game else 2 * MOST_SEATS
        require(len(self.options.players) < most, "The table is full.")
        if typed_name(name).casefold() in map(str.casefold, self.options.ring):
            guests = [guest for guest in self.options.ring if guest.casefold() != typed_name(name).casefold()]
            self.options = self.options.changed(ring=guests)  # someone on the ring has come to play
        return self._add("players", name, said)

    def add_to_ring(self, name: str, said: str = "") -> None:
        require(self.ring_room, "The ring is full.")
        self._add("ring", name, said)

    def remove(self, name: str) -> None:
        lists = {part: getattr(self.options, part) for part in ("players", "ring", "juniors")}
        self.options = self.options.changed(
            **{part: [other for other in names if other != name] for part, names in lists.items()}
        )

    def move(self, name: str, place: int) -> None:
        require(name in self.options.players, f"{name} is not playing.")
        players = [other for other in self.options.players if other != name]
        players.insert(max(0, place), name)
        self.options = self.options.changed(players=players)

    def move_earlier(self, name: str) -> None:
        require(name in self.options.players, f"{name} is not playing.")
        self.move(name, self.options.players.index(name) - 1)

    def set_junior(self, name: str, junior: bool) -> None:
        require(name in self.options.players, f"{name} is not playing.")
        others = set(self.options.juniors) - {name}
        self.options = self.options.changed(juniors=sorted(others | {name} if junior else others))

    def toggle_junior(self, name: str) -> None:
        self.set_junior(name, name not in self.options.juniors)

    def pair_up(self) -> list[str]:
        """Neighbours share a seat, but no more of them than must. The ring keeps single names."""
        people = self.options.players
        paired = 2 * (len(people) - MOST_SEATS)
        pairs = [
            f"{one} and {other}" for one, other in zip(people[:paired:2], people[1:paired:2], strict=True)
        ]
        self.options = self.options.changed(players=(*pairs, *people[paired:]), ring=people[:MOST_SEATS])
        for pair in pairs:  # a seat has the needs of whoever shares it
            two = pair.split(" and ")
            care = next((self.options.care[name] for name in two if name in self.options.care), Care())
            self.options = with_needs(
                self.options, pair, any(name in self.options.juniors for name in two), care
            )
        return pairs

    def check(self) -> None:
        """Raises where a game could not start with these players."""
        if self.needs_pairs:
            check_names(self.options.players)
        else:
            self.kit.rules.start(self.kit.complete(self.options))

    def own_cards(self) -> Sequence[Any]:
        paths = self.decks[self.deck]
        return [*(self.kit.load_deck(paths) if paths else ()), *self.mixed_cards()]

    def mixed_cards(self) -> Sequence[Any]:
        """A file for the other game waits until that is played."""
        cards: list[Any] = []
        for path in self.decks[self.mix] if self.mix not in ("", self.deck) else ():
            with contextlib.suppress(OtherGame):
                cards += self.kit.load_deck([path])
        return [replace(card, own=True) for card in cards]

    def _add(self, part: str, text: str, said: str) -> str:
        name, options = typed_name(text), self.options
        check_names([*dict.fromkeys((*options.players, *options.ring)), name])
        pronounced = {name: typed_name(said)} if said.strip() else {}
        self.options = options.changed(
            **{part: (*getattr(options, part), name)}, pronunciations=options.pronunciations | pronounced
        )
        self.options = self.recall(self.options, name)
        return name
