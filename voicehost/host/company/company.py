"""What the host adds after a round and after the game: a remark, the standing, and the awards."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from voicehost.host.company.awards import Merit, Prize, hand_out
from voicehost.host.company.race import leaders, made_up, rounds_in_front
from voicehost.host.company.story import Story
from voicehost.host.context import GameContext
from voicehost.host.conversation import View
from voicehost.host.lines import Lines
from voicehost.host.play import NEARLY_HOME, Play

RARE = ("comeback", "first", "best", "unanimous")  # worth saying even straight after another remark
NOTABLE_COMEBACK = 3  # spaces


class Company:
    def __init__(self, play: Play[Any, Any, Any], context: GameContext, story: Callable[[], Story]) -> None:
        self._play, self._context, self._story = play, context, story
        self._line = Lines("company")
        self._remarked = False
        play.on_round_over.append(self._sum_up)
        play.on_victory.append(self._give_awards)
        play.on_close.append(lambda: story().remember(context.household))

    def view(self) -> View:
        return {"awards": [asdict(prize) for prize in self._prizes()] if self._play.state.winner else []}

    def _sum_up(self) -> None:
        story = self._story()
        noticed = story.remarks(self._context.household)
        # A word after every round is patter.
        remark = self._context.remarks.on(each for each in noticed if each.kind in RARE or not self._remarked)
        self._remarked = bool(remark)
        self._play.say(remark, self._play.standing() if self._standing_is_news(story, bool(remark)) else "")

    def _standing_is_news(self, story: Story, remarked: bool) -> bool:
        """A table with no screen hears it about once a lap."""
        play, (*earlier, now) = self._play, story.course
        before = max(earlier[-1].values()) if earlier else 0
        if before < play.state.spaces - NEARLY_HOME <= max(now.values()):
            return True
        if remarked or not before:
            return False
        return leaders(earlier[-1]) != leaders(now) or (story.lap_is_complete and not play.table.has_screen())

    def _give_awards(self) -> None:
        if prizes := self._prizes():
            self._play.say(
                self._line("awards") if prizes[1:] else "",
                *(self._line("prize", **asdict(prize)) for prize in prizes),
            )

    def _prizes(self) -> list[Prize]:
        story = self._story()
        return hand_out(self._play.state.seats, [*story.merits(), *self._merits(story)], self._line)

    def _merits(self, story: Story) -> Iterator[Merit]:
        for player in self._play.state.seats:
            closed = made_up(story.course, player)
            yield Merit("comeback", player, closed if closed >= NOTABLE_COMEBACK else 0, "space", 0.75)
            yield Merit("in_front", player, rounds_in_front(story.course, player), "round", 0.5)
            yield Merit("rounds", player, sum(player in each for each in story.course), "round", 0.05)
