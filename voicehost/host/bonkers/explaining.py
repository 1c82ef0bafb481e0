"""What each category asks for: when a household first meets it, and whenever someone asks."""

from collections.abc import Callable, Collection

from voicehost.cards.card import CATEGORY_TITLES, Category, title_of
from voicehost.games.bonkers.state import Phase
from voicehost.hearing.understand import words_of
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.saves.household import Household


class Explaining:
    def __init__(
        self,
        play: BonkersPlay,
        household: Household,
        offered: Callable[[], Collection[Category]],
        teach: Callable[[], None],
    ) -> None:
        self._play, self._household, self._offered, self._teach = play, household, offered, teach

    def if_new(self, category: Category) -> str:
        topic = CATEGORY_TITLES[category]
        if self._household.was_taught(topic) or not (explanation := self._of(category)):
            return ""
        self._household.note_taught(topic)
        return explanation

    def explain(self, topic: str = "") -> None:
        """With no topic, whatever is in front of the table."""
        play, current = self._play, self._play.state.round
        asked: Collection[Category] = [category for category in Category if category == topic]
        if not asked and play.state.phase is Phase.CHOOSE:
            asked = self._offered()
        elif not topic and current.card and current.card.category and current.card.key:
            asked = [current.card.category]
        lines = [line for each in asked if (told := self._of(each)) for line in (titled(each), told)]
        if not lines:
            self._teach()
        elif play.table.on_the_clock or play.state.phase not in (Phase.CHOOSE, Phase.READY):
            play.say(*lines)
        else:
            play.table.ask_again(*lines)

    def _of(self, category: Category) -> str:
        if not self._play.line.has(f"explain_{category}"):
            return ""
        card = self._play.state.round.card
        on_the_card = set(words_of(" ".join((card.key, *card.answers)).replace("_", " "))) if card else set()
        wordings = self._play.line.all(f"explain_{category}")
        return min(wordings, key=lambda wording: len(on_the_card.intersection(words_of(wording))))


def titled(category: Category | None) -> str:
    title = title_of(category)
    return title if title.endswith("?") else f"{title}."
