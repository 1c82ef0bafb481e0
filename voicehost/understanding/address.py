"""Whether a sentence is put to the host by name."""

from collections.abc import Iterable

from voicehost.understanding.words import Words, plain_words

_NAME = ("host", "hosts", "hoast", "hostie")
_MISHEARD = ("hose", "hoes", "hoist", "holst", "hoss")
_RHYMING = ("ghost", "horse", "hostess")  # only before a whole request, since each may be an answer
_FAINT_HEY = frozenset("a ay eh bay day kay lay may nay pay ray say they way".split())
_CALLS = frozenset(
    "hey hay okay hi hello oi yo oh so um right sorry please excuse me dear mr mister and".split()
)
# After these, "host" is being talked about: "she's a lovely host", "who wants to host".
_ABOUT = frozenset(
    "a an the our your their my his her its this that's to as good great lovely nice bad terrible best worst "
    "wonderful perfect gracious show tv radio quiz co will can could should gonna always usually".split()
)


def request_part(words: Words, wake: Iterable[str]) -> Words | None:
    """What is asked, or None where the host was not addressed."""
    for wanted in filter(None, map(plain_words, wake)):
        for at in range(len(words)):
            if words[at : at + len(wanted)] == wanted:
                return words[at + len(wanted) :] or words[:at]
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        if word in _NAME and after and _CALLS.issuperset(before) and after[0] not in ("of", "a", "and"):
            return after
        if word in _MISHEARD and before[-1:] in (("hey",), ("hay",), ("okay",)):
            return after
        if word in _RHYMING and before in (("hey",), ("hay",)) and after[1:]:
            return after
        closes = before and set(after) <= {"please", "thanks"} and after_faint_call(words) != after
        if word in _NAME + _MISHEARD[1:] and closes and not _is_talked_about(before):
            return before
    return None


def after_faint_call(words: Words) -> Words | None:
    """What follows "a host" or "pay host", which is how "hey host" sounds when its soft H is lost."""
    return words[2:] if words[1:2] == ("host",) and words[0] in _FAINT_HEY else None


def _is_talked_about(before: Words) -> bool:
    return before[-1] in _ABOUT or (
        before[-2:-1] in (("a",), ("an",)) and before[-1].endswith(("ful", "ing", "ly"))
    )
