"""What the host itself said and when, so that its own voice never scores."""

from collections import deque
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from voicehost.hearing.engine import COUNTS, Reading, Spot, Word
from voicehost.hearing.segmenter import TRAIL_S, Blurt
from voicehost.judge.sounds import pronunciations

UNKNOWN_DELAY_S = 0.25  # between the sound card and the microphone, beyond the delay in the settings
RING_S = 0.15  # the room goes on sounding
SHORTEST_WORD_S = 0.2  # so a word that starts later than this before a line's end is not the host's
DRIFT_S = 1.0  # a word's place in its line is guessed from its letters, and may be out by this
ROUGH_S = 0.15
ALIKE = 0.34  # share of differing sounds
AUDIBLE_LETTERS = 3  # of the host's words in a transcript, beyond which the echo has come through
# The chance that a spot needs while the host speaks. What an echo canceller leaves can pass for "no".
OVER_THE_HOST, SHORT_OVER_THE_HOST, LIKE_THE_HOST = 0.8, 0.95, 0.97
SHORT_LETTERS = 4
WORTH_A_SECOND_LISTEN = 0.05
LINES_KEPT = 200


@dataclass(frozen=True)
class _Line:
    words: tuple[str, ...]
    start: float
    full_end: float
    end: float

    def words_near(self, start: float, end: float) -> list[str]:
        pace = (self.full_end - self.start) / sum(len(word) + 2 for word in self.words)
        near, at = [], self.start
        for word in self.words:
            after = at + pace * (len(word) + 2)
            if at - DRIFT_S < end and start < after + DRIFT_S and at < self.end + DRIFT_S / 2:
                near.append(word)
            at = after
        return near


def _phones(text: str) -> list[tuple[str, ...]]:
    return [tuple(phone.rstrip("012") for phone in phones) for phones in pronunciations(text)]


def _difference(text: str, words: list[str]) -> float:
    """The share of the text's sounds that the nearest stretch of the words lacks: 0 for Eye in "Bullseye"."""
    spoken = [phone for word in words for phones in _phones(word)[:1] for phone in phones]
    return min(
        (
            Levenshtein.distance(phones, spoken[at : at + len(phones) + extra]) / max(len(phones), 3)
            for phones in _phones(text)
            for at in range(len(spoken))
            for extra in (-1, 0, 1)
        ),
        default=1.0,
    )


class Echo:
    def __init__(self, delay: float) -> None:
        self._delay = delay
        self._lines: deque[_Line] = deque(maxlen=LINES_KEPT)

    def note(self, text: str, start: float, end: float) -> None:
        """The same line again, with an earlier end, was cut short."""
        words, start, end = tuple(text.split()), start + self._delay, end + self._delay
        known = [line for line in self._lines if (line.words, line.start) == (words, start)]
        for line in known:
            self._lines.remove(line)
        self._lines.append(_Line(words, start, known[0].full_end if known else end, end))

    def covers(self, start: float, end: float) -> bool:
        """Whether a sound over this span could be nothing but the host."""
        reached = start
        for line in sorted(self._lines, key=lambda line: line.start):
            if line.start - RING_S <= reached:
                reached = max(reached, line.end + UNKNOWN_DELAY_S + RING_S)
        return reached > start and reached >= end

    def speaks_at(self, moment: float) -> bool:
        return bool(self._words_over(moment, moment + SHORTEST_WORD_S, 0.0))

    def removed_from(self, reading: Reading, blurt: Blurt) -> Reading:
        """The reading less whatever the host may have said itself."""
        covered = self.covers(blurt.onset, blurt.end)
        # Times within a blurt are rough, so one that the host began gets less benefit of the doubt.
        margin = SHORTEST_WORD_S + RING_S + TRAIL_S if covered else ROUGH_S * self.speaks_at(blurt.onset)

        def under(part: Spot | Word) -> list[str]:
            return self._words_over(
                max(blurt.onset, blurt.first + part.start), blurt.first + part.end, margin
            )

        own = [word for word in reading.words if _difference(word.text, under(word)) <= ALIKE]
        audible = sum(len(word.text) for word in own) > AUDIBLE_LETTERS

        def is_a_players(spot: Spot) -> bool:
            if not (hosts := under(spot)):
                return True
            # Among the host's words a spot may be misplaced. After them all, it is more likely a reply.
            if audible and spot.start <= own[-1].start:
                hosts = self._words_over(blurt.onset, blurt.end, margin)
            if (difference := _difference(spot.text, hosts)) <= ALIKE:
                return difference > 0 and spot.chance >= LIKE_THE_HOST and not (covered and audible)
            needed = SHORT_OVER_THE_HOST if len(spot.text) <= SHORT_LETTERS and not audible else OVER_THE_HOST
            return not ((audible or covered) and COUNTS <= spot.chance < needed)

        spots = tuple(filter(is_a_players, reading.spots))
        counting = any(spot.chance >= COUNTS for spot in spots)
        words = tuple(
            word
            for word in reading.words
            if (counting or not covered)
            and (not under(word) or (counting and not audible and word not in own))
        )
        final = reading.final or (covered and all(spot.chance < WORTH_A_SECOND_LISTEN for spot in spots))
        sentence = "" if covered or words != reading.words else reading.sentence
        unfinished = reading.unfinished and not (covered and audible)
        return Reading(words, spots, final, unfinished, sentence, reading.clarity)

    def _words_over(self, start: float, end: float, margin: float) -> list[str]:
        """What the host may have been saying as a word began at `start`."""
        return [
            word
            for line in self._lines
            if line.words
            and line.start < end
            and start < line.end + UNKNOWN_DELAY_S - SHORTEST_WORD_S + margin
            for word in line.words_near(start, end)
        ]
