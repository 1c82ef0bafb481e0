"""One row's cells as a card, and back. What would make the card unplayable is an error here."""

import re

from voicehost.cards.card import CATEGORY_TITLES, SLOTS, Card, Category, ImaginiffCard, Level, Pack, Region
from voicehost.cards.notation import forms
from voicehost.cards.packs import pack_named, region_named
from voicehost.decks.sheet import Cells, bare_name
from voicehost.errors import VoicehostError

# In characters. The host reads all of these aloud.
LONGEST_QUESTION = 400
LONGEST_ANSWER = 120
MOST_ALSO = 500  # other right answers of one card

_BLANK = re.compile(r"_(?: ?_)*|[(\[<{] ?blank ?[)\]>}]", re.IGNORECASE)
_NAME = re.compile(r"[(\[<{] ?(?:name|subject) ?[)\]>}]", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|(?:VALUE|REF|DIV/0|NUM|NULL|DATE|ERROR)!|N/A)")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def _bare(name: str) -> str:
    return bare_name(name).removesuffix("s")


_CATEGORIES = {
    _bare(name): category for category, title in CATEGORY_TITLES.items() for name in (category, title)
}
_CATEGORIES["fillintheblank"] = Category.BLANK
_ANY_QUESTION = ("", "any", "anyquestion", "question", "open", "own", "ourown")


def bonkers_card(cells: Cells) -> Card:
    category, key = _category(cells), _text(cells, "key", "the key", LONGEST_ANSWER)
    key = _key(key, category) if category else ""
    question = _BLANK.sub("_", _text(cells, "question", "the question", LONGEST_QUESTION))
    if not _LETTER_OR_DIGIT.search(key + question):
        raise VoicehostError("there is no key and no question, so the host has nothing to ask")
    answers = tuple(_answer(cells, slot) for slot in SLOTS)
    clues = listed(cells.get("clues", ""))
    return Card(
        answers,
        category,
        key,
        question,
        _chips(cells.get("chips", "")),
        _level(cells.get("level", "")),
        tuple(filter(can_be_an_answer, listed(cells.get("also", ""))))[:MOST_ALSO],
        _packs(cells),
        region_named(cells.get("region", "")),
        clues if are_clues(clues) else (),
        cells.get("author", "")[:LONGEST_ANSWER],
    )


def bonkers_cells(card: Card) -> Cells:
    return {
        "category": card.category or "",
        "key": card.key,
        "question": card.question,
        **dict(zip("abcd", card.answers, strict=True)),
        "chips": " ".join(map(str, card.chips)),
        "level": card.level or "",
        "also": ";".join(card.also),
        **_suiting_cells(card.packs, card.region),
        "clues": ";".join(card.clues),
        "author": card.author,
    }


def imaginiff_card(cells: Cells) -> ImaginiffCard:
    question = _NAME.sub("_", _BLANK.sub("_", _text(cells, "question", "the question", LONGEST_QUESTION)))
    if "_" not in question:
        raise VoicehostError("the question has no _ where the Subject's name goes")
    options = tuple(
        _BLANK.sub("_", _text(cells, number, f"option {number}", LONGEST_ANSWER)) for number in "123456"
    )
    if "" in options:
        raise VoicehostError(f"option {options.index('') + 1} is empty; a question needs six")
    return ImaginiffCard(question, options, _packs(cells), region_named(cells.get("region", "")))


def imaginiff_cells(card: ImaginiffCard) -> Cells:
    options = dict(zip("123456", card.options, strict=True))
    return {"question": card.question, **options, **_suiting_cells(card.packs, card.region)}


def listed(cell: str, separators: str = ";") -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(f"[{separators}]", cell))))


def can_be_an_answer(text: str) -> bool:
    return len(text) <= LONGEST_ANSWER and bool(_LETTER_OR_DIGIT.search(text))


def are_clues(clues: tuple[str, ...]) -> bool:
    return len(clues) == len(SLOTS) and max(map(len, clues)) <= LONGEST_QUESTION


def _packs(cells: Cells) -> tuple[Pack, ...]:
    return tuple(dict.fromkeys(filter(None, map(pack_named, listed(cells.get("packs", ""), ";,")))))


def _suiting_cells(packs: tuple[Pack, ...], region: Region | None) -> Cells:
    return {"packs": ";".join(packs), "region": region or ""}


def _text(cells: Cells, column: str, name: str, longest: int) -> str:
    text = cells.get(column, "")
    if len(text) > longest:
        raise VoicehostError(f"{name} is {len(text)} characters long; the most is {longest}")
    if text.startswith("#") and _SPREADSHEET_ERROR.fullmatch(text):
        raise VoicehostError(
            f"the spreadsheet made a date or formula of {name}; type it again with ' in front"
        )
    return text


def _category(cells: Cells) -> Category | None:
    name = cells.get("category", "")
    if category := _CATEGORIES.get(_bare(name)):
        return category
    if _bare(name) in _ANY_QUESTION and not cells.get("key"):
        return None
    found = f'"{name[:40]}" is not a category' if name else "the category is empty"
    raise VoicehostError(
        f"{found}; use blank, add-on, letter or rhyme, or for any question leave the category and key empty"
    )


def _key(key: str, category: Category) -> str:
    key = _BLANK.sub("_", key).upper()
    if category in (Category.LETTER, Category.RHYME):
        return key
    if "_" not in key:
        key = re.sub(r"\.{3,}|…|-{2,}|—|^-(?=[A-Z]+$)|(?<=[A-Z])-$", "_", key, count=1)
    if category is Category.ADD_ON:
        return re.sub(" ?_ ?", "_", key)
    return re.sub(r"(?<=\w)(?=_)|(?<=_)(?=\w)", " ", key)


def _answer(cells: Cells, slot: str) -> str:
    answer = _text(cells, slot.lower(), f"answer {slot}", LONGEST_ANSWER)
    if not answer:
        raise VoicehostError(f"answer {slot} is empty; a card needs four")
    if not answer[0].isalnum() and not _LETTER_OR_DIGIT.search("".join(forms(answer))):
        raise VoicehostError(f'answer {slot}, "{answer}", has no word that could be said')
    return answer


def _chips(cell: str) -> tuple[int, ...]:
    stacks = re.findall(r"\w", cell)
    if cell and sorted(stacks) != list("1234"):
        raise VoicehostError(
            f'chips "{cell[:40]}" should be 1, 2, 3 and 4 in the order of A to D, like 3 1 4 2'
        )
    return tuple(map(int, stacks))


def _level(cell: str) -> Level | None:
    try:
        return Level(cell.lower()) if cell else None
    except ValueError:
        raise VoicehostError(f'level "{cell[:40]}" should be easy, medium or hard') from None
