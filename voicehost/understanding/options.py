"""Finds a question's options in a sentence, by number, by their words, or by what they are like."""

from collections.abc import Iterator
from dataclasses import replace

from voicehost.judge.lexicon import is_ordinary, lemmas_of, plurals, zipf
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, SHORTENED, Mention, apart, mentions_of
from voicehost.understanding.offer import Offer
from voicehost.understanding.words import Words, bare, plain_words

# The encoder's likeness at which a word stands for an option, "bike" for Bicycle, and its lead on the next.
LIKE, LIKE_LEAD = 0.52, 0.08

TELLING = 5.5  # Zipf; a commoner word of an option does not stand for it

NUMBERS = "one two three four five six".split()
_PLURALS = "ones twos threes fours fives sixes".split()
_ORDINALS = "first second third fourth fifth sixth".split()
MISHEARD = {
    word: number
    for number, words in enumerate(("won juan", "to too tu", "free tree", "for fore", "", "sex sicks"), 1)
    for word in words.split()
}
BEFORE_A_NUMBER = frozenset("number option said says picked chose has had is it's got i'm".split())
_BEFORE_A_NOUN = frozenset(
    (*_ORDINALS, *"last that this which same the only another tough hard good".split())
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_LARGER = ("hundred", "thousand", "million", "percent")
_AFTER_A_VOTE = frozenset(
    (*NUMBERS, *"thanks cheers guys folks sounds looks fits suits wins hands votes".split())
)
ME = frozenset("i i'm i've i'll i'd me mine mine's my myself".split())


def options_in(classifier: Classifier, words: Words, offer: Offer, people: list[Mention]) -> list[Mention]:
    carriers = classifier.carriers("picking", "voting", "same_vote", "wait", "repeat", "reread")
    framing = classifier.carriers("picking", "voting", "same_vote")
    texts = {number: plain_words(" ".join(ways)) for number, ways in offer.choices.items()}
    ways = {number: list(_ways_to_say(text, texts, framing)) for number, text in texts.items()}
    worded = [
        mention
        for mention in mentions_of(words, ways, carriers, loosest=FAR - 1)
        if words[mention.start] not in NUMBERS or mention.end - mention.start > 1
    ]
    worded = [each for each in worded if each in apart([*people, *worded]) or each.distance < SHORTENED]
    found = apart([*worded, *_numbers_in(words, people, worded)])
    if not worded and classifier.encoder and any(texts.values()):
        found = apart([*found, *_alike(classifier, words, texts, carriers, [*found, *people])])
    # "The hot balloon" names its option once.
    for at in range(len(found) - 1, 0, -1):
        first, second = found[at - 1], found[at]
        if (first.end, first.value) == (second.start, second.value) and second in worded:
            found[at - 1 : at + 1] = [replace(first, end=second.end)]
    return found


def _ways_to_say(text: Words, texts: dict[str, Words], carriers: set[str]) -> Iterator[str]:
    yield " ".join(text[1:] if text[1:] and text[0] in ("a", "an", "the") else text)
    for word in text:
        is_own = sum(word in other for other in texts.values()) == 1
        if (
            is_own
            and len(word) > 2
            and bare(word) not in carriers
            and (is_ordinary(word) or zipf(word) < TELLING)
        ):
            yield word


def _numbers_in(words: Words, people: list[Mention], worded: list[Mention]) -> Iterator[Mention]:
    starts, ends = {each.start for each in people}, {each.end for each in people}
    padded = ("", "", *words, "", "")
    for at, word in enumerate(words):
        two_back, back, _, on, two_on = padded[at : at + 5]
        if (word in _ORDINALS and back not in ("a", "one", "on")) or (
            word == "last" and on in ("one", "option")
        ):
            yield Mention(at, at + 1, str(_ORDINALS.index(word) + 1 if word in _ORDINALS else 6))
        elif word in _PLURALS and back not in ("the", "those", "other", "which", *_ORDINALS):
            yield Mention(at, at + 1, str(_PLURALS.index(word) + 1))
        elif word in NUMBERS:
            stands_for_a_noun = word == "one" and (
                back in _BEFORE_A_NOUN
                or (two_back == "the" and back != "number")
                or on in ("second", "sec", "minute", "moment", "more")
                or (any(each.end == at for each in worded) and "the" in words[:at])
            )
            counts_people = (on == "of" and two_on in ("us", "you", "them", "those", "these")) or (
                back == "other" and word != "one"
            )
            counts_things = word != "one" and back != "number" and _counts(words, at, [*people, *worded])
            is_larger = on in _LARGER or back in _LARGER or back in _TENS
            if not (stands_for_a_noun or counts_people or counts_things or is_larger):
                yield Mention(at, at + 1, str(NUMBERS.index(word) + 1))
        elif word in MISHEARD:
            led_up_to = at in ends or back in BEFORE_A_NUMBER or len(words) == 1
            led_up_to |= (two_back, back) == ("and", "me") and word != "too"
            closes = on in ("", "and", "please", *ME) or at + 1 in starts
            as_well = word == "too" and two_back == "and" and bool(worded or {*words[:at]} & {*NUMBERS})
            if led_up_to and closes and not as_well:
                yield Mention(at, at + 1, str(MISHEARD[word]))


def _counts(words: Words, at: int, named: list[Mention]) -> bool:
    """A number before a plural counts something: "three biscuits", "two spare chairs"."""
    for place, word in enumerate(words[at + 1 : at + 3], at + 1):
        if any(each.start <= place < each.end for each in named) or word in _AFTER_A_VOTE:
            return False
        if any(word in plurals(lemma) for lemma in lemmas_of(word) - {word}):
            return True
        if zipf(word) >= TELLING:
            return False
    return False


def _alike(
    classifier: Classifier, words: Words, texts: dict[str, Words], carriers: set[str], taken: list[Mention]
) -> Iterator[Mention]:
    encoder = classifier.encoder
    assert encoder
    closed = {at for mention in taken for at in range(mention.start, mention.end)}
    free = [at for at, word in enumerate(words) if at not in closed and bare(word) not in carriers]
    if not 0 < len(free) <= 3:
        return
    gists = {number: encoder.gist(text) for number, text in texts.items()}
    for at in free:
        gist = encoder.gist((words[at],))
        (best, number), (second, _), *_ = sorted(
            ((gist @ each, key) for key, each in gists.items()), reverse=True
        )
        if best >= LIKE and best - second >= LIKE_LEAD:
            yield Mention(at, at + 1, number, distance=FAR)
