"""People's names, as they are typed, said and spelt."""

import re
from collections.abc import Sequence
from itertools import combinations

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.hearing.window import Heard
from voicehost.host.grammar import parts
from voicehost.host.step import SUBMITTED, TYPED
from voicehost.judge.manners import censor
from voicehost.understanding.words import plain_words

LONGEST_NAME = 32
COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Silver")

_LEAD_IN = re.compile(
    r"^(?:(?:um+|uh+|er|okay|hi|hello|my name is|my name's|it's|it is|i'm|i am|call me)\b\W*)+", re.I
)
_LETTER_NAMES = dict(
    zip(
        "ay bee be see sea dee gee aitch eye jay kay el em en oh pee pea cue queue "
        "are ess tea tee you vee ex why zed zee".split(),
        "abbccdghijklmnoppqqrsttuvxyzz",
        strict=True,
    )
)


def typed_name(text: str) -> str:
    name = " ".join(plain(text).split())
    if not name:
        raise VoicehostError("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise VoicehostError(f"A name can have {LONGEST_NAME} characters at most.")
    return name


def read_names(text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    """`Ana, Siobhan=Shivawn` gives the names, and how those with an `=` are pronounced."""
    entries = [entry.partition("=") for entry in text.split(",") if entry.strip()]
    said = {typed_name(name): typed_name(sound) for name, _, sound in entries if sound.strip()}
    return tuple(typed_name(name) for name, _, _ in entries), said


def name_in(transcript: str) -> str | None:
    """The name in "Um, I'm Ana." or "A, N, A"; None for chatter and rude words."""
    words = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", _LEAD_IN.sub("", plain(transcript).strip()))
    letters = [_LETTER_NAMES.get(word.lower(), word.lower()) for word in words]
    if len(words) > 1 and all(len(letter) == 1 for letter in letters):
        words = ["".join(letters)]
    name = " ".join(word.capitalize() if word.islower() or word.isupper() else word for word in words)
    return name if 0 < len(words) <= 3 and len(name) <= LONGEST_NAME and censor(name) == name else None


def names_said(heard: Heard, several: bool = True) -> tuple[str, ...]:
    """Of "I'm Dave" or "Ana, Ben and Cleo", as they were written. Typed with no such frame, any name goes."""
    verb, *found = parts(heard.meaning or "")
    if verb not in ("", "names"):
        return ()
    text, words = heard.transcript, plain_words(heard.transcript)
    names = tuple(_as_written(name, text) for name in found if censor(name) == name)
    if heard.window not in (TYPED, SUBMITTED):
        spelt = name_in(text)
        is_spelt = spelt and len(words) > 1 and " " not in spelt and spelt.lower() not in words
        return (spelt,) if spelt and (is_spelt or not names) else names
    led_in = bool(found) and words[0] not in ("the", *plain_words(found[0]))
    if names and heard.window == TYPED and "=" not in text and (led_in or (several and "and" in words)):
        return names
    is_a_sentence = not names and sum(word.islower() for word in text.split()) > 1 and len(words) > 2
    return () if is_a_sentence and heard.window == TYPED and "," not in text else read_names(text)[0]


def _as_written(name: str, text: str) -> str:
    """With its accents and capitals: Zoë, McKay."""
    written = re.findall(r"[^\W_]+(?:['’.-][^\W_]+)*", text)
    for start, end in combinations(range(len(written) + 1), 2):
        if plain_words(own := " ".join(written[start:end])) == plain_words(name):
            return own.title() if own.islower() else own
    return name


def free_colour(taken: Sequence[str]) -> str:
    used = {name.casefold() for name in taken}
    return next((colour for colour in COLOURS if colour.casefold() not in used), "Gold")
