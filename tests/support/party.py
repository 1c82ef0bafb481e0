"""The real host and rules, with a clock that the test turns and words that need no microphone."""

from collections import deque

from voicehost.cards.card import Card, Category, ImaginiffCard
from voicehost.hearing.understand import understand
from voicehost.host.conversation import Audience
from voicehost.host.evening import Evening
from voicehost.host.host import Host
from voicehost.host.lobby.draft import Draft
from voicehost.host.rig import Played, Settled
from voicehost.host.step import Tap
from voicehost.host.view import view
from voicehost.saves.options import Options
from voicehost.typed.rig import SilentRig

BIRDS = Card(("Robin", "Raven", "Rooster", "Roadrunner"), Category.LETTER, "R", "Birds with R", (1, 2, 3, 4))
FRUITS = Card(("Peach", "Pear", "Pineapple", "Plum"), Category.LETTER, "P", "Fruits with P", (4, 3, 2, 1))
NAMES = Card(("Charlie", "Calvin", "Connor", "Colin"), Category.LETTER, "C", "Names with C", (1, 2, 3, 4))
WEATHER = ImaginiffCard(
    "Imagine if _ were weather. Which would _ be?",
    ("Drizzle", "A thunderstorm", "Morning fog", "Sunshine", "Fresh snow", "A gentle breeze"),
)


class NotingRig(SilentRig):
    def __init__(self, post, clock):
        super().__init__(post, clock)
        self.window, self.effects, self.voiced, self.appeals, self.volume = None, [], [], [], 1.0

    def say(self, line, text):
        self.voiced.append(text)
        super().say(line, text)

    def listen(self, window):
        self.window = window

    def play(self, effect):
        self.effects.append(effect)

    def set_volume(self, volume):
        self.volume = volume

    def set_speed(self, speed):
        self.speed = speed

    def listen_again(self, appeal):
        self.appeals.append(appeal)

    def sound_between(self, start, end, keep):
        keep(bytes(2 * round(16000 * (end - start))))


class Party:
    def __init__(self, half_duplex=False, recorder=None, keeps_files=True):
        self.now, self.events, self.notices = 0.0, [], []
        self.reports, self.withheld = deque(), ()
        self.rig = NotingRig(self.reports.append, lambda: self.now)
        self.host = Host(self.rig, half_duplex=half_duplex)
        self.host.on_event.append(self.events.append)
        self.host.on_notice.append(self.notices.append)
        self.evening = Evening(self.host, keeps_files, recorder)

    def start(self, game, players, cards=(), **options):
        players = tuple(players.split(","))
        self.evening.start(Options(**{"game": game, "players": players, "quick": True, **options}), cards)
        return self.run()

    def open(self, **options):
        self.evening.open(Draft(Options(**options)))
        return self.run()

    def run(self):
        """Deliver every report but the withheld kinds."""
        self.host.drive()
        while due := [report for report in self.reports if not isinstance(report, self.withheld)]:
            self.reports.remove(due[0])
            self.host.report(due[0])
        return self

    def keep_talking(self):
        self.withheld = (Played,)

    def keep_deciding(self):
        self.withheld = (Settled,)

    def catch_up(self):
        self.withheld = ()
        self.run()

    def say(self, *blurts, window=None):
        for words in blurts:
            self.now += 0.6
            self.report(understand(words, window or self.rig.window, self.now - 0.5, self.now))

    def report(self, report):
        self.host.report(report)
        self.run()

    def tap(self, verb, *arguments, seat=None, step=None):
        self.host.tap(Tap(verb, arguments, seat, step))
        self.run()

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.now += 0.25
            self.host.tick()
            self.run()

    def run_out(self, times=1):
        for _ in range(times):
            self.host.run_out()
            self.run()

    def view(self, **audience):
        return view(self.host, Audience(**audience))

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def state(self):
        return self.host.conversation.state

    @property
    def said(self):
        return " ".join(event["text"] for event in self.of("said"))

    @property
    def waiting(self):
        step = self.host.asking.current.step
        return step.waits_for, step.player


def bonkers(players="Ana,Ben", cards=(BIRDS,), **options):
    return Party().start("bonkers", players, cards, **{"spaces": 50, **options})


def imaginiff(players="Ana,Ben,Cleo", **options):
    return Party().start("imaginiff", players, (WEATHER,), **options)
