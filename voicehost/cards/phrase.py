"""How an answer and its card's key word make one phrase: PAPER _ and Clip, _BALL and Football."""

import re
from functools import lru_cache

from voicehost.cards.card import Card, Category, ImaginiffCard
from voicehost.cards.notation import forms


def key_word(card: Card) -> str:
    return " ".join(card.key.replace("_", " ").split())


def _in_the_gap(form: str, frame: str) -> str:
    """What stands for the frame's `_` in the form."""
    before, _, after = frame.replace("-", " ").partition("_")
    lower = form.lower().replace("-", " ")
    if lower.startswith(before) and lower.endswith(after):
        return form[len(before) : len(form) - len(after)].strip(" -")
    if " " not in frame:
        return ""
    # Written as one word: Fireplace is FIRE _ with "place", but Goat is not GO _ with "at".
    part = _in_the_gap(form, frame.replace(" ", ""))
    return part if len(part) > 3 else ""


def part_and_whole(form: str, card: Card) -> tuple[str, str] | None:
    """The added part and the whole phrase, whichever the card wrote. None where nothing is added."""
    if not key_word(card) or card.category in (Category.LETTER, Category.RHYME):
        return None
    key = card.key.lower()
    glue = "" if card.category is Category.ADD_ON else " "
    frames = [key] if "_" in key else [f"{key}{glue}_", f"_{glue}{key}"]
    for frame in frames:
        if part := _in_the_gap(form, frame):
            return part, form
    if "_" not in key and card.category is None:
        return None
    return form, frames[0].replace("_", form, 1).capitalize()


@lru_cache(maxsize=4096)
def whole_phrases(card: Card | ImaginiffCard) -> frozenset[str]:
    """Its phrases as bare letters. Cards that share one are twins: PAPER _ with Clip, _ CLIP with Paper."""
    if not isinstance(card, Card):
        return frozenset()
    pairs = (part_and_whole(form, card) for answer in card.answers for form in forms(answer))
    return frozenset(re.sub(r"\W|'?s\b", "", pair[1].casefold()) for pair in pairs if pair)
