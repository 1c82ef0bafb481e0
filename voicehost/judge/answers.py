"""Is this close enough? Lenient about form, strict about being another word."""

from functools import lru_cache

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word
from voicehost.judge.accepted import ON_THE_CARD, Accepted, Reason
from voicehost.judge.lexicon import zipf
from voicehost.judge.line import Line, beats_a_good_answer, bullseyes_of
from voicehost.judge.sounds import Phones, homophones, sounds_of
from voicehost.judge.spelling import words_of
from voicehost.judge.verdict import Good, Leniency, Verdict

MOST_CHARACTERS = 2000  # of one blurt or line; thirty seconds of speech is about 500
# The recogniser pays for each spoken form in time and in false hits, so it gets only the likely ones.
MOST_OTHER_FORMS = 2  # beyond those on the card
RAREST_SPOKEN_FORM = 3.0  # Zipf
RARER_THAN_WRITTEN = 1.0  # Zipf below the card's own word at which a form is too unlikely


def judge(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> list[Verdict]:
    """The slots that the text hits, in the order said. A word takes at most one slot, the best."""
    return Line(text[:MOST_CHARACTERS], card, leniency).verdicts()


def good_answers(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> list[Good]:
    """The right answers in the text that are no Bullseye, each once, in the order said."""
    return Line(text[:MOST_CHARACTERS], card, leniency, wants_good=True).good()


def slots_inside_other_names(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> set[str]:
    """The slots that the text names only as part of something else: Sea, in "sea lion"."""
    return Line(text[:MOST_CHARACTERS], card, leniency).swallowed()


def slot_of(text: str, card: Card, leniency: Leniency = Leniency.FAIR) -> str | None:
    """The slot that the whole text takes even when the card lists it among its other answers."""
    match = bullseyes_of(card, leniency).best(words_of(text), slips=False)
    return match.form.slot if match and beats_a_good_answer(match) else None


@lru_cache(maxsize=16)
def other_answers(card: Card, leniency: Leniency = Leniency.FAIR) -> tuple[str, ...]:
    """The card's other right answers as plain words, in its own order, less any that would take a slot."""
    texts = (" ".join(words_of(form)) for answer in card.also for form in forms(answer))
    return tuple(text for text in dict.fromkeys(texts) if text and not slot_of(text, card, leniency))


def spoken_forms(card: Card, leniency: Leniency = Leniency.FAIR) -> dict[str, tuple[str, ...]]:
    """For each slot, the few different-sounding things that a person might say, the card's own first."""
    found = {}
    for slot in SLOTS[: len(card.answers)]:
        own = [form for form in bullseyes_of(card, leniency).forms if form.slot == slot]
        written = [form.text.lower() for form in own if form.reason is Reason.WRITTEN]
        others = sorted(
            (form for form in own if _is_likely(form, written, card)), key=lambda form: -zipf(form.text)
        )
        texts: list[str] = []
        sounds: set[Phones] = set()
        for form in [form for form in own if form.reason in ON_THE_CARD] + others[:MOST_OTHER_FORMS]:
            if sounds.isdisjoint(sounds_of(form.words)) and _slots(form.text, card, leniency) == [slot]:
                texts.append(form.text[0].upper() + form.text[1:])
                sounds |= sounds_of(form.words)
        found[slot] = tuple(texts)
    return found


def _is_likely(form: Accepted, written: list[str], card: Card) -> bool:
    """Whether people say it often enough to listen for. Rarer forms still count from the transcript."""
    frequency = zipf(form.text)
    if (
        form.reason in (*ON_THE_CARD, Reason.SYNONYM, Reason.DERIVED)
        or len(form.words) > 1
        or frequency < RAREST_SPOKEN_FORM
        or form.text in written
    ):
        return False
    if card.category is Category.ADD_ON and key_word(card).lower() not in form.text:
        return False
    if form.reason is Reason.NICKNAME:
        # Pat(rick) has said which Pat it means.
        return len(written) == 1 or len(form.text) < max(map(len, written))
    if form.reason is Reason.INFLECTION:
        written = [word for word in written if word.endswith("ing") != form.text.endswith("ing")]
    if form.reason is not Reason.PLURAL and form.text.endswith(("ed", "s")):
        return False
    return any(frequency >= zipf(word) - RARER_THAN_WRITTEN for word in written)


def _slots(text: str, card: Card, leniency: Leniency) -> list[str]:
    return [verdict.slot for verdict in judge(text, card, leniency)]


def warm_up() -> None:
    """Load every word list now, so that the first blurt of a game is not the one that waits."""
    judge("7 zzyzx hipo", Card(("Charlie", "Hippo")))
    good_answers("sea lion", Card(("Sea", "Running")))
    homophones("sea")
