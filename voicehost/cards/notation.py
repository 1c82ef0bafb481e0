"""How a card writes an answer: `Crazy/Nutty` is either word, `Pat(rick)` the short or the long form."""

import re
from itertools import islice, product

MOST_FORMS = 16  # each bracket doubles the forms, so a cell full of them must stop somewhere

# A slash between digits is part of the answer: 24/7, 1/2.
_EITHER = re.compile(r"(?:(?<!\d)/|/(?!\d))(?![^()]*\))")
_ONE_NAME = re.compile(r"[A-Z]{1,2}/[A-Z]{1,2}")  # AC/DC. With spaces round the slash it is either.
_OR = re.compile(r" ?\((?:or|aka|a\.k\.a\.|also) ([^()]*)\)$", re.IGNORECASE)
_OPTIONAL = re.compile(r"\(([^()]*)\)")


def forms(answer: str) -> tuple[str, ...]:
    """Everything that the notation stands for, in the card's order, short form first."""
    if answer.isalnum() or _ONE_NAME.fullmatch(answer):
        return (answer,)
    found: list[str] = []
    for choice in _EITHER.split(_OR.sub(r" / \1", answer)):
        pieces = _OPTIONAL.split(choice)
        options = [["", *piece.split("/")] if at % 2 else [piece] for at, piece in enumerate(pieces)]
        found += (" ".join("".join(picked).split()) for picked in islice(product(*options), MOST_FORMS))
    return tuple(dict.fromkeys(filter(None, found)))[:MOST_FORMS]


def spoken(answer: str, every_form: bool = True) -> str:
    """How the host says it: "Pat or Patrick", "Crazy or Nutty", and just "Towel" for `Towel(s)`."""
    every = forms(answer)[: None if every_form else 1]
    plurals = {form + ending for form in every for ending in ("s", "es")}
    said = " or ".join(form for form in every if form not in plurals).replace("&", "and")
    return said.replace("/", " ") if _ONE_NAME.fullmatch(said) else said
