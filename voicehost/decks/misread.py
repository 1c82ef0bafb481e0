"""Warnings about cells that were not read as their writer may have meant."""

from collections.abc import Iterator

from voicehost.cards.card import Pack
from voicehost.cards.packs import pack_named, region_named
from voicehost.decks.cells import (
    LONGEST_ANSWER,
    LONGEST_QUESTION,
    MOST_ALSO,
    are_clues,
    can_be_an_answer,
    listed,
)
from voicehost.decks.load import Problem
from voicehost.decks.sheet import Cells, Sheet


def misreadings(sheet: Sheet) -> list[Problem]:
    return [Problem(row.line, cause) for row in sheet.rows if not row.fault for cause in _left_out(row.cells)]


def _left_out(cells: Cells) -> Iterator[str]:
    also = listed(cells.get("also", ""))
    for answer in also:
        if not can_be_an_answer(answer):
            yield f'also "{answer[:40]}" is left out: it has no word, or over {LONGEST_ANSWER} characters'
    if len(also) > MOST_ALSO:
        yield f"also has {len(also)} answers; those after the first {MOST_ALSO} are left out"
    for name in listed(cells.get("packs", ""), ";,"):
        if not pack_named(name):
            yield f'"{name[:40]}" is not a pack; use {", ".join(Pack)}'
    if (region := cells.get("region")) and not region_named(region):
        yield f'region "{region[:40]}" should be uk, us or empty'
    if (clues := listed(cells.get("clues", ""))) and not are_clues(clues):
        yield (
            f"the clues are left out: there should be four, for A to D, with ; between them "
            f"and at most {LONGEST_QUESTION} characters in each"
        )
