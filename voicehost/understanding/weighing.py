"""From chances to a decision, with doubt weighed by what a mistake would cost."""

from collections.abc import Sequence

from voicehost.understanding.classifier import Chances, Classifier
from voicehost.understanding.mentions import Mention
from voicehost.understanding.offer import Sense
from voicehost.understanding.situations import CHAT, kin_of, sure_from
from voicehost.understanding.words import Words

FOR_THE_HOST = 0.85  # from this chance that it was no table talk, the host asks back rather than ignore it
RIVAL = 0.2
NOTHING = (CHAT, "unknown")


def decided(chances: Chances) -> Sense:
    """The meaning is the situation's own word for it, with no arguments filled in yet."""
    pooled = {meaning: sum(chances.get(each, 0.0) for each in kin_of(meaning)) for meaning in chances}
    best = max(pooled, key=lambda meaning: (pooled[meaning], chances[meaning]))
    if best == CHAT:
        return Sense((), pooled[best])
    if pooled[best] >= sure_from(best) or best in NOTHING:
        return Sense(tuple(best.split()), pooled[best])
    if chances.get(CHAT, 0.0) > 1 - FOR_THE_HOST:
        return Sense((), chances[CHAT])
    rivals = [each for each in chances if each not in (*kin_of(best), *NOTHING) and chances[each] >= RIVAL]
    return Sense(tuple(best.split()), pooled[best], False, tuple(rivals[0].split()) if rivals else ())


def the_one_meant(classifier: Classifier, words: Words, mentions: Sequence[Mention]) -> Mention:
    """Of mentions in a masked sentence. Other things being equal, the last correction wins."""
    odds = classifier.meant(words, [mention.start for mention in mentions])
    return max(zip(odds, mentions, strict=True), key=lambda each: (each[0], each[1].start))[1]
