"""A sentence as plain words, the same whether it was typed, or written down by either recogniser."""

import re

from unidecode import unidecode

from voicehost.judge.spelling import readings

Words = tuple[str, ...]

# These stand in a sentence for what the game fills in: something on offer, a player, the card's subject.
THING, NAME, TOPIC = "{thing}", "{name}", "{topic}"
MOST_WORDS = 40  # nobody says more to a host, so the start of anything longer is dropped

_TOKEN = re.compile(r"\{\w+\}|(?<=\})'s|\d+(?:st|nd|rd|th|'?s)?|[a-z]+(?:'[a-z]+)?")
_HESITATION = re.compile(r"u+[hm]+|e+r+m*|h+m+|m{2,}|a+h+")
_ASSENT = {("uh", "huh"): "yeah", ("mm", "hmm"): "yeah", ("mm", "hm"): "yeah", ("uh", "uh"): "nope"}
_SHORT_WORDS = frozenset(
    "a i am an as at be by do go he hi if in is it me my no of oh on or so to up us we".split()
)
_SPELT = {"ok": "okay", "mhm": "yeah", "mmhmm": "yeah", "mom": "mum", "mommy": "mummy"}


def tokens(text: str) -> Words:
    """Of an example, whose placeholders are kept."""
    found: list[str] = []
    for token in _TOKEN.findall(unidecode(text).lower()):
        found += readings((token,))[0] if token[0].isdigit() else [_SPELT.get(token, token)]
    if len(found) == 2 and (assent := _ASSENT.get((found[0], found[1]))):
        return (assent,)
    return tuple(word for word in found if not _HESITATION.fullmatch(word))[-MOST_WORDS:]


def plain_words(text: str) -> Words:
    return _without_stammer(tokens(re.sub("[{}]", " ", unidecode(text))))


def _without_stammer(words: Words) -> Words:
    """ "Pe- pe- peach" is peach. A lone "a" or "I" before its like is a word, as in "a apple"."""
    kept: list[str] = []
    for word in words:
        run = len(kept)
        while run and len(kept[run - 1]) <= 2 and word != kept[run - 1] and word.startswith(kept[run - 1]):
            run -= 1
        if len(kept) - run > 1 or (kept[run:] and kept[run] not in _SHORT_WORDS):
            del kept[run:]
        kept.append(word)
    return tuple(kept)


def bare(word: str) -> str:
    """People type "dont" and "whats"."""
    return word.replace("'", "")
