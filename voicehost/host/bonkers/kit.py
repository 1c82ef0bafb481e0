"""Bonkers as the lobby and the saves see it."""

from voicehost.cards.card import Card
from voicehost.decks.load import load_bonkers
from voicehost.games.bonkers import rules
from voicehost.games.bonkers.actions import Action
from voicehost.games.bonkers.state import State
from voicehost.games.seats import MOST_SEATS
from voicehost.host.bonkers.deeds import role
from voicehost.host.bonkers.estimates import chips_a_card
from voicehost.host.bonkers.house import HOUSE_RULES
from voicehost.host.bonkers.talk import BonkersTalk
from voicehost.host.game import GameKit
from voicehost.saves.match import Rules
from voicehost.saves.options import Length, Options, Reader

MINUTES = {Length.SHORT: 15, Length.NORMAL: 25, Length.LONG: 40}

# Estimates of an ordinary round, which set the track's length.
TALK_S = 17
GUESS_S, TEAM_GUESS_S = 8, 16
LEADER_EDGE = 1.15


def _player_reads(options: Options) -> bool:
    return options.printed or options.reader is Reader.PLAYER


def spaces_for(options: Options) -> int:
    seats = max(1, len(options.players))
    bystanders = max(0, seats - 1 - _player_reads(options))
    seconds = options.seconds + TALK_S + bystanders * (TEAM_GUESS_S if options.teams else GUESS_S)
    chips = chips_a_card(bystanders)
    if _player_reads(options):
        chips += (10 - chips) / 2
    return min(999, max(5, round(MINUTES[options.length] * 60 / seconds * chips / seats * LEADER_EDGE)))


def _start(options: Options) -> State:
    return rules.start(options.players, options.track, _player_reads(options))


BONKERS = GameKit(
    title="Bonkers",
    said_as=("bonkers",),
    rules=Rules(_start, rules.apply, Action, Card, role, rules.place),
    load_deck=load_bonkers,
    complete=lambda options: options.changed(spaces=options.spaces or spaces_for(options)),
    talk=BonkersTalk,
    headcounts=range(1, MOST_SEATS + 1),
    has_teams=True,
    guests_write=True,
    house_rules=HOUSE_RULES,
)
