"""The ways to say a numeral, and which words in a row are one number."""

import re

LONGEST_NUMBER = 12  # digits; a longer one is read digit by digit

_UNITS = "one two three four five six seven eight nine".split()
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SCALES = "hundred thousand million billion trillion".split()
_PARTS = ["half", "quarter", *_ORDINALS[2:], "tenth"]
_NOUGHTS = ("zero", "oh", "nought")
_STARTS = frozenset([*_UNITS, *_TEENS, *_TENS, *_SCALES, "zero", "nought", "minus", "negative"])


def _any(words: list[str] | tuple[str, ...]) -> str:
    return f"(?:{'|'.join(words)})"


_UNIT, _SCALE, _PART = _any(_UNITS), _any(_SCALES), _any(_PARTS)
_SMALL = rf"(?:{_any(_TENS)}(?: {_any(_UNITS + _ORDINALS)})?|{_any(_TEENS)}|{_UNIT})"
_ONE_NUMBER = re.compile(
    rf"(?:(?:minus|negative) )?"
    rf"(?:(?:eighteen|nineteen) {_any(_TENS)} {_UNIT}"  # a year
    rf"|(?:{_SMALL}|zero|nought|\d[\d,.]*|{_SCALE})(?: {_SCALE}(?: (?:and )?{_SMALL})?)*"
    rf"(?:(?<=hundred) (?:and )?{_SMALL}|(?<=thousand) (?:and )?{_SMALL})?"
    rf"(?: point(?: {_any([*_UNITS, *_NOUGHTS])})+(?: {_SCALE})?| and (?:a|{_UNIT}) {_PART}s?"
    rf"| {_PART}s|(?<=one) (?:half|quarter|third)| [1-9]/[2-9])?)"
    rf"(?!\S)"
)
_ROMAN = re.compile(r"(xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_TENS = ["", *"x xx xxx xl l lx lxx lxxx".split()]
_ROMAN_UNITS = ["", *"i ii iii iv v vi vii viii ix".split()]
# After these, I is a person.
_NO_NAMES = frozenset(
    "am and as but can could did do have if may me must nor not or said shall should so than that then think "
    "was what when will would".split()
)


def number_length(words: list[str]) -> int:
    """How many of the first words are one number, such as "ten and a half". At least one."""
    if not (words[0].partition(" ")[0] in _STARTS or words[0][0].isdigit()):
        return 1
    found = _ONE_NUMBER.match(" ".join(words))
    left, count = len(found[0]) if found else 0, 0
    while left > 0:
        left -= len(words[count]) + 1
        count += 1
    return max(count, 1)


def without_its_one(words: tuple[str, ...]) -> tuple[str, ...] | None:
    """One hundred is also just hundred, and one half just half."""
    return words[1:] if len(words) == 2 and words[0] == "one" and words[1] in _SCALES + _PARTS[:3] else None


def roman_numeral(word: str, before: str) -> list[str]:
    """What else the word may stand for. A single letter is a numeral only after a name: Henry V."""
    found = _ROMAN.fullmatch(word)
    if not found or word == "l" or (len(word) == 1 and (not before.isalpha() or before in _NO_NAMES)):
        return []
    value = 10 * _ROMAN_TENS.index(found[1]) + _ROMAN_UNITS.index(found[2])
    ordinal = "the " + _said(value, "ordinal")
    if word == "x":  # more often the letter: Malcolm X, Planet X
        return [ordinal]
    return [_said(value), ordinal, ordinal.removeprefix("the ")][: 3 if before else 2]


def numeral(token: str) -> list[str]:
    """The readings of 345, 1/2, 3:30, 2nd or 1990s, the usual one first."""
    if "/" in token:
        said = _fraction(*token.split("/"))
    elif ":" in token:
        hour, minute = map(int, token.split(":"))
        said = [f"{_said(hour)} {_pair(minute)}"] if minute else [f"{_said(hour)} o'clock", _said(hour)]
    else:
        said = _plain(token)
    return list(dict.fromkeys(said))


def _said(number: int | str, form: str = "cardinal") -> str:
    from num2words import num2words

    return " ".join(re.sub("[-,]", " ", num2words(number, to=form)).split())


def _pair(number: int) -> str:
    return _said(number) if number > 9 else f"oh {_said(number)}"


def _one_by_one(digits: str) -> str:
    return " ".join(_said(digit) for digit in digits if digit != ".")


def _fraction(top: str, bottom: str) -> list[str]:
    above, below = _said(int(top)), _said(int(bottom))
    said = []
    if 0 < int(top) < int(bottom):
        names = {2: ["half"], 4: ["quarter", "fourth"]}.get(int(bottom), [_said(int(bottom), "ordinal")])
        said = [f"{above} {name}s" for name in names] if int(top) > 1 else [*names, f"one {names[0]}"]
    return [*said, f"{above} {below}", f"{above} over {below}"]


def _plain(token: str) -> list[str]:
    digits = token.rstrip("stndrh'").replace(",", "")
    if len(digits) > LONGEST_NUMBER:
        return [_one_by_one(digits[: 2 * LONGEST_NUMBER])]
    if token.endswith(("st", "nd", "rd", "th")):
        return [_said(int(digits), "ordinal")]
    if "." in digits:
        said = [_said(digits)]
        if said[0].startswith("zero point"):
            said += [said[0].removeprefix("zero "), said[0].replace("zero", "nought", 1)]
        return said + {0.25: ["quarter"], 0.5: ["half"], 0.75: ["three quarters"]}.get(float(digits), [])
    if len(digits) > 2 and digits[0] == "0":
        spelt = _one_by_one(digits)
        return [spelt.replace("zero zero", "double oh"), spelt.replace("zero", "oh"), spelt]
    number = int(digits)
    is_year = len(token.rstrip("'s")) == 4
    said = [_said(number, "year")] if is_year else []
    said.append(_said(number))
    said.append(re.sub(r"^one (?=\w+$)| and\b", "", said[-1]))
    if number % 100 and (is_year or len(digits) == 3):
        said.append(f"{_said(number // 100)} {_pair(number % 100)}")
    if len(digits) == 3 and number % 100:
        said += [_one_by_one(digits), _said(number).removeprefix("one ")]
    if token.endswith("s"):
        said += [_said(number % 100)] if is_year and number % 100 >= 20 else []  # the nineties
        said = [re.sub("y$", "ie", each) + "s" for each in said]
    return said
