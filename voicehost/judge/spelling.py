"""Text as plain words, whatever its case, accents, numerals, abbreviations or side of the Atlantic."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, product

from unidecode import unidecode

from voicehost.judge.lexicon import is_word, own_list, pronouncing_dictionary
from voicehost.judge.numbers import number_length, numeral, roman_numeral, without_its_one

MOST_READINGS = 8  # of one phrase, where each numeral or abbreviation has several
_LONGEST_SPOKEN_NUMBER = 16  # words

_TOKEN = re.compile(
    r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:st|nd|rd|th|'?s)\b|(?<![\d/])\d{1,3}/\d{1,3}(?![\d/])|\d\d?:[0-5]\d(?!\d)"
    r"|\d+(?:\.\d+)?|(?:[a-z]\.){2,}|[a-z]+(?:['-][a-z]+)*|[&+%]|[,;:.!?\n]"
)
_SYMBOLS = {"&": "and", "+": "plus", "%": "percent"}
_MONEY = {"$": "dollar", "£": "pound", "€": "euro"}
_PRICE = re.compile(r"([$£€]) ?(\d+(?:[,.]\d+)*(?: (?:thousand|million|billion))?)")
_SIGNS = (
    (re.compile(r"(?<![^\s(,;])[-−–](?=\d)"), "minus "),
    (re.compile(r"(?<![^\s(])\.(?=\d)"), "0."),
    (re.compile(r"# ?(?=\d)|\bno\. ?(?=\d)", re.IGNORECASE), " number "),
    (re.compile(r"(?<=\b[A-Ga-g])[#♯]"), " sharp "),
    (re.compile("°"), " degrees "),
    # Trade marks would be spelt out as letters and stick to the word beside them.
    (re.compile("[©®™]"), " "),
)

Words = tuple[str, ...]


@dataclass(frozen=True)
class Term:
    """A word, or several that are one thing and cannot be taken apart: twenty-seven, x-ray."""

    text: str
    clause: int  # counts the commas and full stops before it


def terms(text: str) -> list[Term]:
    if not text.replace(" ", "").isalpha():
        text = _PRICE.sub(lambda price: f"{price[2]} {_MONEY[price[1]]}{'s' * (price[2] != '1')} ", text)
        for sign, said in _SIGNS:
            text = sign.sub(said, text)
    text = unidecode(text).lower().replace("`", "'")
    text = re.sub(r"(?<=[a-z])(?:'n'|-'?n'?-| '?n'? )(?=[a-z]{2})", " and ", text)
    found: list[Term] = []
    clause = 0
    for token in _TOKEN.findall(text):
        if token in ",;:.!?\n":
            clause += not (token == "." and found and _takes_a_full_stop(found[-1].text))
            continue
        for word in _unhyphenated(_SYMBOLS.get(token, token)):
            found.append(Term(word if word[0].isdigit() else word.replace(".", ""), clause))
    return _with_whole_numbers(found)


def _with_whole_numbers(said: list[Term]) -> list[Term]:
    found, at = [], 0
    while at < len(said):
        clause = said[at].clause
        ahead = [term.text for term in said[at : at + _LONGEST_SPOKEN_NUMBER] if term.clause == clause]
        length = number_length(ahead)
        found.append(Term(" ".join(ahead[:length]), clause))
        at += length
    return found


def _takes_a_full_stop(word: str) -> bool:
    """Dr. Who and T. rex are not two sentences."""
    return word in _abbreviations() or (len(word) == 1 and word.isalpha())


def _unhyphenated(token: str) -> list[str]:
    if "-" in token and (token in pronouncing_dictionary() or is_word(token.replace("-", ""))):
        return [token.replace("-", " ")]
    return token.split("-")


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    return tuple(word for term in terms(text) for word in term.text.split())


def squashed(words: Words) -> str:
    """One string for every way of spacing the words: back bone, backbone, back-bone."""
    return "".join(words).replace("'", "")


@lru_cache(maxsize=4096)
def readings(words: Words) -> tuple[Words, ...]:
    """The words in full and in US spelling. There may be several: St is Saint or Street."""
    if shorter := without_its_one(words):
        return words, shorter
    choices = islice(product(*(_in_full(words, at) for at in range(len(words)))), MOST_READINGS)
    return tuple(tuple(" ".join(choice).split()) for choice in choices)


def _in_full(words: Words, at: int) -> list[str]:
    word, before, after = words[at], words[at - 1] if at else "", words[at + 1 :]
    if word[0].isdigit():
        said = numeral(word)
        if "/" in word and before[:1].isdigit():
            return [f"and {said[0]}" if " " in said[0] else f"and a {said[0]}", *said]
        return said
    if word == "negative" and after and number_length([word, after[0]]) > 1:
        return ["minus"]
    if word in _abbreviations():
        return _abbreviations()[word]
    numbers = roman_numeral(word, before) if len(word) > 1 or not after else []
    if len(word) > 1 and numbers:
        return numbers if before else [*numbers, word]
    return [_us_spellings().get(word, word), *numbers]


@cache
def _abbreviations() -> dict[str, list[str]]:
    rows = (line.split(": ") for line in own_list("abbreviations.txt"))
    return {short: full.split(", ") for short, full in rows}


@cache
def _us_spellings() -> dict[str, str]:
    from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

    own = dict(line.split(": ") for line in own_list("spellings.txt"))
    return {uk: us for uk, us in BRITISH_ENGLISH_SPELLINGS.items() if us.isalpha()} | own
