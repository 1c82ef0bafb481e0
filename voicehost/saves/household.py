"""The host's memory of the people that it plays with. A name is the same name in any case."""

import datetime
from collections.abc import Callable, Sequence
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.saves.appender import Warn
from voicehost.saves.care import Care
from voicehost.saves.forgetting import forget_person, includes
from voicehost.saves.home import home
from voicehost.saves.league import Standing, standings
from voicehost.saves.memory_file import MemoryFile
from voicehost.saves.options import Options
from voicehost.saves.remembered import FORMAT_VERSION, Person, Remembered, Result

# What belongs to one game alone, or is remembered in its own place.
_NOT_OF_THE_TABLE = {"seed", "quick", "pronunciations", "speech", "minutes", "seconds_played"}


def household_path() -> Path:
    return home() / "household.json"


class Household:
    """Made directly, it lasts for this run alone. A change waits for the disk, so make none on the clock."""

    def __init__(self, path: Path | None = None, warn: Warn = lambda problem: None) -> None:
        self._file = MemoryFile(Remembered, FORMAT_VERSION, path, warn)
        self._file.refresh()
        self._forgotten: list[str] = []

    @classmethod
    def load(cls, warn: Warn) -> "Household":
        return cls(household_path(), warn)

    @property
    def remembered(self) -> Remembered:
        """To read. Whatever is to last goes through `change`."""
        return self._file.content

    @property
    def was_damaged(self) -> bool:
        return self._file.set_aside is not None

    def refresh(self) -> bool:
        return self._file.refresh()

    def change(self, edit: Callable[[Remembered], object]) -> bool:
        forgotten = tuple(self._forgotten)

        def edit_without_them(kept: Remembered) -> None:
            edit(kept)
            for name in forgotten:
                forget_person(kept, name)

        return self._file.change(edit_without_them)

    # People.

    def knows(self, name: str) -> bool:
        return self.remembered.find(name) is not None

    def person(self, name: str) -> Person:
        """A blank one for a stranger."""
        return self.remembered.find(name) or Person.model_construct(name=name)

    def note_needs(self, name: str, junior: bool, care: Care, said_as: str = "") -> None:
        def edit(kept: Remembered) -> None:
            person = kept.meet(name)
            person.junior, person.care, person.said_as = junior, care, said_as

        self.change(edit)

    def forget(self, name: str) -> bool:
        """They may go on playing tonight, and nothing more is kept of them until they are `welcome`d back."""
        self._forgotten.append(name)
        return self.change(lambda kept: None)

    def welcome(self, name: str) -> None:
        self._forgotten = [gone for gone in self._forgotten if not includes(name, gone)]

    def has_done(self, name: str, feat: str) -> bool:
        return feat in self.person(name).firsts

    def note_done(self, name: str, feat: str) -> None:
        self.change(lambda kept: _add(kept.meet(name).firsts, feat))

    def best(self, name: str, feat: str) -> int | None:
        return self.person(name).bests.get(feat)

    def note_best(self, name: str, feat: str, score: int) -> None:
        """The higher of this and the best so far is kept."""
        self.change(lambda kept: _raise(kept.meet(name).bests, feat, score))

    # The whole table.

    def was_taught(self, topic: str) -> bool:
        return topic in self.remembered.taught

    def note_taught(self, topic: str) -> None:
        self.change(lambda kept: _add(kept.taught, topic))

    def record(self, feat: str) -> int | None:
        return self.remembered.records.get(feat)

    def note_record(self, feat: str, score: int) -> None:
        self.change(lambda kept: _raise(kept.records, feat, score))

    def note_speech(self, speech: int) -> None:
        self.change(lambda kept: setattr(kept, "speech", speech))

    # Games.

    def last_table(self) -> Options | None:
        try:
            options = Options().changed(**self.remembered.last_table)
        except VoicehostError:
            return None  # it only costs the table a few questions
        return options if options.game and options.players else None

    def note_table(self, options: Options) -> None:
        table = options.model_dump(mode="json", exclude=_NOT_OF_THE_TABLE, exclude_defaults=True)
        self.change(lambda kept: setattr(kept, "last_table", table))

    def note_deck(self, files: Sequence[Path]) -> None:
        self.change(lambda kept: setattr(kept, "last_deck", [str(path.absolute()) for path in files]))

    def note_result(self, save: str, game: str, players: Sequence[str], winners: Sequence[str]) -> None:
        result = Result(game=game, day=datetime.date.today(), players=list(players), winners=list(winners))
        self.change(lambda kept: kept.results.update({save: result}))

    def drop_result(self, save: str) -> None:
        self.change(lambda kept: kept.results.pop(save, None))

    def league(self, game: str | None = None) -> list[Standing]:
        return standings(each for each in self.remembered.results.values() if game in (None, each.game))


def _add(things: list[str], thing: str) -> None:
    if thing not in things:
        things.append(thing)


def _raise(scores: dict[str, int], feat: str, score: int) -> None:
    scores[feat] = max(score, scores.get(feat, score))
