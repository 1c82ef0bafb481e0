"""A reply where the host has offered a few things by name: games, lengths, categories, people."""

from dataclasses import replace

from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, SHORTENED, Mention, apart, masked, mentions_of, people_in
from voicehost.understanding.offer import LOST, Meaning, Offer, Sense
from voicehost.understanding.situations import situations
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import THING, Words, bare

PLAIN = 0.9  # the chance from which the words as they stand overrule what they happen to mention
ABOUT_MENTIONS = ("pick", "reject", "dither")
_JOINING = (("for",), ("to",))
_COUNTED = (("of",), ("players",), ("teams",), ("people",), ("please",))
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}


def choice_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """`offer.choices` is keyed by whole meanings, with a tab before each argument."""
    people = people_in(words, offer.people, classifier.known)
    plain = decided(classifier.chances(offer, masked(words, people)[0]))
    # Where the examples know the choices themselves, they also know how those are misheard.
    described = any(key.replace("\t", " ") in situations()[offer.situation].values() for key in offer.choices)
    named = mentions_of(words, offer.choices, classifier.known, loosest=SHORTENED if described else FAR - 1)
    named = [each for each in named if not _is_a_joining_word(words, each)]
    if not named and not described and not plain.meaning and len(words) <= 4:
        named = mentions_of(words, offer.choices, classifier.known, loosest=FAR)
        if words[2:] and classifier.known.issuperset(map(bare, words)):
            named = []  # "don't you dare" is plain talk, and no Dev
    if not named:
        return _placed(plain, offer)
    sentence, mentions = masked(words, apart([*named, *people]))
    mentions = [mention for mention in mentions if mention.mask == THING]
    sense = decided(classifier.chances(offer, sentence))
    if "\t".join(plain.meaning) in offer.choices and plain.chance >= PLAIN:
        is_named = any(mention.value == "\t".join(plain.meaning) for mention in mentions)
        if not is_named or sense.verb not in ABOUT_MENTIONS:
            return plain  # "we haven't got long"
    if sense.verb in ABOUT_MENTIONS and mentions:
        picked = _picked(classifier, sense.verb, sentence, mentions, offer)
        if picked == LOST and "\t".join(plain.meaning) in set(offer.choices) - {
            each.value for each in mentions
        }:
            return plain  # "not long"
        return replace(sense, meaning=picked, rival=())
    return _placed(plain if "\t".join(sense.meaning) in offer.choices else sense, offer)


def _is_a_joining_word(words: Words, mention: Mention) -> bool:
    """The "for" of "every man for himself" is no four; that of "for of us" is."""
    after = words[mention.end : mention.end + 1]
    return words[mention.start : mention.end] in _JOINING and after not in ((), *_COUNTED)


def _picked(
    classifier: Classifier, verb: str, words: Words, mentions: list[Mention], offer: Offer
) -> Meaning:
    named = {mention.value for mention in mentions}
    if verb == "reject":
        left = [choice for choice in offer.choices if choice not in named]
        return tuple(left[0].split("\t")) if len(left) == 1 else LOST
    if verb == "dither" and len(named) > 1:
        return LOST
    return tuple(the_one_meant(classifier, words, mentions).value.split("\t"))


def _placed(sense: Sense, offer: Offer) -> Sense:
    """With "the second one" made into that choice."""

    def filled(meaning: Meaning) -> Meaning:
        if meaning[:1] == ("place",):
            at = _PLACES[meaning[1]]
            return tuple(list(offer.choices)[at].split("\t")) if at < len(offer.choices) else LOST
        return () if meaning and meaning[0] in ABOUT_MENTIONS else meaning

    return replace(sense, meaning=filled(sense.meaning), rival=filled(sense.rival))
