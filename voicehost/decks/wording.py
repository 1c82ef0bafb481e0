"""A card's question, for the screen and for the voice."""

import re

from voicehost.cards.card import Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.lexicon import is_word
from voicehost.judge.sounds import homophones, reads_two_ways

LONGEST_SPELT = 9  # letters; a longer word takes longer to spell than to mishear

# Letters sound alike across a loud table, so each comes with a word: the second if the first is an answer.
_AS_IN = {
    pair[0].upper(): pair.split("/")
    for pair in (
        "alphabet/always bravo/because cosmic/correct delta/during echo/every foxtrot/forever gallop/given "
        "hello/however idea/indeed jolly/just kilo/keeping lucky/later maybe/magic never/normal open/only "
        "perfect/perhaps quibble/quite ripple/rather simple/seldom tomorrow/today uniform/unless "
        "victory/very wonder/without x-ray/xylophone yonder/yesterday zigzag/zombie"
    ).split()
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()


def written_question(card: Card) -> str:
    """The deck's own question, or one worded from the category and key."""
    key = key_word(card).upper()
    if card.question or not key:
        return card.question
    match card.category:
        case Category.LETTER:
            return f"Words that start with {key}"
        case Category.RHYME:
            return f"Rhymes with {key}, {_letter_count(key)} letters or more"
        case Category.ADD_ON:
            return f"Words that {_add_on_verb(card)} {key}"
    return "Fill in the blank: " + card.key.upper().replace("_", "____")


def spoken_question(card: Card) -> str:
    """The question as the voice should say it. It ends on the key, so that thinking starts with the clock."""
    key = key_word(card).lower()
    if card.category is Category.LETTER:
        return _letter_question(card)
    if card.question:
        question = _sayable(card.question)
        if card.category is Category.RHYME and key and "letters" not in question:
            question = f"{_letters_needed(key)}. {question}"
        # Its own question may say the key, but a listener still cannot see how that is spelt.
        says_key = key in re.findall(r"\w+", question.lower())
        return f"The word is {_spelt(key)}. {question}" if says_key and _needs_spelling(key) else question
    if not key:
        return ""
    # The spelling goes first, so that the key is the last thing heard.
    spelt = _spelt(key) if _needs_spelling(key) else ""
    if card.category is Category.RHYME:
        return f"{_letters_needed(key)}, rhyming with{spelt and ' ' + spelt}: {key}."
    if card.category is Category.ADD_ON:
        return f"Words that {_add_on_verb(card)}{spelt and ' ' + spelt}: {key}."
    phrase = ", ".join(filter(None, (piece.strip() for piece in re.split("(_)", card.key.lower()))))
    phrase = re.sub(r"\btv\b", "TV", phrase.replace("_", "blank"))
    return f"Complete{spelt and ', with ' + spelt}: {phrase}."


def _needs_spelling(key: str) -> bool:
    """Whether someone who only hears it could have another word in mind, or none."""
    return (
        key.isalpha()
        and len(key) <= LONGEST_SPELT
        and (reads_two_ways(key) or not is_word(key) or bool(homophones(key)))
    )


def _letter_question(card: Card) -> str:
    letters = key_word(card).upper()
    question = written_question(card)
    if not letters:
        return question and _sayable(question)
    said = _spelt(letters)
    hints = [word for word in _AS_IN.get(letters, ()) if word not in " ".join(card.answers).lower()]
    said += f", as in {hints[0]}" if hints else ""
    # The last one, since "A fruit that starts with A" has two.
    around = re.fullmatch(rf"(.*\b(?:with|letters?|in)\W+){re.escape(letters)}\b['\"’”]?(.*)", question, re.I)
    if around is None:
        return f"{_sayable(question).rstrip('.?!')}, starting with {said}."
    before = _sayable(around[1].rstrip(" '\"‘“:")).rstrip(".")
    return _sayable(f"{before} {said}{around[2]}")


def _sayable(question: str) -> str:
    question = re.sub(
        r"\b[A-Z][A-Z']+\b", lambda word: _unshouted(word[0]), re.sub("_+", " blank ", question)
    )
    question = re.sub(r" (?=[,.?!])", "", " ".join(question.split()))
    return question[:1].upper() + question[1:] + ("" if question.endswith((".", "?", "!")) else ".")


def _unshouted(word: str) -> str:
    """A voice spells out capitals, which is right only for the likes of TV and USA."""
    return word if word in ("US", "USA", "UK") or not re.search("[AEIOUY]", word) else word.lower()


def _spelt(word: str) -> str:
    return ", ".join(letter for letter in word.upper() if letter.isalnum())


def _letter_count(key: str) -> int:
    return sum(map(str.isalpha, key))


def _letters_needed(key: str) -> str:
    count = _letter_count(key)
    return f"{_NUMBERS[count].capitalize() if count < len(_NUMBERS) else count} letters or more"


def _add_on_verb(card: Card) -> str:
    if "_" not in card.key:
        return "start or end with"
    return "end with" if card.key.startswith("_") else "start with"
