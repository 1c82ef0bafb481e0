"""One turn of the conversation: what to say, what to listen for, and what to do on silence."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from voicehost.cards.card import Card
from voicehost.hearing.window import Heard, Phrase
from voicehost.judge.verdict import Leniency

# The windows of words that were never sound, and so cannot have been misheard.
TYPED = -1  # a line that stands for speech, as in `--typed`
SUBMITTED = -2  # sent on purpose from a phone or the page

Handlers = Mapping[str, Callable[..., object]]  # a meaning's verb -> what to do with its arguments
Slots = Mapping[str, Mapping[str, Iterable[str]]]  # a kind of argument -> each argument -> the ways to say it

READY_S = 25.0


@dataclass(frozen=True)
class Choice:
    """A button that answers the step."""

    label: str
    meaning: str


READY = (Choice("Ready", "ready"),)
YES_NO = (Choice("Yes", "yes"), Choice("No", "no"))


@dataclass(frozen=True)
class Step:
    key: tuple[object, ...]  # the host asks anew whenever this changes
    lines: Callable[[], list[str]] = list
    then: Callable[[], object] | None = None  # once the lines have been spoken

    waits_for: str | None = None  # announced as a `listening` event
    situation: str = (
        ""  # what kind of question it is, for whatever reads the answer; `waits_for` unless given
    )
    slots: Slots = field(default_factory=dict)  # what its meanings, the keys of `handlers`, take
    player: str | None = None  # whose turn it is to answer; None is the whole table's
    hint: str = ""  # shown while waiting, and said when the host asks again
    phrases: tuple[Phrase, ...] = ()
    offered: tuple[str, ...] = ()  # what the player has been asked to pick from, which hearing leans to
    handlers: Handlers = field(default_factory=dict)
    choices: tuple[Choice, ...] = ()
    card: Card | None = None
    leniency: Leniency = Leniency.FAIR
    on_words: Callable[[Heard], bool] | None = None  # gets first look; False leaves it to the phrases
    interruptible: bool = True  # answers count while the lines are still being spoken

    seconds: float | None = None  # None waits for ever
    asks_twice: bool = False
    on_silence: Callable[[], object] | None = None  # None pauses the game
    counts_down: bool = True  # False where silence decides nothing that a screen need warn of
    keeps_time: bool = False  # a pause or a side question earns no more of it
    unhurried: bool = False  # whoever is asked may stumble, or stop for breath, on the way to an answer

    # A clock keeps its remaining time over a short interruption, and goes stale over a long one.
    on_buzzer: Callable[[], object] | None = None
    on_stale: Callable[[], object] | None = None
    untimed: bool = False  # no countdown: `seconds` is the silence that ends it
    meanwhile: Callable[[], bool] | None = None  # called as it runs; returns whether it did anything

    def __post_init__(self) -> None:
        object.__setattr__(self, "situation", self.situation or self.waits_for or "")

    @property
    def is_clock(self) -> bool:
        return self.on_buzzer is not None

    @property
    def listens(self) -> bool:
        return bool(self.waits_for or self.seconds)


@dataclass(frozen=True)
class Tap:
    """A key or a button. `seat` is the phone that it came from; None has the table's authority."""

    verb: str
    arguments: tuple[str, ...] = ()
    seat: str | None = None
    step: str | None = None  # the stamp of the view that the person saw; None is whatever is being asked now
