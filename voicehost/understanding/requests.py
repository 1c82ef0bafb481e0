"""What is asked of the host by name, at any time."""

from collections.abc import Mapping
from dataclasses import replace

from voicehost.judge.lexicon import is_only_a_noun
from voicehost.understanding.answers import answers_in, obeys, on_the_card, topics_in
from voicehost.understanding.classifier import Classifier
from voicehost.understanding.mentions import FAR, SHORTENED, Mention, apart, masked, mentions_of, people_in
from voicehost.understanding.names import newcomer_in, strangers_in
from voicehost.understanding.offer import Meaning, Offer, Sense, Ways
from voicehost.understanding.weighing import decided, the_one_meant
from voicehost.understanding.words import THING, Words

ABOUT_A_PLAYER = (
    "easier",
    "harder",
    "more_time",
    "no_clock",
    "usual_time",
    "junior",
    "grown_up",
    "award",
    "leave",
    "forget",
)
NEEDS_A_PLAYER = ("junior", "grown_up", "award", "leave")
ABOUT_AN_ANSWER = ("claim", "allow", "disallow")

_WINNINGS = ("chip", "chips", "stack", "bullseye", "points", "credit")
_POINTS = frozenset("point points chip chips space spaces".split())
_DEDUCTING = frozenset("deduct dock minus subtract remove lose loses".split())
_ME = frozenset("i i'm i've me my".split())
_US = frozenset("we we're us our everyone everybody".split())
_TOPICS = {
    "blank": ("what the blank", "blank"),
    "add-on": ("add ons",),
    "letter": ("letter perfect",),
    "rhyme": ("rhyme time", "rhyme", "rhyming"),
}
_PACKS = {
    "children": ("children", "children's", "kid", "child"),
    "food": ("food", "cooking", "eating"),
    "animals": ("animal", "pet", "creature", "wildlife"),
    "sport": ("sport", "sporty", "sporting"),
    "films-music": ("film", "movie", "cinema", "music", "song"),
    "holidays": ("holiday", "vacation", "travel", "christmas"),
    "all": ("all", "every", "everything"),
}
_REGIONS = {
    "uk": ("british", "uk", "u k", "britain", "england", "english"),
    "us": ("american", "america", "the us", "u s", "usa", "states"),
    "any": ("anywhere", "any", "both"),
}
_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()
_AMOUNTS = {word: at for at, word in enumerate(_UNITS, 1)} | {
    word: 10 * at
    for at, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)
}


def request_in(classifier: Classifier, words: Words, offer: Offer, slots: Mapping[str, Ways]) -> Sense:
    """`slots` has, for each verb that takes one of a few arguments, the ways to say those."""
    named = {"pack": _PACKS, "region": _REGIONS, "play": slots.get("game", {})}
    people = people_in(words, offer.people, classifier.known)
    strangers = strangers_in(classifier, words)
    sense = decided(classifier.chances(offer, masked(words, apart([*people, *strangers]))[0]))
    if sense.verb not in ABOUT_AN_ANSWER and (written := on_the_card(words, offer) or _fair(words, offer)):
        hidden = apart([*written, *people, *topics_in(words, offer.card)])
        second = decided(classifier.chances(offer, masked(words, hidden)[0]))
        is_vague = sense.verb in ("", "unknown", "award") or second.chance > sense.chance
        sense = second if second.verb in ABOUT_AN_ANSWER and is_vague else sense
    if sense.verb == "unknown" and people and _POINTS & {*words} and _is_deduction(words):
        sense = replace(sense, meaning=("award",))  # the host asks before it takes any

    def filled(meaning: Meaning) -> Meaning:
        verb = meaning[0] if meaning else ""
        if verb in ABOUT_A_PLAYER:
            found = people
            if not found and verb in NEEDS_A_PLAYER:
                found = people_in(words, offer.people, classifier.known, FAR)
                found = [each for each in found if words[each.start] not in classifier.carriers(verb)]
            if not found and offer.player and _ME.intersection(words) and not _US.intersection(words):
                return (verb,) if verb == "forget" else (verb, offer.player)
            return (verb, *_meant(classifier, words, found))
        if verb in ABOUT_AN_ANSWER:
            return _about_an_answer(classifier, verb, words, offer, people)
        if verb == "join":
            return (verb, *newcomer_in(classifier, words))
        if verb == "play_for":
            return (verb, str(minutes)) if (minutes := minutes_in(words)) else ("unknown",)
        if verb == "explain":
            return explanation_in(words)
        if verb in named:
            picked = _meant(classifier, words, mentions_of(words, named[verb], (), loosest=SHORTENED))
            if verb == "region" and {"too", "no"}.intersection(words):  # "too American"
                picked = tuple({"uk": "us", "us": "uk"}.get(each, each) for each in picked)
            return (verb, *picked)
        return meaning

    meaning, rival = (_with_points(filled(each), words) for each in (sense.meaning, sense.rival))
    return replace(sense, meaning=meaning, rival=rival)


def _with_points(meaning: Meaning, words: Words) -> Meaning:
    """How many points a player is to get, where that is not one: "two bonus points", "a point off"."""
    if len(meaning) != 2 or meaning[0] != "award":
        return meaning
    counts = [
        _AMOUNTS[word]
        for at, word in enumerate(words)
        if word in _AMOUNTS and _POINTS & {*words[at : at + 3]}
    ]
    points = (counts[-1] if counts else 1) * (-1 if _is_deduction(words) else 1)
    return meaning if points == 1 else (*meaning, str(points))


def _is_deduction(words: Words) -> bool:
    taken = {"take", "knock"} & {*words} and {"off", "from", "away"} & {*words}
    return bool(taken or _DEDUCTING & {*words}) and "give" not in words


def _fair(words: Words, offer: Offer) -> list[Mention]:
    """The words that might have been answers to the last card."""
    return [
        Mention(at, at + 1, word)
        for at, word in enumerate(words)
        if offer.card and is_only_a_noun(word) and obeys(word, offer.card)
    ]


def explanation_in(words: Words) -> Meaning:
    return ("explain", *(each.value for each in mentions_of(words, _TOPICS, (), loosest=SHORTENED)[:1]))


def _meant(classifier: Classifier, words: Words, mentions: list[Mention]) -> Meaning:
    if not mentions:
        return ()
    sentence, moved = masked(words, [replace(mention, mask=THING) for mention in mentions])
    return (the_one_meant(classifier, sentence, moved).value,)


def _about_an_answer(
    classifier: Classifier, verb: str, words: Words, offer: Offer, people: list[Mention]
) -> Meaning:
    topics = topics_in(words, offer.card)
    found = answers_in(words, offer, classifier.carriers(*ABOUT_AN_ANSWER), [*people, *topics])
    found = [each for each in found if not people or each.value not in _WINNINGS]
    written = on_the_card(words, offer)
    unheard_of = [each for each in found if each.value.split()[-1] not in classifier.known]
    people = [person for person in people if all(person.start != each.start for each in written)]
    answer = _meant(classifier, words, written or unheard_of or found)
    if not answer:
        return ("award", people[0].value) if people and verb != "disallow" else (verb,)
    return (verb, *answer, *(person.value for person in people[:1]))


def minutes_in(words: Words) -> int:
    if "hour" in words:
        return 15 if "quarter" in words else 30 if "half" in words else 60
    amount = sum(_AMOUNTS.get(word, 0) for word in words)
    return amount * 60 if "hours" in words else amount
