"""Whether words that could answer the host's question were meant for it, or for someone at the table.

An answer is the first thing said after a question. Once other talk has come between, a reply must stand
on its own, or be said twice.
"""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from voicehost.hearing.breaths import PAUSE_S
from voicehost.hearing.window import Heard
from voicehost.host.grammar import parts
from voicehost.host.stages import Asked, Stage
from voicehost.host.step import Step
from voicehost.understanding.answers import SHORT
from voicehost.understanding.words import Words, plain_words

# So many words of table talk with no lull of so many seconds are a conversation.
TALK_WORDS, TALK_S = 6, 5.0
PROMPT_S = 3.0  # any later, "okay" and "right" are as likely to open a new subject
STANDS_ALONE, STANDS_ALONE_IF_COSTLY = 0.75, 0.85  # the chance that a meaning needs among other talk

_COSTLY = ("ready", "guess", "pass", "vote", "votes", "same", "away")
_SILENCE_AGREES = ("read_back", "correction")
_OPENERS = frozenset("okay alright all right so well oh now good great cool fine".split())
_NODS = _OPENERS | frozenset("yeah yep yup sure true exactly totally definitely absolutely".split())
_YES_OR_NO = frozenset("yes no nope nah".split())
_EVERYONE = frozenset("we we're we've we'd everyone everybody everyone's everybody's".split())


class Aim(Enum):
    HOST = auto()
    EITHER = auto()  # worth asking about
    TABLE = auto()


def is_listed(words: Words, step: Step) -> bool:
    return any(plain_words(phrase.text) == words for phrase in step.phrases)


def is_a_nod(words: Words) -> bool:
    """What listeners say to whoever is talking."""
    return (_NODS | _YES_OR_NO).issuperset(words)


class _Talk(NamedTuple):
    start: float
    end: float
    words: Words


class Floor:
    def __init__(self) -> None:
        self._talk: deque[_Talk] = deque(maxlen=TALK_WORDS)
        self._mumbled_at: tuple[object, ...] | None = None

    def note_talk(self, heard: Heard, words: Words) -> None:
        """Of whatever was not acted on, doubted replies too."""
        if words:
            self._talk.append(_Talk(heard.start, heard.end, words))
            self._mumbled_at = None

    def note_mumble(self, step: Step) -> None:
        """A barely heard "what?" is answered, which is harmless, but may have been said to someone else."""
        self._mumbled_at = step.key

    def is_amid_talk(self, moment: float) -> bool:
        """It counts back to the last lull, so that a conversation outlasts its own "okay" and "right"."""
        count = 0
        for talk in reversed(self._talk):
            if talk.end <= moment - TALK_S:
                break
            count, moment = count + len(talk.words), talk.start
        return count >= TALK_WORDS

    def is_said_again(self, words: Words) -> bool:
        """Someone else may have got a word in between, but not between two nods."""
        return any(talk.words == words for talk in list(self._talk)[-1 if is_a_nod(words) else -2 :])

    def aim_of(self, reply: Heard, words: Words, chance: float, asked: Asked) -> Aim:
        """`chance` is that of the reply's meaning."""
        if asked.step.situation == "team_guess":
            return Aim.HOST  # a team is meant to talk, and marks its guess in so many words
        if is_a_nod(words) and not (_wants_yes_or_no(asked) and _YES_OR_NO.intersection(words)):
            aim = self._aim_of_a_nod(reply, words, asked)
            return Aim.TABLE if aim is Aim.EITHER and asked.step.situation in _SILENCE_AGREES else aim
        is_doubtful = self._is_thin(reply, words, chance, asked) or _rallies_the_table(reply, words, asked)
        return Aim.EITHER if is_doubtful and not self.is_said_again(words) else Aim.HOST

    def _comes_first(self, asked: Asked) -> bool:
        return not self._talk or self._talk[-1].end <= asked.put_at

    def _is_thin(self, reply: Heard, words: Words, chance: float, asked: Asked) -> bool:
        amid_talk, comes_first = self.is_amid_talk(reply.start), self._comes_first(asked)
        if comes_first and not amid_talk:
            return False
        if chance < (STANDS_ALONE_IF_COSTLY if parts(reply.meaning or "")[0] in _COSTLY else STANDS_ALONE):
            return True
        if comes_first and asked.asked_again:
            return False
        runs_on = any(talk.start < reply.start < talk.end + PAUSE_S for talk in self._talk)
        return reply.by_sound_alone or (amid_talk and runs_on and not is_listed(words, asked.step))

    def _aim_of_a_nod(self, reply: Heard, words: Words, asked: Asked) -> Aim:
        comes_first, insists = self._comes_first(asked), self.is_said_again(words)
        if self.is_amid_talk(reply.start):
            if comes_first and asked.asked_again and (insists or _YES_OR_NO.intersection(words)):
                return Aim.HOST
            return Aim.EITHER if comes_first or _wants_yes_or_no(asked) else Aim.TABLE
        if not comes_first or self._mumbled_at == asked.step.key:
            return Aim.HOST if insists else Aim.EITHER
        is_late = asked.stage is not Stage.SPEAKING and reply.start > asked.put_at + PROMPT_S
        opens_a_subject = is_late and _OPENERS.issuperset(words) and not asked.step.unhurried
        return Aim.EITHER if opens_a_subject and not asked.asked_again else Aim.HOST


def _rallies_the_table(reply: Heard, words: Words, asked: Asked) -> bool:
    """A long sentence about all of us getting going does not say that the Hot Seat is ready."""
    is_for_one = reply.meaning == "ready" and asked.step.player is not None
    return is_for_one and len(words) > SHORT and not _EVERYONE.isdisjoint(words)


def _wants_yes_or_no(asked: Asked) -> bool:
    return not {"no", "singles"}.isdisjoint(asked.step.handlers)
