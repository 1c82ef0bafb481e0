"""Which cards this household has had or banned, and which of their answers it has hit."""

import contextlib
import hashlib
import json
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from voicehost.cards.card import Card, ImaginiffCard
from voicehost.cards.phrase import whole_phrases
from voicehost.saves.appender import Appender, Warn
from voicehost.saves.home import home

EVENING_S = 8 * 3600


def card_id(card: Card | ImaginiffCard) -> str:
    """It follows the question alone, so that mending an answer does not make an old card new."""
    parts = [card.category or "", card.key, card.question] if isinstance(card, Card) else [card.question]
    return hashlib.sha256("\n".join(parts).casefold().encode()).hexdigest()[:16]


class History:
    def __init__(self, file: Appender | None = None, now: Callable[[], float] = time.time) -> None:
        self.dealt: Counter[str] = Counter()
        self.latest = ""
        self.this_run: set[Card | ImaginiffCard] = set()  # dealt since the host was started
        self._asked: Counter[str] = Counter()
        self._hit: Counter[str] = Counter()
        self.banned: dict[str, str] = {}  # what each banned card asks, by its id
        self._phrases: dict[str, float] = {}  # when each was last on a card
        self._file, self._now = file, now

    @classmethod
    def load(cls, warn: Warn) -> "History":
        file = Appender(home() / "history-1.jsonl", warn)
        history = cls(file)
        with contextlib.suppress(OSError):
            for line in file.path.read_bytes().splitlines():
                # A torn line costs one repeated card at worst, which is no reason to stop a game.
                with contextlib.suppress(ValueError, TypeError, AttributeError):
                    history._count(json.loads(line))
        return history

    def note_dealt(self, card: Card | ImaginiffCard) -> None:
        self.this_run.add(card)
        self._note({"dealt": card_id(card), "at": int(self._now()), "phrases": sorted(whole_phrases(card))})

    def phrases_tonight(self) -> set[str]:
        since = self._now() - EVENING_S
        return {phrase for phrase, at in self._phrases.items() if at > since}

    def ban(self, card: Card | ImaginiffCard) -> None:
        self._note({"banned": card_id(card), "asks": card.question or getattr(card, "key", "")})

    def unban(self, card: Card | ImaginiffCard) -> None:
        self._note({"unbanned": card_id(card)})

    def is_banned(self, card: Card | ImaginiffCard) -> bool:
        return bool(self.banned) and card_id(card) in self.banned

    def note_played(self, card: Card, hit: Iterable[str]) -> None:
        self._note({"card": card_id(card), "answers": card.answers, "hit": list(hit)})

    def record_of(self, card: Card, answer: str) -> tuple[int, int]:
        """How often the answer was hit, and how often it could have been."""
        key = f"{card_id(card)} {answer}"
        return self._hit[key], self._asked[key]

    def _note(self, record: dict[str, Any]) -> None:
        self._count(record)
        if self._file:
            self._file.append(record)

    def _count(self, record: dict[str, Any]) -> None:
        if "dealt" in record:
            self.latest = record["dealt"]
            self.dealt[self.latest] += 1
            self._phrases |= dict.fromkeys(record.get("phrases", ()), float(record.get("at", 0)))
        if "banned" in record:
            self.banned[record["banned"]] = str(record.get("asks", ""))
        self.banned.pop(record.get("unbanned", ""), None)
        self._asked.update(f"{record.get('card')} {answer}" for answer in record.get("answers", ()))
        self._hit.update(f"{record.get('card')} {answer}" for answer in record.get("hit", ()))
