"""Whether an add-on is really two parts: Freeway is FREE and way, but Freeze is not FREE and ze."""

import re

from voicehost.judge.lexicon import (
    EVERYDAY,
    VERY_COMMON,
    is_in_a_dictionary,
    lemmas_of,
    own_words,
    pronouncing_dictionary,
    zipf,
)
from voicehost.judge.sounds import Phones, phones_of

# Letters. Halves this long do not meet by chance, though time may have worn them down: breakfast, cupboard.
NO_CHANCE_FROM = 8

_PREFIXES = frozenset(
    "anti auto bi co cyber de dis en em ex fore hemi inter micro mid mis mono multi non pre re semi sub "
    "tele trans tri un uni".split()
)
_SUFFIXES = frozenset(
    "able al ance ation dom ed ee eer en ener er ern ers ery ess ette ful fully hood ible ic ie ier iest "
    "ify ing ings ion ish ism ist ity ive ize less let ling ly ment most ness or ous ry ster th ty ual ure "
    "ward wards y".split()
)


def added_part(word: str, key: str) -> tuple[str, bool] | None:
    """What the word adds to a key such as `sun_`, and whether that comes last."""
    stem = key.strip("_")
    if not key.startswith("_") and word.startswith(stem) and word != stem:
        return word[len(stem) :], True
    if not key.endswith("_") and word.endswith(stem) and word != stem:
        return word[: -len(stem)], False
    return None


def is_a_joining(word: str, key: str) -> bool:
    """Whether a word or an affix was added, and the key can still be heard. Both are in small letters."""
    part, comes_last = added_part(word, key) or ("", False)
    stem = key.strip("_")
    if not part or not stem or (not comes_last and _ends_by_inflection(word, stem)):
        return False
    if not comes_last and f"{part}:{stem}" in own_words("kinds_of_their_ending.txt"):
        return True
    if _stands_alone(part) or (len(stem) > 4 and len(part) == 2 and zipf(part) >= EVERYDAY):
        heard = _is_heard(stem, word, comes_last) + _is_heard(part, word, not comes_last)
        # A rare half is likelier to be chance, so it needs a longer word: raspberry.
        if heard == 2 or len(word) + heard >= NO_CHANCE_FROM + 2 * (zipf(part) < EVERYDAY):
            return True
    if not comes_last and stem in _SUFFIXES and part.endswith("i") and _stands_alone(part[:-1] + "y"):
        return len(part) > 3  # happiness is happy and NESS
    # The s of sportsman and the o of speedometer only glue the halves together.
    glued = re.sub("^(?:s|er|.?ing|.?y)", "", part) if comes_last else re.sub("[io]$", "", part)
    is_a_half = _is_an_affix(part, stem, comes_last) or (len(glued) > 2 and _stands_alone(glued))
    return is_a_half and _is_heard(stem, word, comes_last)


def _ends_by_inflection(word: str, stem: str) -> bool:
    """Thinking is think and ing, not thin and KING. But outgrown is out and GROWN."""
    stems = (stem, *lemmas_of(stem))
    return any(
        not lemma.endswith(stems) and word.startswith(lemma[:-1]) and len(word) - len(lemma) < len(stem)
        for lemma in lemmas_of(word)
    )


def _is_an_affix(part: str, stem: str, comes_last: bool) -> bool:
    if not comes_last:
        return part in _PREFIXES
    # The n of sunny is doubled, and the e of timer shared.
    spellings = (
        part,
        part.removeprefix(stem[-1]),
        "e" + part if stem.endswith("e") and len(stem) > 3 else "",
    )
    return not _SUFFIXES.isdisjoint(spellings)


def _stands_alone(part: str) -> bool:
    return is_in_a_dictionary(part) if len(part) > 2 else len(part) == 2 and zipf(part) >= VERY_COMMON


def _is_heard(half: str, word: str, at_the_start: bool) -> bool:
    if word not in pronouncing_dictionary():  # and so made of late, before time could wear it down
        return True
    step = 1 if at_the_start else -1
    return any(
        len(whole) > len(alone) and all(map(_same_sound, alone[::step], whole[::step]))
        for alone in map(_spread, phones_of((half,)))
        for whole in map(_spread, phones_of((word,)))
    )


def _spread(phones: Phones) -> list[str]:
    """Without what the dictionary is of two minds about: the vowels of dog and near, the r of fire."""
    said = re.sub(r"AY(\d) ER0", r"AY\1 R", " ".join(phones))
    said = re.sub(r"IY(\d) R", r"IH\1 R", said.replace("AO", "AA").replace("ER0", "AH0 R"))
    return re.sub(r"ER(\d)", r"ER\1 R", said).replace("Z", "S").replace("DH", "TH").split()


def _same_sound(alone: str, joined: str) -> bool:
    """A vowel may weaken in the joining, as that of man does in postman."""
    return alone.rstrip("012") == joined.rstrip("012") or (alone[-1].isdigit() and joined.endswith("0"))
