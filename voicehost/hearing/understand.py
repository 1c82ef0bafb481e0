"""What a line of text means in a listening window. Typed and transcribed words both come here."""

import re
from collections.abc import Iterable

from unidecode import unidecode

from voicehost.hearing.window import Heard, Phrase, Window
from voicehost.judge.answers import judge

# A phrase still counts among these: "okay, we're ready now".
_PADDING = frozenset(
    "a ah alright am and are can could er erm for go going hmm i i'd i'll i'm im is it it's just let's "
    "lets like me my now oh ok okay pick picked choose chose please right so take thanks the then "
    "think to uh um us want we we'll we're well will with would yeah yes you".split()
)
# These stand for numbers only when they are all that was said.
_ONLY_ALONE = frozenset("ate for fore to too won".split())


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+(?:'[a-z]+)?", unidecode(text).lower())


def meaning_of(words: list[str], phrases: Iterable[Phrase]) -> str | None:
    """The meaning of the longest phrase that the words hold. The rest is padding, or says it again."""
    held = [(wanted, phrase.meaning) for phrase in phrases if _holds(words, wanted := words_of(phrase.text))]
    for _, meaning in sorted(held, key=lambda each: -len(each[0])):
        if _PADDING.union(*(wanted for wanted, other in held if other == meaning)).issuperset(words):
            return meaning
    return None


def _holds(words: list[str], wanted: list[str]) -> bool:
    if len(wanted) == 1 and wanted[0] in _ONLY_ALONE:
        return words == wanted
    return bool(wanted) and any(words[at : at + len(wanted)] == wanted for at in range(len(words)))


def after_wake(words: list[str], wake: Iterable[str]) -> list[str] | None:
    """The words that follow a wake phrase, or None where there is none."""
    for wanted in map(words_of, wake):
        for at in range(len(words)):
            if words[at : at + len(wanted)] == wanted:
                return words[at + len(wanted) :]
    return None


def understand(
    text: str, window: Window, start: float = 0.0, end: float = 0.0, addressed: bool = False
) -> Heard:
    """Read the text in its window. `addressed` says that a wake phrase came just before it."""
    words = words_of(text)
    request = after_wake(words, window.wake)
    if request is not None or addressed:
        meaning = meaning_of(words if request is None else request, window.commands + window.phrases)
        if meaning or request is not None:
            return Heard(window.id, start, end, text, meaning=meaning, addressed=True)
    verdicts = judge(text, window.card, window.leniency) if window.card else []
    return Heard(window.id, start, end, text, tuple(verdicts), meaning_of(words, window.phrases))
