"""Reads grammars/examples/, and writes each line out in several of the ways that it stands for."""

import hashlib
import random
import re
from dataclasses import dataclass

from voicehost.judge.lexicon import zipf
from voicehost.resources import GRAMMARS
from voicehost.understanding.words import NAME, THING, TOPIC, tokens

MOST_WAYS = 10  # of one line with (alternatives|like these)
NUMBERS = "one two three four five six".split()
# What a question offers by name is masked wherever it comes up, so these pools must know it masked too.
MENTIONING = ("chat", "explain", "compare", "host_picks", "wait", "repeat")
OFFERED = {*NUMBERS, *"first second short long medium normal bonkers imaginiff letter blank rhyme".split()}
UNMASKED = ("claim", "allow", "disallow")  # the answer is often not on the card
WORDED = ("picking", "guessing")  # with any word in the slot, these make the pool "worded"
CHOOSING = ("picking", "guessing", "steering", "voting")
# People often say a thing twice over: "no thanks, we're tired". Each pool lists those that may lead it in.
LED_IN_BY = {
    **dict.fromkeys(CHOOSING, ("fill_musings",)),
    **dict.fromkeys(("again", "teams", "right", "ready", "play_bonus"), ("yes",)),
    **dict.fromkeys(("enough", "singles", "wrong", "not_ready", "keep_bonus"), ("no",)),
    **dict.fromkeys(("pass", "no_guess", "give_up"), ("no_idea", "pass", "fill_musings")),
    **dict.fromkeys(("repeat", "repeat_options"), ("fill_excuses", "wait", "repeat")),
    **dict.fromkeys(("short", "long", "normal", "bonkers", "imaginiff", "host_picks"), ("fill_musings",)),
    "wait": ("wait", "fill_excuses"),
    "explain": ("wait", "explain"),
    "blurting": ("blurting",),
    "chat": ("chat",),
}
POLITE = "can you,could you,please,would you,can you please,i want you to,i need you to,can we,just".split(
    ","
)
ORDERS = set(
    "add change count explain give go let make play put read remove repeat say set skip slow speak speed "
    "stop swap take talk tell turn undo pause".split()
)


@dataclass(frozen=True)
class Example:
    pool: str
    line: str
    words: tuple[str, ...]


def pools():
    found = {}
    for path in sorted((GRAMMARS / "examples").glob("*.txt")):
        for line in path.read_text("utf-8-sig").splitlines():
            if heading := re.fullmatch(r"\[(\w+)\]", line.strip()):
                pool = found.setdefault(heading[1], [])
            elif line.strip() and not line.startswith("#"):
                pool.append(line.strip())
    return found


def fingerprint():
    """Of all that the fit depends on in grammars/."""
    situations = (GRAMMARS / "situations.toml").read_text("utf-8").partition("[situations.")[2].split()
    return hashlib.sha256(repr((pools(), situations)).encode()).hexdigest()


def ways_of(line):
    choice = re.search(r"\(([^()]*)\)", line)
    if not choice:
        return [line]
    return [
        way
        for each in choice[1].split("|")
        for way in ways_of(line[: choice.start()] + each + line[choice.end() :])
    ]


def examples(written):
    """Each line has its own chance, so that adding one changes no other's sentences."""
    fills = {"{word}": written["fill_words"], "{new}": written["fill_names"], "{number}": NUMBERS}
    fills["topics"] = written["fill_topics"]
    sources = [(pool, pool) for pool in written if not pool.startswith("fill_")]
    for pool, source in [*sources, *(("worded", source) for source in WORDED), ("calling", "chat")]:
        for line in written[source]:
            if source != pool == "calling":
                yield from _called_out(line, fills)
                continue
            chance = random.Random(f"{pool} {line}")
            ways = ways_of(line)
            ways = chance.sample(ways, min(len(ways), MOST_WAYS))
            said = [each for way in ways for each in _filled(pool, way, fills, chance)]
            said += [_padded(words, written, chance) for words in said if chance.random() < 0.4]
            said += _in_company(pool, said, written, fills, chance)
            if pool in MENTIONING:
                said += [each for words in said for each in _with_a_mention(pool, words, chance)]
            yield from (Example(pool, line, words) for words in dict.fromkeys(said) if words)


def _called_out(line, fills):
    """Table talk said to someone by name, at a question that offers that name as a choice."""
    chance = random.Random(f"calling {line}")
    way = chance.choice(ways_of(line))
    words = next(_filled("chat", way, fills, chance))
    if NAME in words:
        yield Example("calling", line, tuple(THING if word == NAME else word for word in words))
    elif len(words) > 2 and ({"you", "your", "you're"} & set(words) or chance.random() < 0.4):
        yield Example("calling", line, (THING, *words) if chance.random() < 0.7 else (*words, THING))


def _filled(pool, way, fills, chance):
    way = way.replace("{other}", THING).replace("{someone}", NAME)
    if TOPIC in way and chance.random() < 0.25:  # a word for the card's subject that its question lacks
        way = way.replace(TOPIC, chance.choice(fills["topics"]))
    if pool == "worded":
        ways = [way.replace(THING, "{word}")] * (150 if way == THING else 1)
    elif pool == "chat" and "{word}" in way:
        ways = [way, way, way.replace("{word}", THING)]
    elif pool in UNMASKED:
        ways = [way, *[way.replace(THING, "{word}")] * 2]
    elif "{new}" in way:
        ways = [way.replace("{new}", NAME), *[way] * (40 if way == "{new}" else 2)]
    else:
        ways = [way] * (
            60 if way.startswith("{word}") and pool == "blurting" else 3 if "{word}" in way else 1
        )
    for each in ways:
        yield tokens(re.sub(r"\{\w+\}", lambda slot: chance.choice(fills.get(slot[0], [slot[0]])), each))


def _padded(words, written, chance):
    if words and words[0] in ORDERS and chance.random() < 0.6:
        return (*chance.choice(POLITE).split(), *words)
    if chance.random() < 0.65:
        return (*chance.choice(written["fill_before"]).split(), *words)
    return (*words, *chance.choice(written["fill_after"]).split())


def _in_company(pool, said, written, fills, chance):
    """The line as part of a longer sentence that means the same."""

    def one_of(other):
        return next(_filled(other, chance.choice(ways_of(chance.choice(written[other]))), fills, chance))

    found = []
    if pool in LED_IN_BY and (pool != "chat" or chance.random() < 0.4):
        found.append((*one_of(chance.choice(LED_IN_BY[pool])), *chance.choice(said)))
    if pool in CHOOSING:
        found.append((*chance.choice(said), *one_of("fill_reasons")))
    return found


def _with_a_mention(pool, words, chance):
    places = [at for at, word in enumerate(words) if word in OFFERED or word == NAME]
    if pool == "chat" and not places and chance.random() < 0.5:
        places = [at for at, word in enumerate(words) if zipf(word) < 4.8 and "'" not in word]
    if places and len(words) > 2:
        at = chance.choice(places)
        yield (*words[:at], THING, *words[at + 1 :])
