"""What an engine's reading means in a listening window."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from voicehost.cards.card import Card
from voicehost.hearing.engine import COUNTS, Expected, Reading, Spot, Word
from voicehost.hearing.sentence import with_sentence
from voicehost.hearing.understand import understand, words_of
from voicehost.hearing.window import Heard, Window
from voicehost.judge.answers import judge, spoken_forms
from voicehost.judge.sounds import Phones, sounds_of
from voicehost.judge.verdict import Leniency, Verdict

BRIEF_S, MUMBLED = 1.5, 0.15  # in so short a blurt, a word with so little chance does not spoil a phrase
MUMBLED_BY_A_PICK = 0.5  # someone who was asked to pick seldom says more
HALF_HEARD, CLEAR_COMMAND = 0.05, 0.9
HOLDS = 0.75  # the chance from which a longer text wins over a likelier part of it
SAME_WORD_S = 0.25
CLEAR_LEAD = 2.5  # the factor by which a phrase must beat one of another meaning in the same place


def plain(text: str) -> str:
    return " ".join(words_of(text))


@lru_cache(maxsize=8)
def forms_of(card: Card, leniency: Leniency) -> dict[str, dict[str, Verdict]]:
    """For each slot, the texts to listen for and the verdict that each earns."""
    return {
        slot: {
            plain(form): verdict
            for form in forms
            for verdict in judge(form, card, leniency)
            if verdict.slot == slot
        }
        for slot, forms in spoken_forms(card, leniency).items()
    }


def _one_spelling_each(texts: list[str]) -> list[str]:
    """To the ear, "four", "for" and "4" are one text."""
    by_sound: dict[frozenset[Phones], str] = {}
    for text in texts:
        by_sound.setdefault(sounds_of(tuple(text.split())), text)
    return list(by_sound.values())


@lru_cache(maxsize=8)
def expected_in(window: Window, addressed: bool = False) -> Expected:
    slots = [tuple(forms) for forms in forms_of(window.card, window.leniency).values()] if window.card else []
    meanings: dict[str | None, list[str]] = {None: [plain(text) for text in window.wake]}
    for phrase in (*window.phrases, *window.commands):
        meanings.setdefault(phrase.meaning, []).append(plain(phrase.text))
    meanings = {meaning: _one_spelling_each(texts) for meaning, texts in meanings.items()}
    commands = {plain(each.text) for each in window.commands} - {plain(each.text) for each in window.phrases}
    listed = dict.fromkeys(text for texts in meanings.values() for text in texts if text)
    return Expected(
        answers=tuple(text for forms in slots for text in forms),
        phrases=tuple(listed),
        card=window.card,
        alike=(*map(tuple, meanings.values()), *slots),
        wake=tuple(meanings[None]),
        commands=() if addressed else tuple(sorted(commands.intersection(listed))),
        offered=tuple(text for text in map(plain, window.offered) if text in listed),
        sentences=addressed or bool(window.breath_s and (window.phrases or window.card)),
        context=window.context,
    )


def _overlap(a: Spot | Word, b: Spot | Word) -> bool:
    return min(a.end, b.end) - max(a.start, b.start) > min(a.end - a.start, b.end - b.start) / 2


def _winners(spots: Iterable[Spot]) -> list[Spot]:
    """One for each place: the likeliest, or a longer one that holds it."""
    counting = [spot for spot in spots if spot.chance >= COUNTS]
    whole = [
        spot
        for spot in counting
        if not any(
            other.holds(spot) and _overlap(other, spot) and other.chance >= min(spot.chance, HOLDS)
            for other in counting
        )
    ]
    winners: list[Spot] = []
    for spot in sorted(whole, key=lambda spot: -spot.chance):
        if not any(_overlap(spot, winner) for winner in winners):
            winners.append(spot)
    return sorted(winners, key=lambda spot: spot.start)


def _is_a_toss(winner: Spot, spots: list[Spot], meanings: dict[str, str]) -> bool:
    return any(
        meanings[other.text] != meanings[winner.text]
        and abs(other.start - winner.start) < SAME_WORD_S
        and not (winner.holds(other) or other.holds(winner))
        and other.chance * CLEAR_LEAD > winner.chance
        for other in spots
        if other.text in meanings and winner.text in meanings
    )


def _respoken(words: Iterable[Word], spots: list[Spot]) -> str:
    """The transcript with each spotted text in place of the words that it covers."""
    parts: list[Spot | Word] = [word for word in words if not any(_overlap(word, spot) for spot in spots)]
    return " ".join(part.text for part in sorted([*parts, *spots], key=lambda part: part.start))


def _leads_to(wake: Spot, orders: list[Spot]) -> bool:
    return wake.chance >= HALF_HEARD and any(abs(order.start - wake.end) < 0.3 for order in orders)


def _request(reading: Reading, window: Window, addressed: bool) -> Heard:
    wake = set(map(plain, window.wake))
    commands = {plain(phrase.text) for phrase in window.commands}
    orders = [spot for spot in reading.spots if spot.text in commands and spot.chance >= CLEAR_COMMAND]
    # A half-heard wake phrase is borne out by a clear command right after it.
    woken = _winners(
        replace(spot, chance=max(spot.chance, COUNTS)) if _leads_to(spot, orders) else spot
        for spot in reading.spots
        if spot.text in wake
    )
    phrases = (*window.commands, *window.phrases) if woken or addressed else window.phrases
    # Of two meanings for one text the first counts, as in `understand`.
    meanings = {plain(phrase.text): phrase.meaning for phrase in reversed(phrases)}
    spots = [
        spot
        for spot in reading.spots
        if spot.text in meanings and not any(_overlap(spot, call) for call in woken)
    ]
    winners = _winners(spots)
    brief = all(word.end <= BRIEF_S for word in reading.words)
    mumbled = MUMBLED_BY_A_PICK if window.offered else MUMBLED
    words = [word for word in reading.words if word.chance > mumbled or not brief]
    heard = understand(_respoken(words, woken + winners), replace(window, card=None), addressed=addressed)
    said = [winner for winner in winners if meanings[winner.text] == heard.meaning]
    if not said or any(_is_a_toss(winner, spots, meanings) for winner in said):
        heard = replace(heard, meaning=None, addressed=bool(woken))
    # Phrases are no secret, so they may mend the transcript. A command may name an answer, so may not.
    offered = set(map(plain, window.offered))
    mends = woken + [
        winner
        for winner in winners
        if winner.text in offered or (" " in winner.text and winner.text not in commands)
    ]
    meant = {meanings[winner.text] for winner in winners}
    own_words = {word for text in meanings if meanings[text] in meant for word in text.split()}
    by_sound_alone = bool(own_words) and own_words.isdisjoint(words_of(_respoken(reading.words, [])))
    return replace(heard, transcript=_respoken(reading.words, mends), by_sound_alone=by_sound_alone)


def _verdicts(reading: Reading, card: Card, leniency: Leniency) -> list[Verdict]:
    forms = {text: verdict for each in forms_of(card, leniency).values() for text, verdict in each.items()}
    winners = _winners(spot for spot in reading.spots if spot.text in forms)
    found = [forms[winner.text] for winner in winners]
    # Rarer forms are not listened for, but count when the transcript has them.
    rest = " ".join(word.text for word in reading.words if not any(_overlap(word, spot) for spot in winners))
    found += [
        verdict
        for verdict in judge(rest, card, leniency)
        if verdict.lenient and plain(verdict.heard) not in forms
    ]
    return list({verdict.slot: verdict for verdict in reversed(found)}.values())[::-1]


def interpret(reading: Reading, window: Window, start: float, end: float, addressed: bool) -> Heard:
    request = _request(reading, window, addressed)
    verdicts = (
        _verdicts(reading, window.card, window.leniency) if window.card and not request.addressed else []
    )
    if verdicts and window.card:
        forms = {text for each in forms_of(window.card, window.leniency).values() for text in each}
        answers = _winners(spot for spot in reading.spots if spot.text in forms)
        request = replace(request, wording=_respoken(reading.words, answers))
    heard = replace(request, start=start, end=end, verdicts=tuple(verdicts))
    if not reading.sentence:
        return heard
    return replace(with_sentence(heard, reading.sentence, window, addressed), clarity=reading.clarity)
