"""Ending a game to suit the evening: at once, or after so many minutes."""

from collections.abc import Callable
from typing import Any

from voicehost.games.endings import NO_FINISH, EndEarly, MoveFinish
from voicehost.hearing.window import Phrase
from voicehost.host.company.minutes import SPOKEN_MINUTES, minutes_in
from voicehost.host.company.race import last_moved, leaders
from voicehost.host.company.story import Story
from voicehost.host.company.timekeeper import Timekeeper
from voicehost.host.conversation import View
from voicehost.host.ending import Ending
from voicehost.host.grammar import phrases
from voicehost.host.lines import Lines, counted
from voicehost.host.play import Play
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers, Step

TRACK_AHEAD = 10  # spaces that a timed game's track is drawn beyond the leader, at most


class Stopping:
    def __init__(self, play: Play[Any, Any, Any], ending: Ending, story: Callable[[], Story]) -> None:
        self._play, self._ending, self._story = play, ending, story
        self._line = Lines("company")
        self._timekeeper = Timekeeper(play.table.now, play.options.seconds_played)
        self._last_lap = False
        self._time_is_up = play.minutes_left == 0
        play.on_round_over.append(self._keep_time)

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("common.stopping", minutes=SPOKEN_MINUTES)

    def handlers(self) -> Handlers:
        return {"finish": self._finish, "play_for": self._play_for}

    def view(self) -> View:
        play = self._play
        if not play.options.minutes:
            return {"minutes_left": None}
        drawn = (max(play.state.positions.values()) // TRACK_AHEAD + 1) * TRACK_AHEAD
        return {"minutes_left": play.minutes_left, "spaces": max(drawn, play.options.spaces or 0)}

    def last_call(self) -> Step | None:
        """Between rounds, what takes the place of the next one once the time is up."""
        if not (self._play.options.minutes and self._time_is_up and self._story().lap_is_complete):
            return None
        winner, why = self._countback()
        return self._ending.last_call(
            ("time is up", winner),
            lambda: [self._line("time_is_up"), why, self._line("objections")],
            EndEarly(winner),
        )

    def _finish(self) -> None:
        play, story = self._play, self._story()
        play.table.withdraw()
        play.table.hush()
        if play.state.winner or not (story.course or any(story.in_the_running().values())):
            play.table.quit()
            return
        winner, why = self._countback()
        self._ending.say_farewell_instead()
        play.say(self._line("finishing"), why)
        play.act(EndEarly(winner), durable=True)

    def _countback(self) -> tuple[str, str]:
        """The winner, and why if it was level."""
        story = self._story()
        level = leaders(story.in_the_running())
        if len(level) == 1:
            return level[0], ""
        moving = [*story.course, story.in_the_running()]
        tiebreaks: dict[str, Callable[[str], int]] = {
            "level_fewer_turns": lambda name: story.turns.get(name, 0),
            "level_got_there_first": lambda name: last_moved(moving, name),
        }
        for line, cost in tiebreaks.items():
            level = [name for name in level if cost(name) == min(map(cost, level))]
            if len(level) == 1:
                return level[0], self._line(line, player=level[0])
        return self._play.dice("toss", len(story.course)).choice(level), self._line("level_toss")

    def _play_for(self, how_many: str = "") -> None:
        play, minutes = self._play, minutes_in(how_many)
        if minutes == play.options.minutes and not play.options.seconds_played:
            raise AlreadySo(self._line("timed", minutes=counted(minutes, "minute")))
        play.act(MoveFinish(NO_FINISH))
        play.match.amend({"minutes": minutes, "seconds_played": 0}, joined=True)
        self._timekeeper.start_afresh()
        self._last_lap = self._time_is_up = False
        play.say(self._line("timed", minutes=counted(minutes, "minute")))

    def _keep_time(self) -> None:
        play, timekeeper = self._play, self._timekeeper
        timekeeper.round_ended()
        if not play.options.minutes:
            return
        play.match.change(seconds_played=round(timekeeper.seconds_played))
        if self._story().lap_is_complete:
            laps = timekeeper.laps_left(play.options.minutes, len(play.state.seats))
            self._time_is_up, self._last_lap = self._last_lap or not laps, self._last_lap or laps == 1
            if self._last_lap and not self._time_is_up:
                play.say(self._line("last_lap" if play.state.seats[1:] else "last_turn"))
