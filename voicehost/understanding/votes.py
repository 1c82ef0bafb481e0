"""Votes as people call them: "the tractor", "Ana one, Ben one", "we all said three except Dev"."""

from dataclasses import replace
from itertools import chain, groupby

from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, Mention, apart, masked, people_in
from voicehost.understanding.offer import LOST, Offer, Sense
from voicehost.understanding.options import BEFORE_A_NUMBER, ME, MISHEARD, NUMBERS, options_in
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import NAME, THING, Words

_MUSING = frozenset("think guess reckon mean meant believe suppose".split())
_ALL = frozenset("all everyone everybody everyone's everybody's unanimous rest others across".split())
_SAME = frozenset("same too also ditto likewise well did so's so".split())
_SAYING = frozenset("said says picked chose".split())
_BUT = frozenset("except but apart".split())
EVERYONE, SAME = "\0all", "\0same"


def votes_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """As ("votes", voter, option, voter, option...) in seat order. `offer.choices` has the options' texts."""
    people = _voters_in(classifier, words, offer)
    options = options_in(classifier, words, offer, people)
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
        is_worded = any(words[each.start] not in NUMBERS for each in options)
        if is_worded and _is_about_the_subject(sentence):
            mentions = things
        votes = _paired(classifier, sentence, mentions, offer)
    seated = [(seat, votes[seat]) for seat in offer.people if seat in votes]
    return replace(sense, meaning=("votes", *chain(*seated)) if seated else LOST)


def option_in(classifier: Classifier, words: Words, offer: Offer) -> Sense:
    """While people choose, they may ask for one option again."""
    options = options_in(classifier, words, offer, [])
    sense = decided(classifier.chances(offer, masked(words, options)[0]))
    if sense.verb == "reread":
        return replace(sense, meaning=("reread", options[-1].value) if options else ("repeat",), rival=())
    return sense


def _voters_in(classifier: Classifier, words: Words, offer: Offer) -> list[Mention]:
    """Right before a number, "then" is Ben, as long as others are named too."""
    sure = people_in(words, offer.people, classifier.known)

    def next_word(person: Mention) -> set[str]:
        return set([word for word in words[person.end :] if word not in _SAYING][:1])

    before_numbers = [
        person
        for person in people_in(words, offer.people, classifier.known, FAR)
        if next_word(person) & {*NUMBERS, *MISHEARD}
        and words[person.start] not in (*NUMBERS, *BEFORE_A_NUMBER, *ME, "and")
        and (sure or (ME.intersection(words) and _SAYING.intersection(words[person.end :][:1])))
        and all(person.value != other.value for other in sure)
        and all(person.start != other.end for other in sure)
    ]
    return apart([*sure, *before_numbers])


def _parts(sentence: Words, mentions: list[Mention], speaker: str) -> list[Mention]:
    """Everyone and every option that the sentence names, pronouns too, in order."""
    found = list(mentions)
    for at, word in enumerate(sentence):
        on = sentence[at + 1 : at + 2]
        if word in ME and not _MUSING.intersection(on) and speaker:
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
        return bool(set(after) & {*NUMBERS, "lot", "guys"})
    if word == "all" and ({*after} & {"the", "that", "those"} or {*before[-1:]} & {"he's", "she's", "is"}):
        return False
    return word in _ALL and before.count(NAME) < 2


def _paired(classifier: Classifier, sentence: Words, mentions: list[Mention], offer: Offer) -> dict[str, str]:
    speaker = offer.player or ""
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
