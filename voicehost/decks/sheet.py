"""A deck file as people save it, read into rows of named cells. It knows columns, not cards."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from voicehost.cards.text import plain
from voicehost.decks.workbook import SIGNATURES, Number, tabs_of
from voicehost.errors import VoicehostError

MOST_MEGABYTES = 10  # about 150,000 cards
HEADER_WITHIN = 50  # rows that are not blank

BONKERS_COLUMNS: tuple[str, ...] = ("category", "key", "question", "a", "b", "c", "d")
EXTRA_COLUMNS = ("chips", "level")
# Whatever these hold, the card plays: a deck may have had a column of such a name for its own notes.
SUITING_COLUMNS = ("packs", "region")
LIST_COLUMNS = ("also", *SUITING_COLUMNS, "clues", "author")
IMAGINIFF_COLUMNS: tuple[str, ...] = ("question", "1", "2", "3", "4", "5", "6")

_SYNONYMS = {
    "keyword": "key",
    "type": "category",
    "prompt": "question",
    "difficulty": "level",
    "pack": "packs",
    "clue": "clues",
}
_FORMULA = re.compile(r"'*[=+\-@]")

Cells = dict[str, str]
_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    line: int
    cells: Cells
    fault: str = ""  # why its cells cannot be trusted
    as_saved: Sequence[str] = ()  # every cell, ours or not


@dataclass(frozen=True)
class Sheet:
    path: Path
    columns: tuple[str, ...]  # in the file's order; "" for one that is not ours
    rows: list[Row]
    delimiter: str = ""  # empty for a workbook
    header: Sequence[str] = ()
    text: str = ""  # of a CSV file

    @property
    def is_imaginiff(self) -> bool:
        return "6" in self.columns


def read_sheet(path: Path) -> Sheet:
    data = _read_bytes(path)
    if data.startswith(SIGNATURES):
        return _workbook(path, data)
    return sheet_of(decoded(data), path)


def sheet_of(text: str, path: Path) -> Sheet:
    for delimiter in ",;\t|":
        if sheet := _sheet(path, _csv_lines(path, text, delimiter), delimiter):
            return replace(sheet, text=text)
    raise _no_header(path) if text.strip() else VoicehostError(f"{path}: the file is empty")


def decoded(data: bytes) -> str:
    import ftfy

    return ftfy.guess_bytes(data)[0].removeprefix("\ufeff")


def csv_text(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    """The rows as CSV. An apostrophe keeps a spreadsheet from running a cell; reading takes it off again."""
    text = io.StringIO()
    safe = (["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(safe)
    return text.getvalue()


def edited(text: str, sheet: Sheet, new: Cells, without: Sequence[int]) -> str:
    """The sheet's text less some rows and plus a new one, with any column that it needs. Notes are kept."""
    rows = [cells for line, cells in _csv_lines(sheet.path, text, sheet.delimiter) if line not in without]
    header = next(filter(_columns, rows))
    added = [name for name in new if (new[name] or name in BONKERS_COLUMNS) and name not in sheet.columns]
    kept = io.StringIO()
    writer = csv.writer(kept, delimiter=sheet.delimiter, lineterminator="\n")
    writer.writerows(cells + added if cells == header else cells for cells in rows)
    row = [new.get(name, "") for name in (*sheet.columns, *added)]
    return kept.getvalue() + csv_text([row] if new else [], sheet.delimiter)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise VoicehostError(f"{path}: cannot read the deck: {error.strerror}") from error
    if len(data) > MOST_MEGABYTES * 2**20:
        raise VoicehostError(f"{path}: a deck may be at most {MOST_MEGABYTES} MB; split it into several")
    return data


def _csv_lines(path: Path, text: str, delimiter: str) -> Iterator[_Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise VoicehostError(
            f"{path}, line {line}: a cell is far too long; is a quotation mark left open?"
        ) from error


def _workbook(path: Path, data: bytes) -> Sheet:
    found = {
        name: sheet
        for name, rows in tabs_of(path, data).items()
        if (sheet := _sheet(path, enumerate(rows, 1), ""))
    }
    if len(found) > 1:
        raise VoicehostError(
            f"{path}: several sheets hold cards ({plain(', '.join(found))}); put them on one"
        )
    if not found:
        raise _no_header(path)
    return found.popitem()[1]


def _sheet(path: Path, lines: Iterator[_Line], delimiter: str) -> Sheet | None:
    filled = ((line, cells) for line, cells in lines if "".join(cells).strip())
    for line, header in islice(filled, HEADER_WITHIN):
        if columns := _columns(header):
            _check_header(f"{path}, line {line}", columns)
            rows = [
                _row(line, cells, header, columns, delimiter)
                for line, cells in filled
                if cells != header and not _is_comment(cells)
            ]
            return Sheet(path, columns, rows, delimiter, header)
    return None


def bare_name(name: str) -> str:
    """A column's or category's name, whatever its case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).lower())


def _columns(cells: list[str]) -> tuple[str, ...]:
    """Our name for each cell of a header row; nothing if the row is no header."""
    cells = [cell.plain if isinstance(cell, Number) else cell for cell in cells]
    names = [re.sub(r"^(answer|option|bullseye|choice)(?=.$)", "", bare_name(cell)) for cell in cells]
    names = [_SYNONYMS.get(name, name) for name in names]
    if "category" not in names and "key" not in names and not {"5", "6", "e", "f"}.isdisjoint(names):
        known, slots = IMAGINIFF_COLUMNS + SUITING_COLUMNS, dict(zip("abcdef", "123456", strict=True))
    else:
        known, slots = BONKERS_COLUMNS + EXTRA_COLUMNS + LIST_COLUMNS, dict(zip("1234", "abcd", strict=True))
    columns = tuple(name if name in known else "" for name in (slots.get(name, name) for name in names))
    is_header = len(set(columns) - {"", *LIST_COLUMNS}) >= 3 and not {
        "category",
        "key",
        "question",
    }.isdisjoint(columns)
    return columns if is_header else ()


def _check_header(place: str, columns: tuple[str, ...]) -> None:
    if twice := sorted({name for name in columns if name and columns.count(name) > 1} - set(LIST_COLUMNS)):
        raise VoicehostError(f"{place}: the header has the column {twice[0]} twice")
    if "5" in columns or "6" in columns:
        needed, full = IMAGINIFF_COLUMNS, IMAGINIFF_COLUMNS
    elif "category" not in columns and "key" not in columns:
        needed, full = ("a", "b", "c", "d"), BONKERS_COLUMNS
    else:
        needed, full = ("category", "key", "a", "b", "c", "d"), BONKERS_COLUMNS
    if missing := [name for name in needed if name not in columns]:
        raise VoicehostError(f"{place}: the header lacks {', '.join(missing)}; it should be {','.join(full)}")


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith(("# ", "```")) and not "".join(cells[3:]).strip()


def _row(line: int, cells: list[str], header: list[str], columns: tuple[str, ...], delimiter: str) -> Row:
    fault = ""
    if delimiter and any(cell.partition("\n")[2].count(delimiter) > 3 for cell in cells if "\n" in cell):
        fault = "a quotation mark is left open, so the cell runs on into the next cards"
    elif delimiter and "".join(cells[len(header) :]).strip():
        fault = f"more cells than the header has; put quotation marks round a cell that holds {delimiter!r}"
    named: Cells = {}
    for name, cell in zip(columns, cells, strict=False):
        if name in LIST_COLUMNS:
            # In a spreadsheet a list is as often one to a line, or one to a column.
            named[name] = ";".join(filter(None, (named.get(name), *map(_cleaned, cell.splitlines()))))
        elif name:
            named[name] = _cleaned(cell)
    return Row(line, named, fault, cells)


def mended(text: str) -> str:
    """Plain text, without what a web page or a wrong encoding made of it: &amp; for &, Ã© for é."""
    if not text.isascii() or ("&" in text and ";" in text):
        import ftfy

        text = ftfy.fix_encoding(ftfy.fixes.unescape_html(text))
    return plain(text)


def _cleaned(cell: str) -> str:
    cell = mended(cell)
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _no_header(path: Path) -> VoicehostError:
    return VoicehostError(
        f"{path}, line 1: no header row. A deck is a CSV or .xlsx file that starts with "
        f"{','.join(BONKERS_COLUMNS)} (Bonkers) or {','.join(IMAGINIFF_COLUMNS)} (iMAgiNiff)"
    )
