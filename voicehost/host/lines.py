"""The host's script, from `script/`. A line with several wordings takes them in turn."""

import functools
import string
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path


@functools.cache
def _script(name: str | Path) -> dict[str, list[str]]:
    path = name if isinstance(name, Path) else Path(__file__).parent / "script" / f"{name}.toml"
    lines = tomllib.loads(path.read_text("utf-8"))
    return {key: [text] if isinstance(text, str) else text for key, text in lines.items()}


class Lines:
    def __init__(self, *scripts: str | Path) -> None:
        """Each script is a name in `script/`, or a file that a game keeps in its own folder."""
        self._lines = {key: text for name in ("common", *scripts) for key, text in _script(name).items()}
        self._uses: Counter[str] = Counter()

    def __call__(self, key: str, /, **fields: object) -> str:
        wordings = self._lines[key]
        self._uses[key] += 1
        return wordings[(self._uses[key] - 1) % len(wordings)].format(**fields)

    def has(self, key: str) -> bool:
        return key in self._lines

    def all(self, key: str) -> list[str]:
        """For a speech such as the rules, whose entries are said one after another."""
        return list(self._lines[key])

    def foreseen(self, keys: Iterable[str], **values: Sequence[object]) -> Iterator[str]:
        """Every wording of these lines, for each value of its one field, to be rendered ahead."""
        for wording in (wording for key in keys for wording in self._lines[key]):
            fields = {field for _, field, _, _ in string.Formatter().parse(wording) if field}
            if not fields:
                yield wording
            for field in fields:
                yield from (wording.format(**{field: value}) for value in values[field])


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def seconds_in_words(seconds: float) -> str:
    return f"{counted(max(1, round(seconds)), 'second')}."
