"""A blurt written down as talk. The usual prompt is a list of nouns, under which "not" becomes "knot"."""

import math
import re
from dataclasses import dataclass

from voicehost.hearing.engine import RATE, Samples
from voicehost.hearing.whisper.network import Network
from voicehost.hearing.whisper.search import TOKENS_PER_SECOND, Vocabulary


@dataclass(frozen=True)
class Dictation:
    text: str  # empty where Whisper heard no words, or ran on
    least: float  # the chance of its most doubtful word

    @property
    def words(self) -> list[str]:
        return re.findall(r"[\w']+", self.text)


def dictate(network: Network, vocabulary: Vocabulary, prompt: tuple[int, ...], samples: Samples) -> Dictation:
    tree, text, least = network.hear(samples, prompt), "", 0.0
    node, (log_chances, _) = tree.root, tree.first
    for _ in range(int(5 + TOKENS_PER_SECOND * len(samples) / RATE)):
        column = int(log_chances[0].argmax())
        if column == vocabulary.end or column in vocabulary.asides:
            return Dictation(text.strip(), math.exp(least))
        text += vocabulary.texts[column]
        if vocabulary.letters[column]:
            least = min(least, float(log_chances[0, column]))
        parent, node = node, len(tree)
        log_chances, _ = tree.grow([parent], [column])
    return Dictation("", 0.0)
