"""Draws the room's view of the game for a terminal. All of it is `Text`, so no name is read as markup."""

import math

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from voicehost.host.conversation import View

KEYS = "space ready · p pause · r repeat · u undo · y redo · a-d hit · t type · Ctrl-C"
PAWNS = ("red", "blue", "green", "yellow", "magenta", "dark_orange", "hot_pink", "white")
METER_CELLS = 10


def panel(seen: View, level: float, typing: str | None) -> RenderableType:
    parts: list[RenderableType] = []
    if "positions" in seen:
        parts += [
            _race(seen),
            Text(),
            *{"bonkers": _bonkers, "imaginiff": _imaginiff}.get(seen["screen"], _plain)(seen["board"]),
        ]
    if clock := seen["clock"]:
        parts.append(
            _bar_row(Text(f"{math.ceil(clock['left']):3} s", "bold"), clock["left"], clock["seconds"])
        )
    elif (asking := seen["asking"])["decides"] and (left := asking["seconds_left"]) is not None:
        label = Text(" held" if asking["held"] else f"{math.ceil(left):3} s", "dim")
        parts.append(_bar_row(label, left, asking["seconds"]))
    lit = round(level * METER_CELLS)
    heard = " · ".join(seen["heard"])
    parts.append(
        Text.assemble("mic ", ("█" * lit, "green"), ("░" * (METER_CELLS - lit), "dim"), f"  {heard}")
    )
    parts.append(Text(seen["asking"]["hint"], "italic") if typing is None else Text(f"> {typing}▏", "bold"))
    title = "paused" if seen["paused"] else ", ".join(seen["troubles"]) or "voicehost"
    return Panel(Group(*parts), title=Text(title), subtitle=Text(KEYS, "dim"))


def _bar_row(label: Text, done: float, total: float) -> Table:
    row = Table.grid(padding=(0, 1), expand=True)
    row.add_column()
    row.add_column(ratio=1)
    row.add_row(label, ProgressBar(total, done))
    return row


def _race(seen: View) -> Table:
    race = Table.grid(padding=(0, 1), expand=True)
    race.add_column(no_wrap=True)
    race.add_column(ratio=1)
    race.add_column(justify="right")
    for (name, at), colour in zip(seen["positions"].items(), PAWNS, strict=False):
        bar = ProgressBar(seen["spaces"], at, complete_style=colour)
        race.add_row(Text(name, f"bold {colour}"), bar, Text(f"{at}/{seen['spaces']}"))
    return race


def _plain(board: View) -> list[RenderableType]:
    return [Text(board.get("heading", ""), "bold"), *map(Text, board.get("lines", ()))]


def _bonkers(board: View) -> list[RenderableType]:
    shown = board["last"] if board["last"] and not board["round"]["slots"] else board["round"]
    slots = Table.grid(padding=(0, 2), expand=True)
    for _ in shown["slots"]:
        slots.add_column(ratio=1)
    slots.add_row(
        *(
            Text.assemble((slot["slot"], "bold"), " ", ("●" * slot["chips"], "yellow"))
            for slot in shown["slots"]
        )
    )
    slots.add_row(
        *(Text(slot["answer"] or "?", "bold green" if slot["won_by"] else "") for slot in shown["slots"])
    )
    slots.add_row(*(Text(", ".join(slot["won_by"]), "dim") for slot in shown["slots"]))
    heading = Text(f"Hot Seat: {shown['hot']}   {shown['category_title'] or ''}")
    good = ", ".join(each["answer"] for each in shown["good"])
    also = (
        [Text(f"Good, but not on the card: {good}", "dim", no_wrap=True, overflow="ellipsis")] if good else []
    )
    return [heading, Text(shown["question"] or "", "bold"), slots, *also]


def _imaginiff(board: View) -> list[RenderableType]:
    current = board["round"]
    shown = board["last"] if board["last"] and not current["die"] and not current["partner"] else current
    spaces = [*board["ring"], "Challenge"]
    ring = Text(" · ").join(
        Text(name, "reverse" if at == board["token"] else "dim") for at, name in enumerate(spaces)
    )
    votes = shown.get("votes") or current["called_votes"]
    options = [
        Text.assemble(
            f"{number}. {text}  ", (", ".join(seat for seat in votes if votes[seat] == number), "green")
        )
        for number, text in enumerate(shown["options"], 1)
    ]
    voted = [Text(f"Voted: {', '.join(current['voted'])}", "dim")] if current["voted"] else []
    return [ring, Text(shown["question"], "bold"), *options, *voted]
