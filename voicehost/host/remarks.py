"""A few words about what has just happened, never the same twice in an evening."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from voicehost.host.lines import Lines


@dataclass(frozen=True)
class Remark:
    kind: str  # the script has its wordings under `remark_KIND`
    fields: Mapping[str, object] = field(default_factory=dict)


class Remarks:
    def __init__(self) -> None:
        self._line = Lines("company")
        self._used: set[str] = set()

    def on(self, noticed: Iterable[Remark]) -> str:
        """The first of these that still has a fresh wording. Silence is better than a repeat."""
        for remark in noticed:
            for wording in self._line.all(f"remark_{remark.kind}"):
                if wording not in self._used:
                    self._used.add(wording)
                    return wording.format(**remark.fields)
        return ""
