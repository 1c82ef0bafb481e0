"""Votes as people call them: "the tractor", "Ana one, Ben one", "we all said three except Dev"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby

from voicehost.judge.lexicon import is_ordinary, zipf
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, SHORTENED, Mention, apart, masked, mentions_of, people_in
from voicehost.understanding.offer import LOST, Offer, Sense
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import NAME, THING, Words, bare, plain_words

# The encoder's likeness at which a word stands for an option, "bike" for Bicycle, and its lead on the next.
LIKE, LIKE_LEAD = 0.52, 0.08

TELLING = 5.5  # Zipf; a commoner word of an option does not stand for it

_NUMBERS = "one two three four five six".split()
_PLURALS = "ones twos threes fours fives sixes".split()
_ORDINALS = "first second third fourth fifth sixth".split()
_MISHEARD = {
    word: number
    for number, words in enumerate(("won juan", "to too tu", "free tree", "for fore", "", "sex sicks"), 1)
    for word in words.split()
}
_BEFORE_A_NUMBER = frozenset("number option said says picked chose has had is got i'm".split())
_BEFORE_A_NOUN = frozenset((*_ORDINALS, *"last that this which same the only tough hard good".split()))
_ME = frozenset("i i'm i've i'll i'd me mine mine's my myself".split())
_MUSING = frozenset("think guess reckon mean meant believe suppose".split())
_ALL = frozenset("all everyone everybody everyone's everybody's unanimous rest others across".split())
_SAME = frozenset("same too also ditto likewise well did so's".split())
_BUT = frozenset("except but apart".split())
EVERYONE, SAME = "\0all", "\0same"


def votes_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """As ("votes", voter, option, voter, option...) in seat order. `offer.choices` has the options' texts."""
    people = _voters_in(classifier, words, offer)
    options = _options_in(classifier, words, offer, people)
    sentence, mentions = masked(words, apart([*options, *people]))
    sense = replace(decided(classifier.chances(offer, sentence)), rival=())
    things = [mention for mention in mentions if mention.mask == THING]
    if set(sentence) <= {THING, NAME, "and"} and things:
        sense = Sense(("vote",))
    if sense.verb == "same":
        return replace(sense, meaning=("same", *(person.value for person in people[:1])))
    if sense.verb == "away":
        return replace(sense, meaning=("away", *(person.value for person in people[:1])))
    if sense.verb not in ("vote", "dither", "reject"):
        return sense
    if not things:
        return Sense()
    is_torn = sense.verb == "dither" or set(sentence) == {THING}
    if set(sentence) <= {THING, "and", "we've", "got", "it's"} and len(things) == len(offer.voters) > 2:
        votes = dict(zip(offer.voters, (thing.value for thing in things), strict=True))
    elif sense.verb == "reject" or (is_torn and len({each.value for each in things}) > 1):
        return Sense(LOST)
    else:
        votes = _paired(classifier, sentence, mentions, offer)
    seated = [(seat, votes[seat]) for seat in offer.people if seat in votes]
    return replace(sense, meaning=("votes", *chain(*seated)) if seated else LOST)


def option_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """While people choose, they may ask for one option again."""
    options = _options_in(classifier, words, offer, [])
    sense = decided(classifier.chances(offer, masked(words, options)[0]))
    if sense.verb == "reread":
        return replace(sense, meaning=("reread", options[-1].value) if options else ("repeat",), rival=())
    return sense


def _voters_in(classifier: Classifier, words: Words, offer: Offer) -> list[Mention]:
    """Right before a number, "then" is Ben, as long as others are named too."""
    sure = people_in(words, offer.people, classifier.known)
    before_numbers = [
        person
        for person in people_in(words, offer.people, classifier.known, FAR)
        if set(words[person.end : person.end + 1]) & {*_NUMBERS, *_MISHEARD}
        and words[person.start] not in (*_NUMBERS, *_BEFORE_A_NUMBER, *_ME, "and")
        and sure
        and all(person.value != other.value for other in sure)
        and all(person.start != other.end for other in sure)
    ]
    return apart([*sure, *before_numbers])


def _options_in(classifier: Classifier, words: Words, offer: Offer, people: list[Mention]) -> list[Mention]:
    carriers = classifier.carriers("picking", "voting", "same_vote", "wait", "repeat", "reread")
    framing = classifier.carriers("picking", "voting", "same_vote")
    texts = {number: plain_words(" ".join(ways)) for number, ways in offer.choices.items()}
    ways = {number: list(_ways_to_say(text, texts, framing)) for number, text in texts.items()}
    worded = [
        mention
        for mention in mentions_of(words, ways, carriers, loosest=FAR - 1)
        if words[mention.start] not in _NUMBERS or mention.end - mention.start > 1
    ]
    worded = [each for each in worded if each in apart([*people, *worded]) or each.distance < SHORTENED]
    found = apart([*worded, *_numbers_in(words, people, worded)])
    if not worded and classifier.encoder and any(texts.values()):
        found = apart([*found, *_alike(classifier, words, texts, carriers, [*found, *people])])
    # "The hot balloon" names its option once.
    for at in range(len(found) - 1, 0, -1):
        if (found[at - 1].end, found[at - 1].value) == (found[at].start, found[at].value) and found[
            at
        ] in worded:
            found[at - 1 : at + 1] = [replace(found[at - 1], end=found[at].end)]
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
        elif word in _NUMBERS:
            stands_for_a_noun = word == "one" and (
                back in _BEFORE_A_NOUN
                or (two_back == "the" and back != "number")
                or on in ("second", "sec", "minute", "moment", "more")
                or (any(each.end == at for each in worded) and "the" in words[:at])
            )
            counts_people = (on, two_on) == ("of", "us") or (back == "other" and word != "one")
            if not stands_for_a_noun and not counts_people:
                yield Mention(at, at + 1, str(_NUMBERS.index(word) + 1))
        elif word in _MISHEARD:
            led_up_to = at in ends or back in _BEFORE_A_NUMBER or len(words) == 1
            closes = on in ("", "and", "please", *_ME) or at + 1 in starts
            as_well = word == "too" and two_back == "and"
            if led_up_to and closes and not as_well:
                yield Mention(at, at + 1, str(_MISHEARD[word]))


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


def _parts(sentence: Words, mentions: list[Mention], speaker: str) -> list[Mention]:
    """Everyone and every option that the sentence names, pronouns too, in order."""
    found = list(mentions)
    for at, word in enumerate(sentence):
        on = sentence[at + 1 : at + 2]
        if word in _ME and not _MUSING.intersection(on) and speaker:
            found.append(Mention(at, at + 1, speaker, NAME))
        elif _means_everyone(sentence, at):
            found.append(Mention(at, at + 1, EVERYONE, NAME))
        elif word in _SAME and NAME in sentence[max(at - 3, 0) : at] and THING in sentence[:at]:
            has_its_own = THING in sentence[at - 1 : at + 3] and on != (NAME,)
            found += [] if has_its_own else [Mention(at, at + 1, SAME)]
    return sorted(found, key=lambda mention: mention.start)


def _means_everyone(sentence: Words, at: int) -> bool:
    """Not in "Ana, Ben and Dev all said two", nor in "he's all hot air"."""
    word, before, after = sentence[at], sentence[max(at - 3, 0) : at], sentence[at + 1 : at + 2]
    if word == "other":
        return bool(set(after) & {*_NUMBERS, "lot", "guys"})
    if word == "all" and ({*after} & {"the", "that", "those"} or {*before[-1:]} & {"he's", "she's", "is"}):
        return False
    return word in _ALL and before.count(NAME) < 2


def _paired(classifier: Classifier, sentence: Words, mentions: list[Mention], offer: Offer) -> dict[str, str]:
    speaker = offer.player or ""
    if _is_about_the_subject(sentence):
        mentions = [mention for mention in mentions if mention.mask == THING]
    groups = [
        list(group) for _, group in groupby(_parts(sentence, mentions, speaker), lambda each: each.mask)
    ]
    votes: dict[str, str] = {}
    waiting: list[Mention] = []
    last = ""
    for at, group in enumerate(groups):
        if group[0].mask == NAME:
            waiting = [person for person in group if person.start >= 0]
            continue
        named = [each for each in group if each.value != SAME]
        last = the_one_meant(classifier, sentence, named).value if named else last
        if _looks_ahead(sentence, groups, at):
            ahead = groups[at + 1]
            keeps_last = at + 2 < len(groups) and not _looks_ahead(sentence, groups, at + 2) and ahead[1:]
            waiting, groups[at + 1] = (
                [*waiting, *(ahead[:-1] if keeps_last else ahead)],
                [ahead[-1] if keeps_last else replace(ahead[-1], start=-1)],
            )
        _cast(votes, _after_any_but(sentence, waiting) or [speaker], last)
        waiting = []
    tail = sentence[groups[-2][-1].end :] if waiting and groups[1:] else ()
    if _SAME.intersection(tail):
        _cast(votes, [person.value for person in waiting], last)
    left_out = [person.value for person in waiting] if _BUT.intersection(tail) else []
    rest = votes.pop(EVERYONE, None)
    return {seat: rest for seat in offer.voters if rest and seat not in left_out} | votes


def _cast(votes: dict[str, str], voters: list[str], option: str) -> None:
    votes.update(dict.fromkeys(voters, option))


def _after_any_but(sentence: Words, people: list[Mention]) -> list[str]:
    """In "everyone but Dev said two", Dev did not."""
    kept = people[:1]
    for person in people[1:]:
        if _BUT.intersection(sentence[kept[-1].end : person.start]):
            break
        kept.append(person)
    return [person.value for person in kept]


def _looks_ahead(sentence: Words, groups: list[list[Mention]], at: int) -> bool:
    """Whether the option comes before its voters: "three for Ben"."""
    if at + 1 >= len(groups):
        return False
    between = sentence[groups[at][-1].end : groups[at + 1][0].start]
    if not between:
        return groups[at + 1][0].value == EVERYONE and at + 2 == len(groups)  # "twos all round"
    return between == ("all",) or (between[0] in ("for", "from") and set(between[1:]) <= {"both", "the"})


def _is_about_the_subject(sentence: Words) -> bool:
    """Whoever says "Sam is such a tractor" is casting their own vote."""
    if sentence.count(NAME) != 1 or THING not in sentence[sentence.index(NAME) :]:
        return False
    after = sentence[sentence.index(NAME) :]
    between = set(after[: after.index(THING)])
    return bool(between & {"is", "'s", "be"} and between & {"a", "an", "definitely", "totally"}) and (
        "got" not in between
    )
