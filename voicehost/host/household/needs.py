"""What a seat's needs come to: its cards, its clock and how long the host waits for it."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from voicehost.cards.card import Level
from voicehost.host.step import Step
from voicehost.saves.care import Care, Time
from voicehost.saves.options import Options

SPEEDS = {-2: 0.72, -1: 0.85, 0: 1.0, 1: 1.15, 2: 1.3}

# Shares of the usual time that are added. A junior's comes on top of any other.
JUNIOR_EXTRA = 0.5
CLOCK_EXTRA = {Time.USUAL: 0.0, Time.MORE: 0.5, Time.DOUBLE: 1.0}
WAIT_EXTRA = {Time.USUAL: 0.0, Time.MORE: 1.0, Time.DOUBLE: 2.0, Time.UNTIMED: 5.0}
BRIEF_WAIT_S = 5.0  # a moment to object usually passes in silence, so it is doubled at most
LONGEST_WAIT_S = 60.0  # of silence, since whoever has left the room must not hold up the game


class Cards(StrEnum):
    """From the easiest up."""

    JUNIOR = "junior"
    EASY = "easy"
    USUAL = "usual"
    HARD = "hard"


_LEVELS = {Cards.EASY: Level.EASY, Cards.HARD: Level.HARD}


def care_of(options: Options, seat: str) -> Care:
    return options.care.get(seat, Care())


def cards_of(options: Options, seat: str) -> Cards:
    if seat in options.juniors:
        return Cards.JUNIOR
    level = care_of(options, seat).level
    return next((cards for cards in _LEVELS if _LEVELS[cards] is level), Cards.USUAL)


def with_needs(options: Options, seat: str, junior: bool, care: Care) -> Options:
    juniors = set(options.juniors) - {seat} | ({seat} if junior else set())
    cares = {name: each for name, each in (options.care | {seat: care}).items() if each != Care()}
    return options.changed(juniors=sorted(juniors), care=cares)


def with_cards(options: Options, seat: str, cards: Cards) -> Options:
    care = Care(level=_LEVELS.get(cards), time=care_of(options, seat).time)
    return with_needs(options, seat, cards is Cards.JUNIOR, care)


def with_time(options: Options, seat: str, time: Time) -> Options:
    care = Care(level=care_of(options, seat).level, time=time)
    return with_needs(options, seat, seat in options.juniors, care)


def described(options: Options, seat: str) -> list[str]:
    return care_of(options, seat).described(seat in options.juniors)


def is_untimed(options: Options, seat: str) -> bool:
    return care_of(options, seat).time is Time.UNTIMED


def clock_seconds(options: Options, seat: str) -> float:
    """With no clock, this is the silence that ends a turn."""
    if is_untimed(options, seat):
        return max(LONGEST_WAIT_S, options.seconds)
    extra = CLOCK_EXTRA[care_of(options, seat).time] + JUNIOR_EXTRA * (seat in options.juniors)
    return options.seconds * (1 + extra)


def at_their_pace(step: Step, options: Options, seats: Iterable[str]) -> Step:
    """A question to the whole table waits for its slowest."""
    if not step.seconds:
        return step
    if step.is_clock:
        return replace(step, unhurried=care_of(options, step.player or "").unhurried)
    asked = [step.player] if step.player else seats
    extra = max((WAIT_EXTRA[care_of(options, seat).time] for seat in asked), default=0.0)
    unhurried = bool(extra and step.player)
    extra += JUNIOR_EXTRA * (step.player in options.juniors)
    if not extra:
        return step
    seconds = step.seconds * (1 + (min(extra, 1) if step.seconds <= BRIEF_WAIT_S else extra))
    return replace(step, seconds=min(seconds, max(step.seconds, LONGEST_WAIT_S)), unhurried=unhurried)
