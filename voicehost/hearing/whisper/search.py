"""What Whisper makes of a blurt: its own transcript and, for each word, what else it might have been.

The transcript is decoded freely. From the start of each of its words, side branches follow the expected
texts and the strongest rivals, all in the same decoder passes. Branches are matched by their letters
alone, so every case, spacing and way of cutting a word into tokens adds to the same chance.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.engine import RATE, Samples
from voicehost.hearing.whisper.network import FRAME_S, Floats, Network
from voicehost.judge.spelling import readings

BRANCHES = 10  # followed in one pass; each costs about a tenth of the pass
LEAST_PROMISE = -5.0  # log chance, with any head start, at which a branch is given up
FREE_BRANCHES = 5  # tokens tried after a node besides the expected ones
INITIAL_HEAD_START = 1.5  # for a word with the card's first letter
# A guided text earns its head start letter by letter: a lone "s" is no sign of "six".
FIRST_HEAD_START, HEAD_START_A_LETTER = 1.5, 0.8
GAZE_LAG_S = 0.1  # attention peaks this long after a word begins
LOST = 0.01  # two words in a row that are together this unlikely are invented, and end the transcript
LETTER_S, SPARE_S = 0.07, 0.6  # to say a letter; and the least that a further word and the trail take
SINK_FRAMES = 3  # attention rests here when it has nothing to look at
TOKENS_PER_SECOND = 9  # nobody says more, so beyond this Whisper is stammering
BRANCH_TOKENS = 12  # beyond those. Some models would spell "aaaa" until the decoder had no place left

Columns = NDArray[np.intp]


def letters_of(text: str) -> str:
    """The text as it is matched: "Number 4!" is "numberfour"."""
    spelt = re.sub(r"\d+", lambda digits: "".join(readings((digits[0],))[0]), text.lower())
    return re.sub("[^a-z]", "", spelt)


class Vocabulary:
    """The decoder's output columns, by what they do to a word."""

    def __init__(self, texts: list[str]) -> None:
        self.texts = texts
        self.end = texts.index("<|endoftext|>")
        self.letters = ["" if text[0] == "<" else letters_of(text) for text in texts]
        self.spelling: dict[str, list[int]] = defaultdict(list)
        for column, letters in enumerate(self.letters):
            self.spelling[letters].append(column)
        spoken = np.array([bool(letters) for letters in self.letters])
        spaced = np.array([text[0] == " " for text in texts])
        self.initials = np.array([letters[:1] for letters in self.letters])
        self.opening = np.flatnonzero(spoken & spaced)
        self.continuing = np.flatnonzero(spoken & ~spaced)
        self.stopping = np.flatnonzero(~spoken)
        self.joining = [texts.index(mark) for mark in ",-."]
        self.asides = [column for column, text in enumerate(texts) if text[-1] in "([*"]


class Guide:
    """The texts that the search goes out of its way for, each with a head start in log chance."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        head_starts: Mapping[str, float],
        initial: str = "",
        prompt: tuple[int, ...] = (),
    ) -> None:
        self.prompt = prompt  # tokens in place of the usual, neutral ones
        self._vocabulary = vocabulary
        self.texts: set[str] = set()
        self.head_starts: dict[str, float] = defaultdict(float)
        self._next: dict[str, set[int]] = defaultdict(set)
        for text, head_start in head_starts.items():
            whole = letters_of(text)
            self.texts.add(whole)
            for cut in range(len(whole)):
                earned = min(head_start, FIRST_HEAD_START + HEAD_START_A_LETTER * (cut + 1))
                self.head_starts[whole[: cut + 1]] = max(self.head_starts[whole[: cut + 1]], earned)
                for end in range(cut + 1, min(len(whole), cut + 16) + 1):
                    self._next[whole[:cut]].update(vocabulary.spelling.get(whole[cut:end], ()))
            words = text.split()
            for count in range(1, len(words)):
                self._next[letters_of("".join(words[:count]))].update(vocabulary.joining)
        self.initial = initial
        self.with_initial = vocabulary.opening[vocabulary.initials[vocabulary.opening] == initial]

    def after(self, letters: str) -> Columns:
        return np.fromiter(self._next.get(letters, ()), np.intp)

    def head_start(self, letters: str) -> float:
        return max(self.head_starts.get(letters, 0.0), INITIAL_HEAD_START * (letters[:1] == self.initial))


@dataclass
class Place:
    """Where a word of the transcript starts, or where one more might have."""

    start: float
    focus: float  # the share of attention that is on the sound, which is small when a word is invented
    word: str = ""
    chance: float = 1.0  # of the word's tokens
    # By their letters: the chance of these words and no more letters, and of a stop right after them.
    chances: dict[str, float] = field(default_factory=dict)
    stops: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Lattice:
    places: list[Place]
    seconds: float
    wordless: float  # the chance that it opens with no word, but with "(laughter)" or nothing
    model: str = "base"  # whose it is, as in `Network`

    @property
    def is_noise(self) -> bool:
        first = self.places[0]
        faint = max(first.chances.values(), default=0) < 0.05 and (self.wordless > 0.03 or first.focus < 0.3)
        return faint or self.wordless > 0.15


@dataclass(frozen=True)
class _Branch:
    place: int
    letters: str
    chance: float
    parent: int = 0
    column: int = 0
    free: bool = True  # still within its first word, so any letters may follow


def _likeliest(chances: Floats, columns: Columns, count: int) -> list[int]:
    if len(columns) > count:
        columns = columns[np.argpartition(chances[columns], -count)[-count:]]
    return list(columns.tolist())


class _Search:
    def __init__(self, network: Network, vocabulary: Vocabulary, guide: Guide, samples: Samples) -> None:
        self._words, self._guide = vocabulary, guide
        self._tree = network.hear(samples, guide.prompt)
        self._model, self._seconds = network.model, len(samples) / RATE
        self._most_tokens = int(3 + TOKENS_PER_SECOND * self._seconds)
        self._places: list[Place] = []
        self._tokens: list[int] = []

    def run(self) -> Lattice:
        log_chances, gazes = self._tree.first
        chances = np.exp(log_chances)
        wordless = chances[0, self._words.stopping].sum()
        trunk: int | None = self._tree.root
        rows = {self._tree.root: 0}
        followed: list[tuple[_Branch, int]] = []
        for _ in range(self._most_tokens + BRANCH_TOKENS):
            offers = [
                offer for branch, node in followed for offer in self._visit(branch, node, chances[rows[node]])
            ]
            steps = []
            if trunk is not None:
                column, opened = self._transcribe(trunk, chances[rows[trunk]], gazes[rows[trunk]])
                offers += opened
                steps = [] if column is None else [(trunk, column)]
            chosen = self._choose(offers)
            trunk = len(self._tree) if steps else None
            steps = list(dict.fromkeys(steps + [(branch.parent, branch.column) for branch in chosen]))
            followed = [
                (branch, len(self._tree) + steps.index((branch.parent, branch.column))) for branch in chosen
            ]
            rows = {len(self._tree) + row: row for row in range(len(steps))}
            if not steps:
                break
            log_chances, gazes = self._tree.grow(*zip(*steps, strict=True))
            chances = np.exp(log_chances)
        return Lattice(self._places, self._seconds, float(wordless), self._model)

    def _transcribe(self, node: int, chances: Floats, gaze: Floats) -> tuple[int | None, list[_Branch]]:
        """Take the transcript one token on. Where a word starts, or the transcript ends, branch out."""
        words = self._words
        column = int(chances.argmax()) if self._tokens else _likeliest(chances, words.opening, 1)[0]
        after_mark = bool(self._tokens) and not words.letters[self._tokens[-1]]
        over = column == words.end or column in words.asides or (after_mark and not words.letters[column])
        opens = bool(words.letters[column]) and (words.texts[column][0] == " " or after_mark)
        over |= opens and len(self._places) > 1 and self._places[-1].chance * self._places[-2].chance < LOST
        offers = []
        if opens or over:
            gaze = gaze[SINK_FRAMES:]
            start = FRAME_S * (SINK_FRAMES + int(np.convolve(gaze, np.ones(5), "same").argmax())) - GAZE_LAG_S
            if self._is_stammering(column, start) or (over and not self._has_sound_left()):
                return None, []
            start = max([0.0, start, *(place.start + FRAME_S for place in self._places)])
            self._places.append(Place(start, float(gaze.sum())))
            offers = list(self._offers(_Branch(len(self._places) - 1, "", 1.0), node, chances))
        if over or len(self._tokens) > self._most_tokens:
            return None, offers
        self._tokens.append(column)
        if words.letters[column]:
            self._places[-1].word += words.texts[column].strip()
            self._places[-1].chance *= float(chances[column])
        return column, offers

    def _has_sound_left(self) -> bool:
        """Whether another word could follow the last. If not, Whisper would only be guessing: one, two."""
        last = self._places[-1]
        return self._seconds - last.start > SPARE_S + LETTER_S * len(last.word)

    def _is_stammering(self, column: int, start: float) -> bool:
        """Whether it says a word again without having moved on in the sound."""
        text = self._words.texts[column].strip()
        return any(
            (place.word == text or (len(text) > 2 and place.word.startswith(text)))
            and start < place.start + 0.15
            for place in self._places
        )

    def _visit(self, branch: _Branch, node: int, chances: Floats) -> Iterator[_Branch]:
        if self._words.letters[branch.column] and (branch.free or branch.letters in self._guide.texts):
            place, letters = self._places[branch.place], branch.letters
            ended = branch.chance * max(0.0, 1 - float(chances[self._words.continuing].sum()))
            stopped = branch.chance * float(chances[self._words.stopping].sum())
            place.chances[letters] = place.chances.get(letters, 0.0) + ended
            place.stops[letters] = place.stops.get(letters, 0.0) + stopped
        return self._offers(branch, node, chances)

    def _offers(self, branch: _Branch, node: int, chances: Floats) -> Iterator[_Branch]:
        words = self._words
        columns = set(_likeliest(chances, self._guide.after(branch.letters), 3 * BRANCHES))
        if not branch.letters:
            columns.update(_likeliest(chances, words.opening, 2 * FREE_BRANCHES))
            columns.update(_likeliest(chances, self._guide.with_initial, FREE_BRANCHES))
        elif branch.free:
            columns.update(_likeliest(chances, words.continuing, FREE_BRANCHES))
        for column in sorted(columns, key=lambda column: -chances[column]):
            more = words.letters[column]
            if more or words.letters[branch.column]:
                free = branch.free and bool(more) and (not branch.letters or words.texts[column][0] != " ")
                chance = branch.chance * float(chances[column])
                yield _Branch(branch.place, branch.letters + more, chance, node, column, free)

    def _choose(self, offers: list[_Branch]) -> list[_Branch]:
        """The most promising. Of those with the same letters, the likeliest stands for them all."""
        merged: dict[tuple[int, str], _Branch] = {}
        for offer in sorted(offers, key=lambda offer: -offer.chance):
            key = offer.place, offer.letters if self._words.letters[offer.column] else f"{offer.letters},"
            best = merged.get(key)
            merged[key] = replace(best, chance=best.chance + offer.chance) if best else offer
        promise = {
            branch: math.log(branch.chance + 1e-30) + self._guide.head_start(branch.letters)
            for branch in merged.values()
        }
        ranked = sorted(promise, key=lambda branch: -promise[branch])[:BRANCHES]
        return [branch for branch in ranked if promise[branch] > LEAST_PROMISE]


def search(network: Network, vocabulary: Vocabulary, guide: Guide, samples: Samples) -> Lattice:
    return _Search(network, vocabulary, guide, samples).run()
