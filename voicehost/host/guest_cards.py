"""Bonkers cards that guests write for each other. They are kept in an ordinary deck, and wait to be dealt."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from voicehost.cards.card import Card
from voicehost.cards.notation import forms
from voicehost.cards.text import plain
from voicehost.decks.load import append_card, card_from_fields, cards_in, remove_card
from voicehost.decks.wording import written_question
from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.host.conversation import Audience, View
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers, Tap
from voicehost.judge.manners import censor
from voicehost.saves.history import History

MOST_WAITING, MOST_BY_ONE = 200, 50
VERBS = ("save_card", "erase_card")


class GuestCards:
    def __init__(self, path: Path | None, history: History, warn: Callable[[str], None]) -> None:
        """Those written on an earlier day and never played are still waiting."""
        self._path, self._warn = path, warn
        self._ids = map(str, itertools.count(1))
        kept: Sequence[Card] = ()
        if path and path.is_file():
            with self._disk():
                kept = [card for card in cards_in(path) if card.author and _is_unplayed(card, history)]
        self._waiting = {next(self._ids): replace(card, own=True) for card in kept}
        self._from_before = set(self._waiting)
        self._dealt: list[Card] = []  # the latest card, if it was one of these

    def waiting(self) -> list[Card]:
        return list(self._waiting.values())

    def put_old_ones_by(self) -> None:
        """For a table that wants only the cards that it has named, and those that it writes now."""
        self._waiting = {at: card for at, card in self._waiting.items() if at not in self._from_before}

    def note_dealt(self, dealt: Card) -> None:
        self._dealt = [card for card in self._waiting.values() if card == dealt]
        self._waiting = {at: card for at, card in self._waiting.items() if card != dealt}

    def put_back(self, card: Card) -> None:
        """It was dealt, but the game ended before its question was read."""
        if card in self._dealt:
            self._waiting[next(self._ids)] = card

    def handlers(self) -> Handlers:
        return {"save_card": self._save, "erase_card": self._erase}

    def permits(self, tap: Tap) -> bool:
        """A phone writes in its own seat's name alone."""
        return tap.verb in VERBS and tap.arguments[1:2] == (tap.seat,)

    def view(self, audience: Audience) -> View:
        yours = [
            _shown(at, card)
            for at, card in self._waiting.items()
            if audience.writing or card.author == audience.seat
        ]
        return {"count": len(self._waiting), "yours": yours}

    def _save(self, at: str, author: str, category: str, key: str, question: str, *answers: str) -> None:
        card = replace(typed_card(category, key, question, answers, author), own=True)
        old = self._written_by(at, card.author) if at else None
        if card in self._waiting.values():
            raise AlreadySo("I have that card already.")
        texts = (card.key, card.question, *card.answers)
        require(all(censor(text) == text for text in texts), "That card has a word that I won't say aloud.")
        if not old:
            theirs = sum(other.author == card.author for other in self._waiting.values())
            require(len(self._waiting) < MOST_WAITING, f"There is room for {MOST_WAITING} cards to wait.")
            require(theirs < MOST_BY_ONE, f"There is room for {MOST_BY_ONE} cards by one writer.")
        at = at or next(self._ids)
        self._waiting[at] = card
        self._from_before.discard(at)
        if self._path:
            with self._disk():
                append_card(self._path, card, instead_of=old)

    def _erase(self, at: str, author: str) -> None:
        if at not in self._waiting:
            raise AlreadySo("That card is gone.")
        card = self._written_by(at, plain(author))
        del self._waiting[at]
        if self._path:
            with self._disk():
                remove_card(self._path, card)

    def _written_by(self, at: str, author: str) -> Card:
        require(at in self._waiting, "That card has been dealt, or thrown away.")
        require(self._waiting[at].author == author, "That card is someone else's.")
        return self._waiting[at]

    @contextlib.contextmanager
    def _disk(self) -> Iterator[None]:
        """A card that cannot be kept can still be played."""
        try:
            yield
        except VoicehostError as problem:
            self._warn(str(problem))


def typed_card(category: str, key: str, question: str, answers: Sequence[str], author: str = "") -> Card:
    card = card_from_fields(category, key, question, answers, author)
    seen: set[str] = set()
    for answer in card.answers:
        said = {form.casefold() for form in forms(answer)}
        require(not said & seen, f"{answer} is there twice. A card needs four different answers.")
        seen |= said
    return card


def _is_unplayed(card: Card, history: History) -> bool:
    _, asked = history.record_of(card, card.answers[0])
    return not asked and not history.is_banned(card)


def _shown(at: str, card: Card) -> View:
    return {
        "id": at,
        "asks": written_question(card),
        "author": card.author,
        "category": card.category,
        "key": card.key,
        "question": card.question,
        "answers": list(card.answers),
    }
