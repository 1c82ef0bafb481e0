"""How words sound, in ARPAbet: from the CMU dictionary, or from espeak-ng's rules for the rest."""

import re
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice, product, takewhile
from typing import TYPE_CHECKING

from rapidfuzz.distance import Levenshtein

from voicehost.judge.lexicon import (
    EVERYDAY,
    VERY_COMMON,
    common_words,
    is_ordinary,
    own_list,
    pronouncing_dictionary,
    zipf,
)
from voicehost.judge.spelling import Words, readings, words_of
from voicehost.native import espeak_folder

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

MOST_PRONUNCIATIONS = 8  # of one phrase, where each word has several
RARER_HOMOPHONE = 2.0  # Zipf; pain could be "pane", but nobody hears "sighed" in side
LONGEST_WORD = 60  # letters that are sounded out

Phones = tuple[str, ...]

_FROM_IPA = {
    ipa: phones.replace("+", " ")
    for ipa, phones in (
        pair.split("=")
        for pair in (
            "aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY tʃ=CH dʒ=JH ɜːɹ=ER ɚɹ=ER oːɹ=AO+R n̩=AH+N l̩=AH+L ɑ=AA æ=AE a=AE "
            "ʌ=AH ə=AH ɐ=AH ɔ=AO ɛ=EH e=EY ɜ=ER ɚ=ER ɪ=IH ᵻ=IH i=IY o=OW ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH "
            "k=K x=K l=L ɬ=L m=M n=N ŋ=NG p=P ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T θ=TH v=V w=W j=Y z=Z ʒ=ZH"
        ).split()
    )
}
_IPA = re.compile("|".join(["ˈ", "ˌ", *_FROM_IPA]))
_BLURRED = [set(pair.split("/")) for pair in "M/N N/NG F/TH V/DH B/V B/P D/T G/K S/Z CH/JH CH/SH".split()]
_SIEVE = {"AA": "A[AO]", "AH": "[AI]H", "IH": "I[HY]"}  # the vowels that endings merge
_ESPEAK = threading.Lock()  # the library keeps its state in globals


def pronunciations(text: str) -> tuple[Phones, ...]:
    """The ways to say the text, commonest first. Vowels carry their stress: ("R", "EY1", "V", "AH0", "N")."""
    return phones_of(words_of(text))


@lru_cache(maxsize=4096)
def phones_of(words: Words) -> tuple[Phones, ...]:
    found = (
        sum(choice, ())
        for reading in readings(words)
        for choice in islice(product(*map(_word_phones, reading)), MOST_PRONUNCIATIONS)
    )
    return tuple(dict.fromkeys(filter(None, found)))[:MOST_PRONUNCIATIONS]


@lru_cache(maxsize=4096)
def _word_phones(word: str) -> tuple[Phones, ...]:
    entry = pronouncing_dictionary().get(word)
    if entry is None:
        return (_sounded_out(word[:LONGEST_WORD]),)
    every = entry.split("|")
    # Nobody blurts a weak form, and by its weak form "for" would be Fur.
    stressed = [phones for phones in every if "1" in phones and word != "a"] or every
    found = [tuple(phones.split()) for phones in stressed]
    if len(found) > 1 and _is_plain_english(word) and word != "a" and not reads_two_ways(word):
        # Nor does anyone mean the town of Nice, or drop the t of "last": those would be Niece and Lass.
        usual = _sounded_out(word)
        found = [phones for phones in found if _outline(phones) == _outline(usual)] or found
    return tuple(found)


def _is_plain_english(word: str) -> bool:
    return is_ordinary(word) or (zipf(word) >= VERY_COMMON and len(word) > 2)


def _outline(phones: Phones) -> tuple[str, str]:
    """The strong vowel and the last sound."""
    said = " ".join(phones)
    strong = re.search(r"(\w\w)1( R)?", said) or re.search(r"(\w\w)\d( R)?", said)
    # Accents differ on the vowels of caught and of carrot.
    vowel = re.sub(r"\d", "", strong[0]).replace("AO", "AA").replace("AE R", "EH R")[:2] if strong else ""
    return vowel, phones[-1].rstrip("012").replace("ER", "R")


@cache
def _phonemizer() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer(espeak_folder())


def _sounded_out(word: str) -> Phones:
    with _ESPEAK:
        ipa = "".join(map("".join, _phonemizer().phonemize("en-us", word)))
    found: list[str] = []
    stress = "0"
    for symbol in _IPA.findall(ipa):
        if symbol in "ˈˌ":
            stress = "1" if symbol == "ˈ" else "2"
            continue
        for phone in _FROM_IPA[symbol].split():
            if phone[0] in "AEIOU":
                phone, stress = phone + stress, "0"
            found.append(phone)
    return tuple(found)


def _by_ear(phones: Sequence[str]) -> Phones:
    """Without what an ear does not tell apart: stress, the two weak vowels, a doubled consonant."""
    found: list[str] = []
    for phone in phones:
        phone = "AH" if phone == "IH0" and found else phone.rstrip("012")
        if not found or phone != found[-1] or phone[0] in "AEIOU":
            found.append(phone)
    return tuple(found)


@lru_cache(maxsize=4096)
def sounds_of(words: Words) -> frozenset[Phones]:
    """Keys that two phrases share only if they sound the same."""
    return frozenset(map(_by_ear, phones_of(words)))


def sounds_same(a: str, b: str) -> bool:
    return not sounds_of(words_of(a)).isdisjoint(sounds_of(words_of(b)))


def sound_distance(a: str, b: str) -> int:
    """The fewest sounds to add, drop or swap to make one of the other: 0 for wail and whale, 1 for tail."""
    firsts, seconds = (sounds_of(words_of(text)) or {()} for text in (a, b))
    return min(Levenshtein.distance(first, second) for first in firsts for second in seconds)


def easily_misheard(a: Words, b: Words) -> bool:
    """Whether the two differ only in a pair of sounds that a room blurs: mail and nail, fin and thin."""
    for first, second in product(sounds_of(a), sounds_of(b)):
        if len(first) == len(second):
            differing = [{one, other} for one, other in zip(first, second, strict=True) if one != other]
            if len(differing) == 1 and differing[0] in _BLURRED:
                return True
    return False


def _endings(every: Sequence[Phones]) -> set[str]:
    """Each reading from its last strong vowel on; and from its main one, as potato has both."""
    found = set()
    for phones in every:
        for stresses in ("1", "12"):
            start = max((at for at, phone in enumerate(phones) if phone[-1] in stresses), default=0)
            # The dictionary is of two minds about dog and log, and about near and here.
            ending = " ".join(_by_ear(phones[start:]))
            found.add(re.sub("AO(?! R)", "AA", ending).replace("IY R", "IH R"))
    return found


def do_rhyme(a: str, b: str) -> bool:
    return not _endings(pronunciations(a)).isdisjoint(_endings(pronunciations(b)))


@lru_cache(maxsize=16)
def rhymes(key: str) -> tuple[str, ...]:
    """Real words that rhyme with the key, by falling frequency, whatever their length."""
    endings = _endings(pronunciations(key))
    if not endings:
        return ()
    # A rough sieve on the dictionary's text first: working out every word's ending takes seconds.
    rough = "|".join(" ".join(_SIEVE.get(phone, phone) + r"\d?" for phone in end.split()) for end in endings)
    sieve, dictionary = re.compile(rf"(?:{rough})(?:\||$)").search, pronouncing_dictionary()
    near = (word for word in common_words() if sieve(dictionary[word]) and word != key.lower())
    return tuple(word for word in near if not endings.isdisjoint(_endings(_word_phones(word))))


@cache
def _heteronyms() -> frozenset[str]:
    return frozenset(" ".join(own_list("heteronyms.txt")).split())


def reads_two_ways(text: str) -> bool:
    """Whether it holds a word such as lead, bow or wind."""
    return not _heteronyms().isdisjoint(text.lower().split())


@cache
def _everyday_by_sound() -> dict[str, str]:
    found: dict[str, str] = {}
    for word in takewhile(lambda word: zipf(word) >= EVERYDAY, common_words()):
        for phones in pronouncing_dictionary()[word].split("|"):
            sound = " ".join(_by_ear(phones.split()))
            found[sound] = f"{found.get(sound, '')} {word}"
    return found


def homophones(word: str) -> list[str]:
    """The everyday words that sound the same and are not just another spelling of it."""
    words = words_of(word)
    near = {
        other for sound in sounds_of(words) for other in _everyday_by_sound().get(" ".join(sound), "").split()
    }
    return sorted(
        other
        for other in near
        if _is_plain_english(other)
        and zipf(other) >= zipf(word) - RARER_HOMOPHONE
        and readings((other,)) != readings(words)
        and sounds_of(words) & sounds_of((other,))
    )
