"""Packs and regions, by the names that people give them."""

import re

from voicehost.cards.card import Pack, Region

PACK_TITLES = {
    Pack.CHILDREN: "young children",
    Pack.FOOD: "food",
    Pack.ANIMALS: "animals",
    Pack.SPORT: "sport",
    Pack.FILMS_MUSIC: "films and music",
    Pack.HOLIDAYS: "holidays",
}
REGION_TITLES = {Region.UK: "British", Region.US: "American"}


def _bare(name: str) -> str:
    return re.sub(r"\band\b|[\W_]", "", name.lower()).removesuffix("s")


_PACKS = {_bare(name): pack for pack, title in PACK_TITLES.items() for name in (pack, title)} | {
    "kid": Pack.CHILDREN,
    "film": Pack.FILMS_MUSIC,
    "movie": Pack.FILMS_MUSIC,
    "music": Pack.FILMS_MUSIC,
}
_REGIONS = {_bare(name): region for region, title in REGION_TITLES.items() for name in (region, title)} | {
    "gb": Region.UK,
    "usa": Region.US,
}


def pack_named(name: str) -> Pack | None:
    return _PACKS.get(_bare(name))


def region_named(name: str) -> Region | None:
    return _REGIONS.get(_bare(name))
