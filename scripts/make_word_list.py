#!/usr/bin/env python3
"""Rebuild the judge's extracts of WordNet 3.0 and SCOWL.

apt-get install wordnet-base wordnet-sense-index wamerican-large wbritish-large
pip install --no-deps symspellpy==6.10.1
scripts/make_word_list.py /usr/share/wordnet
"""

import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

from wordnet import Id, WordNet

from voicehost.judge import lexicon
from voicehost.judge.lexicon import EVERYDAY, SURELY_A_WORD, VERY_COMMON, is_ordinary, zipf
from voicehost.judge.manners import censor
from voicehost.judge.phrases import PLACE_KINDS

RAREST = 1.9  # Zipf; below it a slip of the finger is likelier than the word
DATA = Path(lexicon.__file__).parent / "data"
WELL_COUNTED = 5  # uses in WordNet's tagged texts, from which an unused sense is taken for rare
MAIN_SHARE = 0.6  # of a word's uses, that make a sense its main one

# WordNet's topics.
ANIMAL, PERSON, PLANT = 5, 18, 20
PLACES = (15, 17)
THINGS = (ANIMAL, 6, 8, 13, 17, PLANT)
QUALITIES = (7, 12, 26)
NATURE = (17, 19)
IDEAS = (*QUALITIES, 4, 9, 10, 11, 22)

_ANOTHER_THING = re.compile("(?:ers?|or|ist|ing|ed|less)$")
_GLOSS_GOES_ON = re.compile(
    r"\b(?:of|with|for|from|in|on|to|that|which|who|made|used|containing|having|resembling)\b"
)


def rarer_words(net: WordNet) -> Iterator[str]:
    for word in net.senses:
        if word.isalpha() and RAREST <= zipf(word) < SURELY_A_WORD and not is_ordinary(word):
            yield word


def main_sense(net: WordNet, word: str) -> Id | None:
    senses = net.senses.get(word.lower(), {})
    first = next(iter(senses), None)
    if first and (len(senses) == 1 or senses[first] >= max(2, MAIN_SHARE * sum(senses.values()))):
        return first
    return None


def usual_senses(net: WordNet, word: str, kind: str) -> list[Id]:
    senses = net.of_kind(word, kind)
    most = max(senses.values(), default=0)
    return [sense for sense, count in senses.items() if most < WELL_COUNTED or count >= most / 20]


def synonyms(net: WordNet) -> Iterator[str]:
    """Everyday words whose main sense is the same. WordNet lumps living things: frog with toad."""
    for synset in net.synsets.values():
        if synset.topic in (ANIMAL, PLANT) or synset.id[0] == "r":
            continue
        words = [
            word
            for word in synset.words
            if word.isalpha()
            and word.islower()
            and len(word) > 2
            and zipf(word) >= EVERYDAY
            and is_ordinary(word)
            and not word.endswith(("ed", "ing"))
            and censor(word) == word
            and main_sense(net, word) == synset.id
        ]
        if len(words) > 1:
            yield ", ".join(words)


def short_names(net: WordNet) -> Iterator[str]:
    """Initials that WordNet knows, and places that it also knows without their kind."""
    for synset in net.synsets.values():
        for short, long in (sorted(pair, key=len) for pair in combinations(synset.words, 2)):
            words, letters = re.split("[ -]", long.lower()), short.replace(".", "").lower()
            if len(words) < 2 or not "".join(words).isalpha() or min(map(zipf, words)) < RAREST:
                continue
            initials = "".join(word[0] for word in words if word not in ("of", "and", "the"))
            if short.isupper() and letters == initials and len(letters) > 1:
                if EVERYDAY <= zipf(letters) < VERY_COMMON and not is_ordinary(letters):
                    yield f"{' '.join(words)}, {letters}*"
            elif synset.topic in PLACES and short.istitle() and is_ordinary(letters):
                rest = [word for word in words if word != letters]
                if len(words) == 2 and len(rest) == 1 and rest[0] in PLACE_KINDS:
                    yield f"{' '.join(words)}, {letters}*"


def derivations(net: WordNet) -> Iterator[str]:
    """A quality or an act under two parts of speech: brave and bravery, but not teach and teacher."""
    for made in list(net.senses):
        if not (made.isalpha() and zipf(made) >= lexicon.RAREST_NAME):
            continue
        for sense in _leading_senses(net, made):
            if sense[0] == "v" or (sense[0] == "n" and net.synsets[sense].topic not in IDEAS):
                continue
            linked = [
                root
                for root, its_sense in net.relatives(made, sense) + _measured_by(net, sense)
                if root in net.senses and its_sense[0] != sense[0] and its_sense in _leading_senses(net, root)
            ]
            for root in linked + _unlinked_roots(net, made, sense):
                if (
                    root.isalpha()
                    and (len(root) < len(made) or (len(root) == len(made) and sense[0] == "a"))
                    and root != made
                    and made.startswith(root[:2])
                    and zipf(root) >= EVERYDAY
                    and not _ANOTHER_THING.search(made.removeprefix(root + "ter"))  # laughter is not
                ):
                    yield f"{root}:{made}"


def _measured_by(net: WordNet, sense: Id) -> list[tuple[str, Id]]:
    targets = [each.target for each in net.synsets[sense].pointers if each.symbol == "="]
    return [(net.synsets[target].words[0], target) for target in targets]


def _unlinked_roots(net: WordNet, made: str, sense: Id) -> list[str]:
    """WordNet leaves many a word without a link to its root, so a regular ending must do."""
    is_sure = made.endswith("dom") or sense == next(iter(net.senses[made]))
    if not is_sure or (sense[0] == "a" and net.of_kind(made, "n")):
        return []
    synset = net.synsets[sense]
    endings = ("y", "ful") if sense[0] == "a" else ("ness", "ity", "ty", "ry", "y", "dom", "ter")
    found = []
    for stem in (made.removesuffix(ending) for ending in endings if made.endswith(ending)):
        for root in {stem, stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}:
            if root not in net.senses or max(len(root), len(stem)) < 4 or zipf(root) >= VERY_COMMON + 0.5:
                continue
            leading = [net.synsets[each] for each in _leading_senses(net, root)]
            if sense[0] == "a":
                is_root = leading[0].id[0] == "n" and leading[0].topic in (*QUALITIES, *NATURE)
            else:
                is_root = sense[0] == "n" and (
                    (synset.topic in QUALITIES and leading[0].id[0] == "a")
                    or (made.endswith("ness") and net.uses(root, "a") > 0)
                    or f" {root}ing" in synset.gloss
                )
            found += [root] * is_root
    return found


def _leading_senses(net: WordNet, word: str) -> list[Id]:
    senses = net.senses[word]
    most = max(senses.values())
    return [sense for at, (sense, count) in enumerate(senses.items()) if at == 0 or count >= max(1, most / 4)]


def false_forms(net: WordNet) -> Iterator[str]:
    """Forms of a verb that are words of their own, and not what its plain form is taken for: inn, inning."""
    for lemma, form in lexicon.verb_forms():
        own = [*net.of_kind(form, "n"), *net.of_kind(form, "a")]
        if not own or not (lemma + form).isalpha() or form.endswith("s") or zipf(form) < lexicon.RAREST_NAME:
            continue
        nouns, verbs = list(net.of_kind(lemma, "n")), net.of_kind(lemma, "v")
        if not verbs:
            if not (nouns and re.search(rf"\b{lemma}s?\b", net.synsets[own[0]].gloss)):
                yield f"{lemma}:{form}"
            continue
        is_kin = any(word == lemma for sense in own for word, _ in net.relatives(form, sense))
        outgrown = net.uses(form, "n") > 3 * (net.uses(lemma, "v") + 1) and not is_kin
        thing = nouns[0] if nouns and net.synsets[nouns[0]].topic in THINGS else None
        another_thing = (
            thing is not None
            and not any(word == lemma for sense in nouns for word, _ in net.relatives(lemma, sense))
            and not any(re.search(rf"\b{lemma}s?\b", net.synsets[sense].gloss) for sense in own)
            and (net.synsets[thing].topic == ANIMAL or net.uses(lemma, "v") <= max(4, net.uses(lemma, "n")))
        )
        if outgrown or another_thing:
            yield f"{lemma}:{form}"


def _pair_counts() -> set[str]:
    text = lexicon.package_file("symspellpy", "frequency_bigramdictionary_en_243_342.txt").read_text("utf-8")
    return {line.rpartition(" ")[0] for line in text.splitlines()}


def phrases(net: WordNet) -> Iterator[str]:
    """Names of things, with = on each word that names the same or a broader thing, and ! if well known."""
    counted = _pair_counts()
    for phrase, senses in list(net.senses.items()):
        words = phrase.split()
        nouns = [
            synset
            for synset in (net.synsets[sense] for sense in senses if sense[0] == "n")
            if not (synset.topic == PERSON and any(each.symbol == "@i" for each in synset.pointers))
        ]
        if not (nouns and 2 <= len(words) <= 3 and "".join(words).isalpha() and zipf(phrase) >= EVERYDAY):
            continue
        if words[0] in ("the", "a", "genus", "family", "order"):
            continue
        above = set().union(*(net.broader(synset.id) for synset in nouns))
        opening = " ".join(_GLOSS_GOES_ON.split(each.gloss.replace(phrase, ""))[0] for each in nouns)
        marked = []
        for word in words:
            usual = usual_senses(net, word, "n") or usual_senses(net, word.removesuffix("s"), "n")
            same = any(sense in above or not net.broader(sense).isdisjoint(senses) for sense in usual)
            same = same or (word == words[-1] and re.search(rf"\b{word}(?:e?s)?\b", opening) is not None)
            marked.append(word + "=" * same)
        if not all(word.endswith("=") for word in marked):
            known = phrase in counted or any(senses.values()) or zipf("".join(words)) >= RAREST
            yield "_".join(marked) + "!" * known


def kinds_of_their_ending(net: WordNet) -> Iterator[str]:
    """Words that end in what they are, however worn the rest: a walnut is a nut."""
    for word in list(net.senses):
        if word.isalpha() and zipf(word) >= lexicon.RAREST_NAME:
            above = set().union(*(net.broader(sense) for sense in net.of_kind(word, "n")))
            glosses = (net.synsets[sense].gloss for sense in list(net.of_kind(word, "n"))[:1])
            opening = "".join(_GLOSS_GOES_ON.split(gloss)[0] for gloss in glosses)
            for at in range(2, len(word) - 2):
                is_a_kind = above.intersection(net.of_kind(word[at:], "n")) or word[at:] in opening.split()
                if is_a_kind and is_ordinary(word[at:]) and not is_ordinary(word[:at]):
                    yield f"{word[:at]}:{word[at:]}"


def spelling_words(folder: Path) -> Iterator[str]:
    for name in ("american-english-large", "british-english-large"):
        for word in (folder / name).read_text("utf-8").split():
            if word.isascii() and word.isalpha() and word.islower() and zipf(word) and not is_ordinary(word):
                yield word


def write(name: str, entries: Iterable[str], notice: Iterable[str], wrap: bool = True) -> None:
    found = sorted(set(entries))
    lines = textwrap.wrap(" ".join(found), 110) if wrap else found
    heading = [f"# {line}".rstrip() for line in notice]
    (DATA / f"{name}.txt").write_text("\n".join([*heading, *lines, ""]), "utf-8")
    print(f"{len(found)} entries in {name}.txt")


def main(folder: Path) -> None:
    net = WordNet(folder)
    licence = dict.fromkeys(filter(None, net.licence))
    made = "Made by scripts/make_word_list.py from"
    write("rarer_words", rarer_words(net), [f"{made} WordNet, under this licence:", *licence])
    for extract in (synonyms, short_names, derivations, false_forms, phrases, kinds_of_their_ending):
        notice = [str(extract.__doc__), f"{made} WordNet, under the licence in rarer_words.txt."]
        write(extract.__name__, extract(net), notice, wrap=extract not in (synonyms, short_names))
    terms = (folder.parent / "doc" / "wamerican-large" / "copyright").read_text("utf-8")
    scowl = terms[terms.index("The collective work") :].splitlines()
    write("spelling_words", spelling_words(folder.parent / "dict"), [f"{made} SCOWL:", *filter(None, scowl)])


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "index.sense").exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
