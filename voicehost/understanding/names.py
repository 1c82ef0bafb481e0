"""The names of people whom the host has not met."""

from collections.abc import Container

from voicehost.judge.lexicon import is_ordinary, zipf
from voicehost.judge.names import is_first_name
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, Mention, masked, runs
from voicehost.understanding.offer import Offer, Sense
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import NAME, Words, bare

LONGEST_NAME = 3  # words
LITTLE = 5.6  # Zipf; a commoner word is nobody's name, unless it is a first name too

TITLES = frozenset(
    "aunt auntie aunty uncle cousin mr mrs miss ms mister doctor dr big little baby young old".split()
)
KIN = frozenset(
    "mum mummy mama dad daddy papa grandma grandpa granny gran grandad granddad nana nan nanny gramps".split()
)
_ALSO_WORDS = ("will", "may")  # names that are also words of the sentences round them


def is_surely_a_name(word: str) -> bool:
    return word in KIN or (is_first_name(word) and not is_ordinary(word))


def newcomers_in(words: Words, carriers: Container[str], apart: bool = False) -> list[Mention]:
    """With `apart`, first names in a row are several people, as when they are read off round the table."""
    stems = tuple(word.removesuffix("'s") for word in words)
    is_open = [
        stem in KIN
        or stem in TITLES
        or (
            bare(word) not in carriers
            and stem not in carriers
            and (zipf(stem) < LITTLE or is_first_name(stem))
        )
        for word, stem in zip(words, stems, strict=True)
    ]
    found = []
    for run in runs(stems, is_open):
        start = run.start
        for at in range(run.start + 1, run.end + 1):
            if at == run.end or (apart and stems[at - 1] not in TITLES and len(stems[at]) > 1):
                found.append(Mention(start, at, " ".join(stems[start:at]).title(), NAME))
                start = at
    return [
        each for each in found if each.end - each.start <= LONGEST_NAME and each.value.lower() not in TITLES
    ]


def strangers_in(classifier: Classifier, words: Words) -> list[Mention]:
    return [
        Mention(at, at + 1, "", NAME, FAR)
        for at, word in enumerate(words)
        if is_surely_a_name(word.removesuffix("'s")) and bare(word) not in classifier.known
    ]


def newcomer_in(classifier: Classifier, words: Words) -> tuple[str, ...]:
    """The name of whoever is to join, if the sentence has one."""
    found = [
        each.value.lower().split() for each in newcomers_in(words, classifier.carriers("join", "present"))
    ]
    found = found or [[word] for word in words if word in _ALSO_WORDS]
    likely = [name for name in found if any(map(is_surely_a_name, name))]
    unheard_of = [name for name in found if name[-1] not in classifier.known]
    # A stray word beside a first name is no part of it.
    names = [[word for word in name if _may_be_in_a_name(word)] for name in likely] or unheard_of or found
    return tuple(" ".join(name).title() for name in names[:1])


def _may_be_in_a_name(word: str) -> bool:
    return word in TITLES or word in KIN or is_first_name(word) or not is_ordinary(word)


def names_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """As ("names", name...), where the host has asked who is playing."""
    carriers = classifier.carriers("naming")
    whole = newcomers_in(words, carriers)
    # Two words alone are one person, "Mary Jane"; in a list, each is their own.
    is_list = offer.situation != "ring" and (
        len(whole) > 1 or any(word == "and" for word in words) or not whole
    )
    found = newcomers_in(words, carriers, apart=True) if is_list else whole
    if offer.situation != "ring" and len(whole) == 1 and len(each := newcomers_in(words, carriers, True)) > 2:
        found = each
    likely = [
        mention
        for mention in found
        if all(
            is_surely_a_name(word) or bare(word) not in classifier.known
            for word in mention.value.lower().split()[-1:]
        )
    ]
    sense = decided(classifier.chances(offer, masked(words, likely)[0]))
    if sense.verb != "names":
        return sense
    sentence, mentions = masked(words, found)
    if len(mentions) > 1 and "no" in sentence:
        mentions = [the_one_meant(classifier, sentence, mentions)]
    return Sense(("names", *(mention.value for mention in mentions)), sense.chance) if mentions else Sense()
