"""The flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from voicehost.cards.card import Pack
from voicehost.judge.verdict import Leniency
from voicehost.saves.options import MOST_MINUTES, Game, Length, Reader
from voicehost.saves.settings import Effort, EngineName


class Cards(StrEnum):
    DECK = "deck"
    PRINTED = "printed"


def _option(panel: str, text: str, *names: str, **limits: Any) -> object:
    return Option(*names, help=text, rich_help_panel=panel, show_default=False, **limits)


def _registered(game: str | None) -> str | None:
    if game is None:
        return None
    from voicehost.host.kits import KITS  # slow to import, so `--help` goes without

    if game not in KITS:
        raise BadParameter(f"{game!r} is not one of {', '.join(repr(str(name)) for name in KITS)}.")
    return game


def game_argument(text: str) -> object:
    return Argument(help=text, metavar=f"[{'|'.join(Game)}]", show_default=False, callback=_registered)


GAME, DEVICE, SCREEN = "The game", "Sound", "Screens and files"

Players = Annotated[
    str, _option(GAME, "Names, clockwise; the first starts. Siobhan=Shivawn says how to pronounce one.")
]
Teams = Annotated[bool, _option(GAME, "Each name is a team.", "--teams")]
Juniors = Annotated[str, _option(GAME, "Players who get easier cards, a longer clock and generous judging.")]
Names = Annotated[str, _option(GAME, "iMAgiNiff: other people for the ring.")]
Decks = Annotated[list[Path] | None, _option(GAME, "Play only these cards (CSV or .xlsx). Repeatable.")]
Mix = Annotated[
    list[Path] | None, _option(GAME, "Deal these cards among the others, one round in three. Repeatable.")
]
Packs = Annotated[
    list[str] | None,
    _option(GAME, f"Deal from a pack: {', '.join(Pack)}. Repeatable.", "--pack", metavar="NAME"),
]
CardRegion = Annotated[str, _option(GAME, "British or American cards.", "--region", metavar="uk|us")]
Seed = Annotated[int | None, _option(GAME, "Fixes the spinner, the die and the shuffle.")]
Seconds = Annotated[int, _option(GAME, "The clock, 1 to 600; 30 unless given.", min=1, max=600)]
Spaces = Annotated[
    int | None, _option(GAME, "The track's length, 1 to 999. Overrides --length.", min=1, max=999)
]
Minutes = Annotated[
    int | None, _option(GAME, "Play for this long, with equal turns; furthest wins.", min=1, max=MOST_MINUTES)
]
Coop = Annotated[bool, _option(GAME, "Bonkers with everyone against the host.", "--coop")]
GoodAnswers = Annotated[bool, _option(GAME, "Other right answers win a chip in Bonkers.", "--good-answers")]
GameLength = Annotated[Length, _option(GAME, "Bonkers lasts about 15, 25 or 40 minutes.")]
Judging = Annotated[Leniency, _option(GAME, "How close is close enough; fair unless given.")]
CardReader = Annotated[Reader, _option(GAME, "Who is the Card Reader in Bonkers; the host unless given.")]
CardSource = Annotated[Cards, _option(GAME, "printed: a player reads cards from the boxed game.")]
Quick = Annotated[bool, _option(GAME, "Skip the rules.", "--quick")]

Typed = Annotated[
    bool, _option(DEVICE, "Type instead of speaking. Needs no sound card or models.", "--typed")
]
Input = Annotated[str | None, _option(DEVICE, "Part of the microphone's name.", "--input")]
Output = Annotated[str | None, _option(DEVICE, "Part of the speaker's name.", "--output")]
Voice = Annotated[str | None, _option(DEVICE, "A Piper voice, or system for one that needs no download.")]
Engine = Annotated[EngineName | None, _option(DEVICE, "The recogniser; whisper unless given.")]
Model = Annotated[str | None, _option(DEVICE, "A folder that holds the recogniser's model.")]
HearingEffort = Annotated[Effort | None, _option(DEVICE, "light suits a Raspberry Pi; normal unless given.")]
NoEchoCancellation = Annotated[
    bool, _option(DEVICE, "For a speakerphone with its own.", "--no-echo-cancellation")
]

Events = Annotated[Path | None, _option(SCREEN, "Write what happens to this file, as JSON Lines.")]
Record = Annotated[
    Path | None, _option(SCREEN, "Keep each Bonkers round's sound and verdicts in this folder.")
]
NoPage = Annotated[bool, _option(SCREEN, "No table page.", "--no-page")]
Port = Annotated[int | None, _option(SCREEN, "Serve the page here, and open no browser.", min=1, max=65535)]
Phones = Annotated[bool, _option(SCREEN, "Let phones on this network join, by a QR code.", "--phones")]
