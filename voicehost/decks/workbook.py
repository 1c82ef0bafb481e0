"""The sheets of a workbook, with each cell as the spreadsheet shows it."""

import io
import re
import warnings
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from voicehost.decks.number_formats import shown_as
from voicehost.errors import VoicehostError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_UNPACKED_MEGABYTES = 100  # a workbook is a zip file
MOST_CELLS = 10_000_000  # of one sheet, counting the empty ones: a stray far-off cell makes them all real

_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Z]{1,3})(\d{1,9})["'][^<>]{0,200}(?<!/)>"""
)


class Number(str):
    """A number as it is shown."""

    plain: str  # without its format
    is_sure: bool  # that the spreadsheet shows it so


@dataclass(frozen=True)
class _Place:
    tab: str
    row: int
    column: int


def tabs_of(path: Path, data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        if archive:
            _refuse_if_huge(path, archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise VoicehostError(
            f"{path}: not a workbook that can be read; save it again as .xlsx or CSV"
        ) from error
    has_numbers = any(type(value) in (int, float) for rows in tabs.values() for row in rows for value in row)
    formats = _number_formats(data) if has_numbers else {}
    return {
        name: [
            [
                value if isinstance(value, str) else _shown(value, formats.get(_Place(name, line, column)))
                for column, value in enumerate(row, 1)
            ]
            for line, row in enumerate(rows, 1)
        ]
        for name, rows in tabs.items()
    }


def _refuse_if_huge(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
        raise VoicehostError(
            f"{path}: a workbook may unpack to at most {MOST_UNPACKED_MEGABYTES} MB; split it"
        )
    if sum(_span(archive.read(name)) for name in archive.namelist() if name.endswith(".xml")) > MOST_CELLS:
        raise VoicehostError(
            f"{path}: a sheet spans over {MOST_CELLS:,} cells; clear those far from the cards"
        )


def _span(xml: bytes) -> int:
    """From the cells themselves, since a sheet's note of its own size may be missing or wrong."""
    widest, rows = b"", 0
    for cell in _FILLED_CELL.finditer(xml):
        widest, rows = max(widest, cell[1].rjust(3, b"@")), max(rows, int(cell[2]))
    return rows * int(sum((letter - ord("@")) * 26**at for at, letter in enumerate(reversed(widest))))


def _number_formats(data: bytes) -> dict[_Place, str]:
    """The quick reader gives no formats. This one does, but only of .xlsx; of other files none are known."""
    import openpyxl

    found = {}
    try:
        with warnings.catch_warnings(action="ignore"):
            for tab in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                tab.reset_dimensions()
                for cell in (cell for row in tab.iter_rows() for cell in row):
                    if isinstance(cell.value, int | float):
                        found[_Place(tab.title, cell.row, cell.column)] = cell.number_format
    except Exception:  # it has no error of its own for a workbook that it cannot read
        return {}
    return found


def _shown(value: object, number_format: str | None) -> str:
    if isinstance(value, bool):
        return str(value)
    if not isinstance(value, int | float):
        return "#DATE!"  # a spreadsheet makes a date of 7/11 or 1/2, and what was typed cannot be had back
    plain = f"{value:.15g}"
    shown = shown_as(value, number_format) if number_format else plain if plain.isdigit() else None
    number = Number(shown or plain)
    number.plain, number.is_sure = plain, bool(shown)
    return number
