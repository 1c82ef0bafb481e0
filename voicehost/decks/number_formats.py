"""A number as a spreadsheet's format shows it: 50%, 007, 1/2, £5."""

import math
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

LARGEST = 1e15  # a spreadsheet keeps no more digits

_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[A-Za-z]+\d*\]|[_*].|(.)')
_DECIMAL = re.compile(r"([#?0](?:[#?0,]{0,20}[#?0])?)(?:\.(0{0,10})([#?]{0,10}))?")
_FRACTION = re.compile(r"([#?0]+ +)?[#?0]+/(?:([#?]{1,3})|([1-9]\d{0,3}))")
_PLACES = re.compile(r"[#?0](?:.*[#?\d])?")


def shown_as(value: float, number_format: str) -> str | None:
    """None where the format is not one of the everyday ones."""
    if number_format.lower() in ("general", "@"):
        return f"{value:.15g}"
    sections = number_format.split(";")
    has_own_sign = value < 0 and len(sections) > 1
    tokens = _TOKEN.findall(sections[has_own_sign].replace("General", "0.##########"))
    # One character for each token, so that text in quotation marks is not taken for places.
    shape = "".join(bare or (" " if escaped == " " else "~") for _, escaped, _, bare in tokens)
    places = _PLACES.search(shape)
    if not places or re.search(r"[A-Za-z\[,]", shape.replace(places[0], "")) or not abs(value) < LARGEST:
        return None
    digits = _digits(abs(value) * 100 ** ("%" in shape), places[0])
    if digits is None:
        return None
    before, after = (
        "".join(map("".join, part)) for part in (tokens[: places.start()], tokens[places.end() :])
    )
    return ("-" * (value < 0 and not has_own_sign) + before + digits + after).strip()


def _digits(value: float, places: str) -> str | None:
    if decimal := _DECIMAL.fullmatch(places):
        whole, fixed, optional = decimal.groups("")
        step = Decimal(10) ** -len(fixed + optional)
        rounded = (Decimal(f"{value:.15g}") / step).to_integral_value(ROUND_HALF_UP) * step
        ones, _, tenths = f"{rounded:{',' * (',' in whole)}f}".partition(".")
        tenths = tenths.rstrip("0").ljust(len(fixed), "0")
        return ones.zfill(whole.count("0")) + (f".{tenths}" if tenths else "")
    if fraction := _FRACTION.fullmatch(places):
        has_whole, free, fixed = fraction.groups("")
        below = int(fixed) if fixed else Fraction(value).limit_denominator(10 ** len(free) - 1).denominator
        above = math.floor(value * below + 0.5)
        units, above = divmod(above, below) if has_whole else (0, above)
        return f"{units or ''} {f'{above}/{below}' if above else ''}".strip() or "0"
    return None
