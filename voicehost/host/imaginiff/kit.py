"""iMAgiNiff as the lobby and the saves see it."""

from voicehost.cards.card import ImaginiffCard
from voicehost.decks.load import load_imaginiff
from voicehost.games.imaginiff import rules
from voicehost.games.imaginiff.actions import Action
from voicehost.games.imaginiff.state import RING_NAMES, State
from voicehost.games.seats import MOST_SEATS
from voicehost.host.game import GameKit
from voicehost.host.imaginiff.deeds import role
from voicehost.host.imaginiff.ring import full_ring
from voicehost.host.imaginiff.talk import ImaginiffTalk
from voicehost.saves.match import Rules
from voicehost.saves.options import Length, Options

SPACES = {Length.SHORT: 15, Length.NORMAL: 25, Length.LONG: 40}


def _complete(options: Options) -> Options:
    return options.changed(ring=full_ring(options), spaces=options.spaces or SPACES[options.length])


def _start(options: Options) -> State:
    return rules.start(options.players, options.ring, options.track)


IMAGINIFF = GameKit(
    title="iMAgiNiff",
    said_as=("imagine if", "imaginiff", "imagine"),
    rules=Rules(_start, rules.apply, Action, ImaginiffCard, role, rules.place),
    load_deck=load_imaginiff,
    complete=_complete,
    talk=ImaginiffTalk,
    headcounts=range(rules.FEWEST_SEATS, 2 * MOST_SEATS + 1),
    ring_names=RING_NAMES,
)
