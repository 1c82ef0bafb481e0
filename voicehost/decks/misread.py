"""Warnings about cells that were not read as their writer may have meant."""

import re
from collections.abc import Iterator

from voicehost.cards.card import SLOTS, Pack
from voicehost.cards.notation import forms
from voicehost.cards.packs import pack_named, region_named
from voicehost.cards.text import plain
from voicehost.decks.cells import (
    LONGEST_ANSWER,
    LONGEST_QUESTION,
    MOST_ALSO,
    are_clues,
    can_be_an_answer,
    listed,
)
from voicehost.decks.load import Problem
from voicehost.decks.sheet import Cells, Row, Sheet, bare_name
from voicehost.decks.workbook import Number
from voicehost.judge.lexicon import is_ordinary, own_list, zipf
from voicehost.judge.synonyms import are_one_thing

MOST_STRAY_COMMAS = 2  # with more spaces after commas than this, they are the writer's habit

_ANSWER_COLUMN = re.compile(
    r"[e-j]|\d\d?|(?:\d+th|fifth|sixth|seventh|other|more|extra|bonus|alt[a-z]*)?"
    r"(?:answer|option|bullseye|choice)s?(?:[a-j]|\d*|five|six|seven)"
)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_CONVERTED = re.compile(
    rf"\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d|\d\d?/\d\d?/\d{{4}}|\d{{4}}-\d\d-\d\d(?: [\d:]+)?|[\d.]+E[+-]\d+"
)
_LOST_LETTER = re.compile(r"\ufffd|[A-Za-z]\?[a-z]|[ÃÂ](?![A-Za-z])|â€")
_MARKUP = re.compile(r"</?(?:a|b|i|u|p|br|em|strong|span|div|font)\b[^<>]*>|&[A-Za-z]{2,8};", re.IGNORECASE)


def misreadings(sheet: Sheet) -> list[Problem]:
    lines = re.split(r"\r\n?|\n", sheet.text) if sheet.delimiter else []
    found: list[Problem] = []
    for row in sheet.rows:
        if not row.fault:
            causes = [*_strays(sheet, row), *_shifted(sheet, row, lines), *_garbled(sheet, row)]
            causes += [] if sheet.is_imaginiff else _notation(row.cells)
            found += (Problem(row.line, cause) for cause in (*causes, *_left_out(row.cells)))
    return found


def _slots(sheet: Sheet) -> list[int]:
    return [at for at, name in enumerate(sheet.columns) if len(name) == 1]


def _letter(at: int) -> str:
    return (_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def _strays(sheet: Sheet, row: Row) -> Iterator[str]:
    """An answer or option too many: in a column that is named like one, or not named at all."""
    advice = (
        "a question has six options"
        if sheet.is_imaginiff
        else "a card has four answers, and a column named also may hold more"
    )
    for at, (name, title, cell) in enumerate(zip(sheet.columns, sheet.header, row.as_saved, strict=False)):
        if name or not cell.strip():
            continue
        if _ANSWER_COLUMN.fullmatch(bare_name(title)) or (not title.strip() and at > min(_slots(sheet))):
            headed = f'"{plain(title)[:40]}"' if title.strip() else "which has no header"
            yield f'"{plain(cell)[:40]}" in column {_letter(at)}, {headed}, is left out; {advice}'


def _shifted(sheet: Sheet, row: Row, lines: list[str]) -> Iterator[str]:
    """A comma in a sentence splits its cell, and a spare column at the end hides that there is one more."""
    slots = _slots(sheet)
    if not "".join(row.as_saved[max(slots) + 1 :]).strip():
        return
    if lines:
        cells = re.sub(r'"[^"]*"', "x", lines[row.line - 1]).split(sheet.delimiter)
    else:
        cells = list(row.as_saved)
    spaced = [at for at, cell in enumerate(cells[: max(slots) + 1]) if at and re.match(r" \S", cell)]
    first = row.as_saved[min(slots)].strip()
    question = row.cells.get("question", "")
    if 0 < len(spaced) <= MOST_STRAY_COMMAS:
        first = cells[spaced[0]]
    elif not (question and not question.endswith("?") and _ends_the_question(first, row, slots)):
        return
    yield (
        f'a comma before "{plain(first)[:40]}" seems to have shifted the cells; '
        "put quotation marks round a cell that holds one"
    )


def _ends_the_question(cell: str, row: Row, slots: list[int]) -> bool:
    return cell.endswith("?") and sum(row.as_saved[at].strip().endswith("?") for at in slots) == 1


def _garbled(sheet: Sheet, row: Row) -> Iterator[str]:
    for name, cell in zip(sheet.columns, row.as_saved, strict=False):
        if len(name) != 1 and name not in ("key", "question"):
            continue
        quoted = f'"{row.cells[name][:40]}"'
        if isinstance(cell, Number) and not cell.is_sure:
            yield f"{quoted} is a number that the spreadsheet may show otherwise; type it with ' in front"
        elif _CONVERTED.fullmatch(row.cells[name]):
            yield f"{quoted} looks like a spreadsheet's date or number; type what was meant with ' in front"
        elif _LOST_LETTER.search(row.cells[name]):
            yield f"{quoted} has lost a letter; type it again and save as CSV UTF-8"
        elif _MARKUP.search(row.cells[name]):
            yield f"{quoted} holds a web page's markup, which would be read as words"


def _notation(cells: Cells) -> Iterator[str]:
    for slot in SLOTS:
        answer = cells.get(slot.lower(), "")
        if cause := "" if answer.isalnum() else _either_or_one(answer):
            yield f"answer {slot}, {answer[:40]}, {cause}"


def _either_or_one(answer: str) -> str:
    sides = forms(answer)
    if len(sides) == 1 and "/" in answer and answer.isupper() and not zipf(answer.replace("/", "")):
        return f"is read as one name; if either word should count, write {answer.replace('/', ' / ')}"
    if len(sides) == 2 and re.search(r"\w/\w", answer):
        is_a_name = min(map(len, sides)) == 1 or all(
            side.isupper() and not is_ordinary(side.lower()) for side in sides
        )
        if is_a_name and not any(map(str.isdigit, sides)) and not are_one_thing(*sides):
            return f"counts for either half; if it is one name, write {answer.replace('/', ' ')}"
    halves = re.split(r"\s+or\s+|\s*[;|\\]\s*", answer, flags=re.IGNORECASE)
    pair = answer.split(", ")
    if len(pair) == 2 and are_one_thing(*pair):
        halves = pair
    if len(sides) == 1 < len(halves) and answer.lower() not in own_list("set_phrases_with_or.txt"):
        return f"is written as one phrase; if either should count, write {'/'.join(halves)}"
    return ""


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
