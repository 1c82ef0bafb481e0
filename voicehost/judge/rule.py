"""Answers that are right by the card's rule alone: any rhyme, any real add-on."""

from voicehost.cards.card import Card, Category
from voicehost.cards.phrase import key_word
from voicehost.judge.accepted import keeps_rule
from voicehost.judge.joining import added_part, is_a_joining
from voicehost.judge.lexicon import inflections, is_in_a_dictionary, is_ordinary, is_word, zipf
from voicehost.judge.manners import censor
from voicehost.judge.sounds import sounds_same
from voicehost.judge.spelling import Words, squashed

USED = 2.0  # Zipf; from here an add-on that no dictionary has is one that people write


def right_by_rule(words: Words, card: Card) -> str | None:
    """The whole answer that the words give, if they obey the rule. It may be a Bullseye too."""
    said, key = squashed(words), key_word(card).lower()
    if not (key.isalpha() and said.isalpha()) or said == key:
        return None
    found = None
    if card.category is Category.RHYME and len(words) == 1:
        if _is_real(said) and keeps_rule(words, card) and not sounds_same(said, key):
            found = said
    elif card.category is Category.ADD_ON:
        found = _add_on(words, card.key.lower())
    return found if found and censor(found) == found else None


def _is_real(word: str) -> bool:
    return is_word(word) or is_in_a_dictionary(word)


def _add_on(words: Words, frame: str) -> str | None:
    said, key = squashed(words), frame.strip("_")
    if added_part(said, frame):
        is_one = len(words) == 1 or key in words
        is_used = _is_real(said) or zipf(said) >= USED
        return (
            said
            if is_one and is_used and said not in inflections(key) and is_a_joining(said, frame)
            else None
        )
    # The added part alone, as for a Bullseye. Any word may be table talk, so the whole must be well known.
    wholes = [frame.replace("_", said, 1)] if "_" in frame else [key + said, said + key]
    if len(words) > 1 or len(said) < 3 or not is_ordinary(said):
        return None
    return next((whole for whole in wholes if is_in_a_dictionary(whole) and is_a_joining(whole, frame)), None)
