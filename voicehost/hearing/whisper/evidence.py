"""From lattices to the chance that an expected text was said.

Whisper's own chances carry its idea of what people say, which is not what they say at this card: "jam"
is commoner than "gem", but not on a G card. So each text is set against its rivals, by whether they fit
the card, how common they are and how like it they sound. scripts/fit_hearing.py fits the last step.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path

from rapidfuzz.distance import Indel, Levenshtein

from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import Lattice, Place, letters_of
from voicehost.judge.lexicon import is_word, zipf

WEIGHTS = Path(__file__).with_name("weights.json")
UNSEEN = 2e-5  # the chance of a text that the search gave up on
UNSEEN_RIVAL = 2e-3
FAMILIARITY = 0.6  # log chance that Whisper adds to a word for each step of Zipf frequency
KIN_OUTDOES = 3.0  # another form of the same answer is no rival, unless it is this many times likelier
LONGEST_RUN = 6  # words
SHORTEST_WORD_S = 0.2
USUAL_FOCUS = 0.7  # stands in with a model that no fit has met, since each attends in its own way

Features = dict[str, float]


def _run_for(letters: str, places: list[Place]) -> list[Place]:
    """The first transcribed words that together are most like these letters."""
    words = [place for place in places if place.word]
    runs = list(accumulate(letters_of(place.word) for place in words[:LONGEST_RUN]))
    return min(
        (words[:count] for count in range(len(runs), 0, -1)),
        key=lambda run: (
            Indel.distance(letters, runs[len(run) - 1]) + abs(len(letters) - len(runs[len(run) - 1])) / 2
        ),
        default=[],
    )


@dataclass(frozen=True)
class Sighting:
    """A text at one place in one lattice."""

    lattice: Lattice
    at: int
    chance: float  # with every spelling that sounds the same
    stop: float
    spelling: str  # the one that Whisper prefers
    rivals: dict[str, float]

    @property
    def place(self) -> Place:
        return self.lattice.places[self.at]

    def span(self, text: str, field: Field) -> tuple[float, float]:
        """From its place to the end of the run of transcribed words that sounds most like it."""
        later = [place for place in self.lattice.places[self.at :] if place.word]
        sounds = [min(field.sounds(letters_of(place.word)), default=()) for place in later[:LONGEST_RUN]]
        own = min(field.sounds(letters_of(text)), default=())
        misfits = [Levenshtein.distance(own, run) for run in accumulate(sounds)]
        count = max((at for at, misfit in enumerate(misfits, 1) if misfit == min(misfits)), default=0)
        if count < len(later):
            return self.place.start, later[count].start
        return min(self.place.start, max(0, self.lattice.seconds - 2 * SHORTEST_WORD_S)), self.lattice.seconds


def texts_in(lattices: list[Lattice], field: Field) -> list[str]:
    heard = {letters for lattice in lattices for place in lattice.places for letters in place.chances}
    return sorted({text for letters in heard for text in field.sounding_like(letters)})


def sightings(text: str, lattice: Lattice, field: Field) -> list[Sighting]:
    """One for each place, the likeliest first."""
    own = letters_of(text)
    sounds, kin = field.sounds(own), set(map(letters_of, field.alike.get(text, ())))
    found = []
    for at, place in enumerate(lattice.places):
        same = [letters for letters in place.chances if not sounds.isdisjoint(field.sounds(letters))]
        chance, stop = (sum(chances[letters] for letters in same) for chances in (place.chances, place.stops))
        # "Sun" is a rival to "sunflower" only where nothing follows it.
        rivals = {
            letters: place.stops[letters] if own.startswith(letters) else other
            for letters, other in place.chances.items()
            if letters not in same and not (letters in kin and other < KIN_OUTDOES * chance)
        }
        run = _run_for(own, lattice.places[at:])
        words = [letters_of(each.word) for each in run]
        if len(run) > 1 and "".join(words) not in place.chances:
            # Several words may be one word misheard, but beside a phrase they are another phrase.
            rivals[(" " if " " in text else "").join(words)] = math.prod(each.chance for each in run)
        spelling = max(same, key=place.chances.__getitem__, default=own)
        found.append(Sighting(lattice, at, chance, stop, text if spelling == own else spelling, rivals))
    return sorted(found, key=lambda one: -one.chance)


def _unfamiliar(letters: str, chance: float) -> float:
    return chance * math.exp(-FAMILIARITY * (max(zipf(letters), 2.5) - 4))


def _of_one_listen(own: str, seen: Sighting, field: Field) -> Features:
    sounds = field.sounds(own)
    fitting = others = near = misspelt = likeness = 0.0
    for letters, chance in seen.rivals.items():
        pairs = [(one, other) for one in sounds for other in field.sounds(letters)]
        like = max((Levenshtein.normalized_similarity(*pair) for pair in pairs), default=0.0)
        likeness += chance * like
        if field.fits(letters):
            fitting += _unfamiliar(letters, chance)
            continue
        # A word that nobody would offer is a mishearing, and speaks for whatever it sounds like.
        others += chance
        near += chance * like**4
        misspelt += chance * like**4 * (not is_word(letters))
    total = seen.chance + sum(seen.rivals.values())
    return {
        "chance": math.log(seen.chance + UNSEEN),
        "stop": math.log((seen.stop + UNSEEN) / (seen.chance + UNSEEN) + 0.01),
        "fitting": math.log(fitting + UNSEEN_RIVAL),
        "others": math.log(others + UNSEEN_RIVAL),
        "near": math.log(near + seen.chance + UNSEEN_RIVAL),
        "misspelt": math.log(misspelt + seen.chance + UNSEEN_RIVAL),
        "likeness": (likeness + seen.chance) / (total + 0.02),
        "margin": math.log(
            (seen.chance + UNSEEN) / (seen.chance + max([UNSEEN_RIVAL, *seen.rivals.values()]))
        ),
        "lead-in": math.log(math.prod(place.chance for place in seen.lattice.places[: seen.at]) + 0.01),
        "focus": seen.place.focus if seen.lattice.model else USUAL_FOCUS,
        "untranscribed": float(not seen.place.word),
        "wordless": math.log(seen.lattice.wordless + 0.01),
    }


def _telling_sounds(text: str, seen: Sighting, field: Field) -> int:
    """How long the text is. Where "paper towel" was written, only "clip" tells for "paper clip"."""
    run = _run_for(letters_of(text), seen.lattice.places[seen.at :])
    written = {sound for place in run for sound in field.sounds(letters_of(place.word))}
    words = [field.sounds(letters_of(word)) for word in text.split()]
    differing = [sounds for sounds in words if written.isdisjoint(sounds)]
    return sum(max(map(len, sounds), default=0) for sounds in differing or words)


def features(text: str, seen: list[Sighting], field: Field) -> Features:
    """`seen` has one sighting for each listen."""
    own = letters_of(text)
    found = {
        f"{name} {number}": value
        for number, one in enumerate(seen, 1)
        for name, value in _of_one_listen(own, one, field).items()
    }
    # A rival that only one model hears is a weak one.
    agreed = sum(
        _unfamiliar(
            letters, math.prod(one.rivals.get(letters, UNSEEN_RIVAL) for one in seen) ** (1 / len(seen))
        )
        for letters in {letters for one in seen for letters in one.rivals}
        if field.fits(letters)
    )
    is_answer = text in field.answers or text in field.good
    return found | {
        "agreed rivals": math.log(agreed + UNSEEN_RIVAL),
        "frequency": min(max(2.0, *(zipf(one.spelling) for one in seen)), 5.5),
        "length": math.log(min(_telling_sounds(text, seen[-1], field), 10) + 1),
        "pace": max(
            sum(bool(place.word) for place in one.lattice.places) / one.lattice.seconds for one in seen
        ),
        "seconds": math.log(min(seen[0].lattice.seconds, 2.0)),
        "apart": min(abs(seen[0].place.start - seen[-1].place.start), 0.6),
        "company": math.log(max(1, sum(bool(place.word) for place in seen[-1].lattice.places))),
        "letter card": float(is_answer and bool(field.initial)),
        "rhyme card": float(is_answer and bool(field.rhymes)),
    }


def primed_features(text: str, seen: list[Sighting], field: Field) -> Features:
    """`seen` has the first listen, then each primed one."""
    found = features(text, seen, field)
    for number, one in enumerate(seen[1:], 2):
        others = [chance for letters, chance in one.rivals.items() if field.is_primed(letters)]
        found[f"other choices {number}"] = math.log(sum(others) + UNSEEN_RIVAL)
    return found


@cache
def _weights() -> dict[str, Features]:
    return dict(json.loads(WEIGHTS.read_text("utf-8")))


def log_odds(found: Features, listens: str) -> float:
    """`listens` names the fit."""
    weights = _weights()[listens]
    return weights["bias"] + sum(weights[name] * value for name, value in found.items())


def fitted_leaning(kind: str, listens: str) -> float:
    """The log odds to add on a letter, rhyme or open card, so that few enough wrong words score."""
    return _weights()[listens][f"leaning {kind}"]
