"""Typing slips: near misses that are not themselves words."""

import re
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from voicehost.judge.lexicon import EVERYDAY, is_in_a_dictionary, is_ordinary, is_word, zipf
from voicehost.judge.names import is_first_name
from voicehost.judge.sounds import sounds_of

# A longer word survives more damage. Lower forgives more, and lets more misheard non-words score.
ONE_SLIP_FROM = 4
TWO_SLIPS_FROM = 8
COINED = 2.0  # Zipf
_FIRST_VOWEL = re.compile("[aeiou]")
_FAR_APART = 4  # edits; not worth a closer look


def slips_between(typed: str, answer: str) -> int | None:
    """How many slips of the finger turn the answer into what was typed; None if it is something else."""
    if OSA.distance(typed, answer, score_cutoff=_FAR_APART) >= _FAR_APART:
        return None
    same_sounds = _as_it_sounds(typed) == _as_it_sounds(answer)
    if same_sounds and not is_ordinary(typed) and not is_ordinary(answer):
        return 1  # a name has many spellings: Sofie, Sophie
    slips = 1 if same_sounds else OSA.distance(typed, answer)
    if slips > (2 if len(answer) >= TWO_SLIPS_FROM else 1) or is_word(typed) or is_first_name(typed):
        return None
    if not same_sounds and _is_a_word_of_its_own(typed, answer, slips):
        return None
    if len(answer) < ONE_SLIP_FROM and set(typed) != set(answer):
        return None
    if slips == 1 and (set(typed) <= set(answer) or same_sounds):
        return slips
    rivals = [word for word in _one_slip_from(typed) if zipf(word) >= EVERYDAY and is_word(word)]
    if slips > 1:
        return None if rivals else slips
    # "flaim" is one letter from Claim, but it spells flame.
    sounds = sounds_of((typed,))
    return None if any(word != answer and sounds & sounds_of((word,)) for word in rivals) else slips


def _is_a_word_of_its_own(typed: str, answer: str, slips: int) -> bool:
    if is_in_a_dictionary(typed):
        return True
    if sorted(typed) == sorted(answer):
        return False
    # Fingers seldom slip on the first letter, and that is where new words are coined: bromance, staycation.
    if typed[0] != answer[0] and zipf(typed) > 0:
        return True
    # Or on the first vowel, so often that the result is counted: hangry.
    if zipf(typed) >= COINED and _FIRST_VOWEL.sub("_", typed, 1) == _FIRST_VOWEL.sub("_", answer, 1):
        return True
    halves = ((typed[:at], typed[at:]) for at in range(3, len(typed) - 2))
    return slips > 1 and any(min(map(zipf, two)) >= EVERYDAY and all(map(is_ordinary, two)) for two in halves)


def _as_it_sounds(word: str) -> str:
    """Without the choices that trip a speller: ph or f, c or k, one letter or two."""
    return re.sub(r"(.)\1", r"\1", re.sub("c(?![ehiy])", "k", word.replace("ph", "f")))


def _one_slip_from(word: str) -> set[str]:
    found: set[str] = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        found.update((head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]))
        found.update(head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:]))
    return found
