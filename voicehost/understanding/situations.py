"""The kinds of question in grammars/situations.toml, and what may be meant at each."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from voicehost.resources import GRAMMARS

CHAT = "chat"  # the meaning of whatever is not for the host


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((GRAMMARS / "situations.toml").read_text("utf-8"))


def _expanded(pools: Iterable[str]) -> Iterator[str]:
    for pool in pools:
        yield from _expanded(_tables()["groups"][pool[1:]]) if pool.startswith("@") else [pool]


@cache
def situations() -> dict[str, dict[str, str]]:
    """For each situation, the meaning of each pool of examples. A place keeps its own: "place last"."""
    return {
        name: {
            pool: f"place {pool}" if meaning == "place" else meaning
            for meaning, pools in meanings.items()
            for pool in _expanded(pools)
        }
        for name, meanings in _tables()["situations"].items()
    }


def situation_for(question: str) -> str | None:
    """The situation by which replies to this kind of question are read."""
    return question if question in situations() else _tables()["like"].get(question)


def weak_pools() -> list[str]:
    return list(_tables()["weak"]["pools"])


def sure_from(meaning: str) -> float:
    levels: dict[str, float] = _tables()["sure"]
    return levels.get(meaning, levels["usually"])


def kin_of(meaning: str) -> list[str]:
    return next((kin for kin in _tables()["kin"]["sets"] if meaning in kin), [meaning])
