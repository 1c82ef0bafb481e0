"""What the host listens for, and what it is told was said. Times are seconds of the microphone."""

from dataclasses import dataclass

from voicehost.cards.card import Card
from voicehost.judge.verdict import Leniency, Verdict


@dataclass(frozen=True)
class Phrase:
    text: str
    meaning: str  # several phrases may share one


@dataclass(frozen=True)
class Window:
    """One question to the table. It holds every blurt that begins before the next window does."""

    id: int
    start: float = 0.0
    card: Card | None = None
    leniency: Leniency = Leniency.FAIR
    phrases: tuple[Phrase, ...] = ()  # count when said bare: "ready", a category, a name, "pass"
    wake: tuple[str, ...] = ()  # "hey host"
    commands: tuple[Phrase, ...] = ()  # count only after a wake phrase
    offered: tuple[str, ...] = ()  # texts of the phrases that someone has just been asked to pick from
    breath_s: float = 0.0  # how long a pause may be inside a sentence; on the clock nobody is waited for
    context: tuple[str, ...] = ()  # names and choices that a sentence may hold; never a secret


@dataclass(frozen=True)
class Heard:
    """One blurt or typed line. A later `Heard` may add a verdict for the same span."""

    window: int
    start: float
    end: float
    transcript: str  # made with no answer in the prompt, so it is safe to show
    verdicts: tuple[Verdict, ...] = ()
    meaning: str | None = None  # of the one phrase or command that was said
    addressed: bool = False  # it came with, or right after, a wake phrase
    wording: str = ""  # the transcript with what was spotted put in, answers too, so it is never shown
    doubts: tuple[str, ...] = ()  # what it may have meant, where no meaning is sure enough
    parts: tuple["Heard", ...] = ()  # where there were pauses in it; these may be several people's
    clarity: float = 1.0  # of a sentence, the recogniser's chance for its most doubtful word
    by_sound_alone: bool = False  # it sounded like a phrase, but its plain words have none of it


@dataclass(frozen=True)
class Appeal:
    """A request to listen again, carefully, for one answer between two moments."""

    card: Card
    slot: str
    start: float
    end: float
    leniency: Leniency = Leniency.FAIR


@dataclass(frozen=True)
class Relistened:
    slot: str
    found: bool
    closest: tuple[float, float] | None  # the span that sounded most like it, if anyone spoke
