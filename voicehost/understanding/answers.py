"""Replies that hold an answer to a card, which may be any word at all."""

from collections.abc import Container
from dataclasses import replace

from voicehost.cards.card import Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.answers import judge
from voicehost.judge.lexicon import is_word, plurals, zipf
from voicehost.judge.sounds import do_rhyme
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import Mention, apart, masked, runs
from voicehost.understanding.offer import Offer, Sense
from voicehost.understanding.weighing import decided
from voicehost.understanding.words import TOPIC, Words, bare, plain_words

LITTLE = 5.75  # Zipf; a word this common is no answer unless the card has it
TOPICAL = 5.3  # Zipf; a commoner word of a question, such as "start", is not its subject
# A turn that has been ended cannot be had back, and a long sentence is as likely to be someone else's.
SHORT, SURELY_GIVEN_UP = 6, 0.9
SURELY_INTERRUPTED = 0.7  # a long pause costs the card

_ONLY_BY_NAME = ("pause", "quit", "skip")  # bare on the clock, these are tries at the card


def obeys(word: str, card: Card) -> bool:
    """Whether the word keeps the card's rule, as far as that can be told from its spelling and sound."""
    key = bare(key_word(card).lower())
    if not key or word == key:
        return False
    if card.category is Category.LETTER:
        return word.startswith(key)
    if card.category is Category.RHYME:
        return do_rhyme(word, key)
    return key in word or is_word(card.key.lower().replace(" ", "").replace("_", word))


def on_the_card(words: Words, offer: Offer) -> list[Mention]:
    verdicts = judge(" ".join(words), offer.card, offer.leniency) if offer.card and offer.card.answers else []
    return apart(
        Mention(at, at + len(heard), " ".join(heard))
        for heard in (plain_words(verdict.heard) for verdict in verdicts)
        for at in range(len(words))
        if words[at : at + len(heard)] == heard
    )


def answers_in(words: Words, offer: Offer, carriers: Container[str], taken: list[Mention]) -> list[Mention]:
    """The card's own answers, and each stretch of words that is no mere part of the sentence."""
    written = on_the_card(words, offer)
    closed = {at for mention in (*written, *taken) for at in range(mention.start, mention.end)}
    is_open = [
        at not in closed and bare(word) not in carriers and zipf(word) < LITTLE
        for at, word in enumerate(words)
    ]
    found = apart([*written, *runs(words, is_open)])
    return [replace(each, value=each.value.removesuffix("'s")) for each in found]


def is_fair(mention: Mention, card: Card) -> bool:
    first, *rest = mention.value.split()
    return len(rest) < 2 and "'" not in first and (obeys(first, card) or obeys(first + "".join(rest), card))


def topics_in(words: Words, card: Card | None) -> list[Mention]:
    """The card's own subject is no answer to it: "I'm out of fruits"."""
    if not card or card.category in (Category.BLANK, Category.ADD_ON, Category.RHYME):
        return []
    asked = [word for word in plain_words(card.question) if len(word) > 2 and zipf(word) < TOPICAL]
    topics = {form for word in asked for form in (word, *plurals(word))}
    return [
        Mention(at, at + 1, word, TOPIC)
        for at, word in enumerate(words)
        if word in topics and not obeys(word, card) and not (at and obeys(words[at - 1], card))
    ]


def clock_request_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """On the clock nearly everything is a try at the card, and nobody can be asked what they meant."""
    card = offer.card
    if len(words) == 1 and words[0] in _ONLY_BY_NAME:
        return Sense()
    if card and len(words) <= 2 and card.category is not Category.LETTER:
        key = plain_words(key_word(card))
        if any(word in key or (obeys(word, card) and zipf(word) < LITTLE) for word in words):
            return Sense()
    for answer in on_the_card(words, offer):  # it has been scored already
        end = answer.end + (words[answer.end : answer.end + 1] == ("and",))
        words = (*words[: answer.start], *[""] * (end - answer.start), *words[end:])
    if not (words := tuple(filter(None, words))):
        return Sense()
    sense = decided(classifier.chances(offer, masked(words, topics_in(words, card))[0]))
    may_be_talk = sense.verb == "give_up" and len(words) > SHORT and sense.chance < SURELY_GIVEN_UP
    may_be_talk |= sense.verb == "wait" and sense.chance < SURELY_INTERRUPTED
    return sense if sense.sure and not may_be_talk else Sense()


def reply_to_read_back(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """`offer.choices` has what was read back. "No, pear" comes as ("no", "pear")."""
    echoes = [
        Mention(at, at + len(way), "")
        for ways in offer.choices.values()
        for way in map(plain_words, ways)
        for at in range(len(words))
        if way and words[at : at + len(way)] == way
    ]
    sense = decided(classifier.chances(offer, masked(words, apart(echoes))[0]))
    carriers = classifier.carriers("no", "wrong", "yes", "right", "picking")
    others = [each for each in answers_in(words, offer, carriers, echoes) if each.value not in offer.choices]
    fair = [each for each in others if offer.card and is_fair(each, offer.card)] or on_the_card(words, offer)
    fair = [each for each in fair if each in others]
    if others and (sense.verb == "no" or (fair and len(words) <= 2 and not echoes and sense.verb != "yes")):
        return Sense(("no", (fair or others)[-1].value), sense.chance)
    return sense
