"""The game's sounds."""

from enum import StrEnum


class Effect(StrEnum):
    CHIME = "chime"
    GOOD = "good"
    CLICK = "click"
    TICK = "tick"
    BUZZER = "buzzer"
    FANFARE = "fanfare"
