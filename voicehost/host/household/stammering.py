"""Words that come in pieces."""

import re

from voicehost.cards.card import Card
from voicehost.judge.answers import judge
from voicehost.judge.lexicon import is_ordinary
from voicehost.judge.names import is_first_name
from voicehost.judge.verdict import Leniency
from voicehost.understanding.words import plain_words

LONGEST_PIECE = 3  # letters; anything longer is likelier a rare word


def is_false_start(text: str) -> bool:
    """Such as "r", "puh puh" or "sss": the beginning of a word that has not come yet."""
    words = plain_words(text)
    return bool(words) and all(
        len(re.sub(r"(.)\1+", r"\1", word)) <= LONGEST_PIECE
        and not (is_ordinary(word) or is_first_name(word))
        for word in words
    )


def after_repeats(text: str) -> str | None:
    """A recogniser makes words of a repeated sound, as in "red red raven" and "pine pineapple"."""
    *pieces, last = plain_words(text) or ("",)
    others = [piece for piece in pieces if not last.startswith(piece)]
    return last if pieces and all(others.count(piece) > 1 for piece in others) else None


def completed(begun: str, text: str, card: Card, leniency: Leniency) -> str | None:
    """The one word that was on its way: "rob" and then "robin", or "road" and then "runner"."""
    start, words = "".join(plain_words(begun)), plain_words(text)
    if not (start and words):
        return None
    if words[-1] != start and words[-1].startswith(start):
        return words[-1]
    whole = "".join((start, *words))
    return whole if words != (start,) and judge(whole, card, leniency) else None
