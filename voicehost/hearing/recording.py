"""The Bullseyes in a recording, heard just as the microphone would be."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicehost.cards.card import Card
from voicehost.hearing.engine import Samples
from voicehost.hearing.listener import Listener
from voicehost.hearing.window import Heard, Window
from voicehost.judge.verdict import Leniency


@dataclass(frozen=True)
class Hit:
    slot: str
    start: float
    end: float
    heard: str
    reason: str


def heard_in(listener: Listener, chunks: Iterable[Samples], window: Window) -> Iterator[Heard]:
    listener.reset()
    listener.listen(window)
    for chunk in chunks:
        yield from listener.feed(chunk)
    yield from listener.settle(math.inf)


def hits_in(
    listener: Listener, chunks: Iterable[Samples], card: Card, leniency: Leniency = Leniency.FAIR
) -> list[Hit]:
    """The first hit on each slot, in the order said."""
    return hits_of(heard_in(listener, chunks, Window(0, card=card, leniency=leniency)))


def hits_of(blurts: Iterable[Heard]) -> list[Hit]:
    hits: dict[str, Hit] = {}
    for heard in blurts:
        for verdict in heard.verdicts:
            hits.setdefault(
                verdict.slot, Hit(verdict.slot, heard.start, heard.end, verdict.heard, verdict.reason)
            )
    return list(hits.values())
