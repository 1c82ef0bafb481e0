"""How long a table says that it wants to play."""

from voicehost.games.seats import require
from voicehost.host.lines import Lines
from voicehost.host.request import number_in
from voicehost.saves.options import MOST_MINUTES

SPOKEN_MINUTES = {
    "5": ("five minutes",),
    "10": ("ten minutes",),
    "15": ("fifteen minutes", "a quarter of an hour"),
    "20": ("twenty minutes",),
    "30": ("thirty minutes", "half an hour"),
    "45": ("forty five minutes",),
    "60": ("an hour", "sixty minutes"),
}


def minutes_in(how_many: str) -> int:
    minutes = number_in(how_many or "0")
    require(1 <= minutes <= MOST_MINUTES, Lines("company")("how_long", most=MOST_MINUTES))
    return minutes
