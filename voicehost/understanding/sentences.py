"""The way in to this package: a reply to a question, or a request."""

from dataclasses import replace

from voicehost.understanding.answers import clock_request_in, reply_to_read_back
from voicehost.understanding.choices import choice_in
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.guesses import guess_in, team_guess_in
from voicehost.understanding.mentions import apart, masked, people_in
from voicehost.understanding.names import names_in, newcomer_in, strangers_in
from voicehost.understanding.offer import LOST, Offer, Sense
from voicehost.understanding.requests import explanation_in
from voicehost.understanding.votes import option_in, votes_in
from voicehost.understanding.words import Words

# After one of these, people say what they really meant.
_SECOND_THOUGHTS = (
    ("no", "wait"),
    ("wait", "no"),
    ("actually",),
    ("i", "mean"),
    ("scratch", "that"),
    ("second", "thoughts"),
    ("second", "thought"),
    ("changed", "my", "mind"),
)
_READ_WHOLE = ("vote", "correction", "answers", "team_guess")
_IN_A_ROLL = {"me", "and", "just", "it's"}
_REPLACES = 0.85  # the chance from which what follows stands for the whole sentence


def reply_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    if not words:
        return Sense()
    whole = _read(classifier, words, offer)
    if whole.verb == "explain":
        return replace(whole, meaning=explanation_in(words))
    if (
        offer.situation not in _READ_WHOLE
        and (whole.meaning or len(words) <= 6)
        and (rest := _afterthought(words))
    ):
        last = _read(classifier, rest, offer)
        if last.meaning and last.chance >= _REPLACES:
            return last
    return whole


def _afterthought(words: Words) -> Words:
    ends = [
        at + len(cue)
        for cue in _SECOND_THOUGHTS
        for at in range(1, len(words))
        if words[at : at + len(cue)] == cue
    ]
    return words[max(ends) :] if ends else ()


def _read(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    match offer.situation:
        case "answers":
            return clock_request_in(classifier, words, offer)
        case "guess" if offer.card:
            return guess_in(classifier, words, offer)
        case "team_guess" if offer.card:
            return team_guess_in(classifier, words, offer)
        case "confirm" if offer.choices:
            return reply_to_read_back(classifier, words, offer)
        case "vote" | "correction":
            return votes_in(classifier, words, offer)
        case "pick":
            return option_in(classifier, words, offer)
        case "name" | "ring":
            return names_in(classifier, words, offer)
        case "same":
            return _amended(classifier, words, offer)
        case "teams" if words.count("and") == 1:
            sense = _roll_of_names(classifier, words, replace(offer, situation="count"))
            others = set(words) - {word for name in sense.meaning[1:] for word in name.lower().split()}
            if others <= _IN_A_ROLL and len(sense.meaning[1:]) + ("me" in others) > 2:
                return sense
        case "count":
            sense = choice_in(classifier, words, offer)
            return sense if sense.verb not in ("", "names") else _roll_of_names(classifier, words, offer)
    return choice_in(classifier, words, offer)


def _amended(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """The last table again, but for someone who has come or gone."""
    people = people_in(words, offer.people, classifier.known)
    sense = choice_in(classifier, masked(words, apart([*people, *strangers_in(classifier, words)]))[0], offer)
    if sense.verb not in ("join", "leave"):
        return replace(sense, rival=())
    names = (
        newcomer_in(classifier, words) if sense.verb == "join" else tuple(each.value for each in people[:1])
    )
    return replace(sense, meaning=(sense.verb, *names) if names else LOST, rival=())


def _roll_of_names(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """Asked how many they are, people often say who they are."""
    sense = names_in(classifier, words, offer)
    return sense if sense.verb == "names" and len(sense.meaning) > 2 else Sense()
