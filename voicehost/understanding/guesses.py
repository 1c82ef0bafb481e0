"""A Bystander's one guess, which may be any word, and which table talk must not use up."""

from dataclasses import replace
from itertools import pairwise

from voicehost.cards.card import Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.answers import good_answers
from voicehost.judge.lexicon import is_only_a_noun, is_only_an_adverb, is_ordinary, zipf
from voicehost.judge.phrases import is_a_full_name, name_of_a_thing
from voicehost.understanding.answers import answers_in, is_fair, obeys, on_the_card, topics_in
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import SHORTENED, SPELT, Mention, apart, masked, mentions_of, people_in
from voicehost.understanding.offer import Offer, Sense
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import THING, Words, plain_words

LONGEST_GUESS = 2  # words that the card does not give; more may be a list with no commas
STRAY_SURE = 0.85  # the chance that a guess needs when it breaks the card's own rule
SET_PHRASE = 0.1  # a sentence with less chance of being a guess, as it stands, is a turn of speech
CRY = 4.0  # Zipf
SEVERAL = ("dither",)

_ROUND_A_GUESS = ("picking", "guessing", "rejecting", "dithering", "fill_before", "fill_after")
_INSTEAD_OF_ONE = ("pass", "no_idea", "no_guess", "wait", "repeat", "fill_reasons", "fill_musings")
_IN_A_LIST = frozenset((THING, "or", "and", "a", "an", "maybe"))
_TAKING_BACK = frozenset("no wait actually mean meant sorry rather scratch".split())
_ASKING_WHY_NOT = frozenset("why is if".split())
_WITH_A_RULE = (Category.LETTER, Category.RHYME)


def guess_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """A guess comes as ("guess", its words), and several at once as `SEVERAL`."""
    sense = _weighed(classifier, words, offer)
    if sense.meaning in ((), SEVERAL) and not offer.amid_talk and _is_a_good_answer(words, offer):
        return Sense(("guess", " ".join(words)))
    return sense


def _is_a_good_answer(words: Words, offer: Offer) -> bool:
    """The card knows that "age" answers "ice blank", however much it sounds like talk."""
    assert offer.card
    return any(plain_words(good.heard) == words for good in good_answers(" ".join(words), offer.card))


def _weighed(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    card = offer.card
    assert card
    written = on_the_card(words, offer)
    if len(written) == 1 and written[0].end - written[0].start == len(words):
        return Sense(("guess", written[0].value))
    people = people_in(words, offer.people, classifier.known, SHORTENED)
    others = apart(
        [*(each for each in people if not obeys(words[each.start], card)), *topics_in(words, card)]
    )
    others = [each for each in others if all(not one.start <= each.start < one.end for one in written)]
    carriers, instead = classifier.carriers(*_ROUND_A_GUESS), classifier.carriers(*_INSTEAD_OF_ONE)
    found = answers_in(words, offer, carriers | instead, others) or answers_in(words, offer, carriers, others)
    found = [each for mention in _joined(found, card) for each in _parted(mention, words, written, card)]
    if _is_a_list(words, found, card):
        return Sense(SEVERAL)

    found = [_narrowed(each, written, card) for each in found]

    def is_likely(mention: Mention) -> bool:
        return mention in written or (mention.value not in instead and is_fair(mention, card))

    def sense_with(mentions: list[Mention]) -> Sense:
        return decided(classifier.chances(offer, masked(words, apart([*mentions, *others]))[0]))

    likely = list(filter(is_likely, found))
    strays = [each for each in found if each not in likely and each.end - each.start <= LONGEST_GUESS + 1]
    if likely and _is_corrected_to(words, likely[-1], strays):
        likely.append(strays[-1])
    sense = sense_with(likely)
    if not sense.meaning and len(words) <= LONGEST_GUESS and _is_bare_try(words, offer):
        return Sense(("guess", " ".join(words)))
    if sense.verb == "reject" or (
        sense.verb == "guess" and not likely and sense_with(strays).verb == "reject"
    ):
        return Sense()
    if sense.verb not in ("guess", "dither"):
        return replace(sense, rival=())
    if not (written or offer.deliberate) and _is_mere_talk(classifier, words, offer, sense.chance):
        return Sense()
    if not (likely or strays):
        return Sense(("guess", " ".join(words))) if _is_bare_try(words, offer) and not words[2:] else Sense()
    if card.category in _WITH_A_RULE and not likely and sense.chance < STRAY_SURE and not offer.deliberate:
        return Sense()
    sentence, mentions = masked(words, apart([*(likely or strays), *others]))
    mentions = [mention for mention in mentions if mention.mask == THING]
    if not mentions:
        return Sense()
    if sense.verb == "dither" and len({mention.value for mention in mentions}) > 1:
        return Sense(SEVERAL, sense.chance)
    meant = the_one_meant(classifier, sentence, mentions)
    if sentence[: meant.start][-1:] == ("not",) and not _ASKING_WHY_NOT.intersection(sentence[: meant.start]):
        return Sense()
    return replace(sense, meaning=("guess", meant.value), rival=())


def team_guess_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """A team thinks aloud, so its guess is what it locks in. `offer.choices` has the ways to do that."""
    alone = replace(offer, situation="guess", deliberate=True, amid_talk=False)
    markers = mentions_of(words, offer.choices, (), loosest=SPELT)
    if markers:
        said = words[markers[-1].end :] or words[: markers[-1].start]  # "raven, final answer"
        sense = guess_in(classifier, said, alone) if said else Sense()
        return sense if sense.meaning else Sense(("lock_in",))
    if offer.deliberate:
        return guess_in(classifier, words, alone)
    sense = decided(classifier.chances(offer, words))
    speaks_for_all = any(word.startswith("we") or word == "pass" for word in words)
    return sense if sense.sure and (sense.verb != "pass" or speaks_for_all) else Sense()


def breaks_the_rule(guess: str, card: Card) -> bool:
    """Such a guess is as likely to be a word of table talk."""
    return card.category in _WITH_A_RULE and not any(obeys(word, card) for word in plain_words(guess))


def _is_corrected_to(words: Words, last: Mention, strays: list[Mention]) -> bool:
    """A change of mind counts even if it is for the worse: "peach, no, kiwi"."""
    if not strays or strays[-1].start < last.end or not is_only_a_noun(strays[-1].value.split()[-1]):
        return False
    between = words[last.end : strays[-1].start]
    is_refused = "not" in words[max(last.start - 2, 0) : last.start]
    return is_refused or (bool(_TAKING_BACK.intersection(between)) and "not" not in between)


def _is_mere_talk(classifier: Classifier, words: Words, offer: Offer, masked_chance: float) -> bool:
    """Neither "perfect!" nor "good point" is a fruit, though each looks like a guess with its P masked."""
    card, (first, *rest) = offer.card, words
    assert card
    if good_answers(" ".join(words), card) and (not rest or masked_chance >= STRAY_SURE):
        return False
    if rest:
        as_said = classifier.chances(offer, words)["guess"]
        return as_said < (0.5 if masked_chance < STRAY_SURE else SET_PHRASE)
    is_a_cry = first in classifier.carriers("yes", "right", "fill_before") and not is_only_a_noun(first)
    return card.category is Category.LETTER and (is_a_cry or is_only_an_adverb(first))


def _narrowed(mention: Mention, written: list[Mention], card: Card) -> Mention:
    """Without the words that only lean on the guess: "juicy plum", "technically pumpkin"."""
    if within := [each for each in written if mention.start <= each.start < mention.end]:
        return mention if within[1:] or name_of_a_thing(tuple(mention.value.split())) else within[0]
    said = tuple(word.removesuffix("'s") for word in mention.value.split())
    if len(said) != mention.end - mention.start or name_of_a_thing(said) or is_a_full_name(said):
        return mention
    kept = [at for at, word in enumerate(said) if obeys(word, card) or not _only_leans(word)]
    start, end = (kept[0], kept[-1] + 1) if kept else (0, len(said))
    if card.category in _WITH_A_RULE and not good_answers(mention.value, card):
        start = next((at for at, word in enumerate(said[:end]) if obeys(word, card)), start)
    return Mention(mention.start + start, mention.start + end, " ".join(said[start:end]))


def _only_leans(word: str) -> bool:
    """A common word that is no noun, verb or adjective is a cry or a way to call someone."""
    return word.endswith(("ly", "n't")) or (zipf(word) >= CRY and not is_ordinary(word))


def _is_bare_try(words: Words, offer: Offer) -> bool:
    """Everyday words are answers too, on a card that asks for rhymes or for part of a phrase."""
    card = offer.card
    assert card
    return offer.deliberate or (card.category is not Category.LETTER and obeys("".join(words), card))


def _joined(found: list[Mention], card: Card) -> list[Mention]:
    """Two words in a row are one guess, as "prickly pear" is, unless they are the same or both rhyme."""
    joined: list[Mention] = []
    for one in found:
        last = joined[-1] if joined else None
        if last and last.end == one.start and last.value != one.value and card.category is not Category.RHYME:
            joined[-1] = Mention(last.start, one.end, f"{last.value} {one.value}")
        else:
            joined.append(one)
    return [
        Mention(each.start, each.end, each.value.split()[0]) if len(set(each.value.split())) == 1 else each
        for each in joined
    ]


def _parted(mention: Mention, words: Words, written: list[Mention], card: Card) -> list[Mention]:
    """No comma is heard in "not peach, plum", but each of its words is an answer by itself."""
    said = tuple(mention.value.split())
    is_refused = words[mention.start - 1 : mention.start] == ("not",)
    if len(said) != mention.end - mention.start or not (is_refused or card.category in _WITH_A_RULE):
        return [mention]
    cuts = [
        at
        for at in range(1, len(said))
        if (is_refused or (obeys(said[at], card) and obeys(said[at - 1], card)))
        and not name_of_a_thing(said[at - 1 : at + 1])
        and not any(each.start < mention.start + at < each.end for each in written)
    ]
    return [
        Mention(mention.start + start, mention.start + end, " ".join(said[start:end]))
        for start, end in pairwise([0, *cuts, len(said)])
    ]


def _is_a_list(words: Words, found: list[Mention], card: Card) -> bool:
    """This must not depend on which are right, or asking for just one would tell."""
    if not _IN_A_LIST.issuperset(masked(words, found)[0]):
        return False
    tried = {word for mention in found for word in mention.value.split()} - set(plain_words(key_word(card)))
    is_run = len(tried) > (1 if card.category is Category.RHYME else LONGEST_GUESS)
    return is_run or len({mention.value for mention in found}) > 1
