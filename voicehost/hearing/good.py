"""The right answers in a blurt that are no Bullseye."""

from voicehost.cards.card import Card
from voicehost.hearing.window import Heard
from voicehost.judge.answers import good_answers, judge
from voicehost.judge.verdict import Good, Leniency


def good_in(heard: Heard, card: Card, leniency: Leniency) -> list[Good]:
    """Where the ear found a Bullseye that the transcript lacks, the transcript misheard that very word."""
    if heard.meaning:
        return []
    written = {verdict.slot for verdict in judge(heard.transcript, card, leniency)}
    if any(verdict.slot not in written for verdict in heard.verdicts):
        return []
    return good_answers(heard.transcript, card, leniency)
