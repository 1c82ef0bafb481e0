"""The names on the ring: the players, their guests, and famous names for the spaces that are left."""

import random

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import RING_NAMES, State
from voicehost.games.seats import require
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.names import typed_name
from voicehost.saves.options import Options

FAMOUS = (
    "Sherlock Holmes", "Cinderella", "Albert Einstein", "Cleopatra", "Robin Hood", "Santa Claus", "Dracula",
    "Shakespeare", "Peter Pan", "Snow White", "Mozart", "the Tooth Fairy", "Goldilocks", "King Arthur",
    "Pinocchio", "Rapunzel", "Captain Hook", "Julius Caesar", "the Easter Bunny", "Merlin",
)  # fmt: skip


def full_ring(options: Options) -> list[str]:
    """A ring given whole keeps its order, but its last guests make way for players who are not on it."""
    ring = list(options.ring)
    if len(ring) < RING_NAMES:
        dice = random.Random(options.seed)
        offered = (*options.players, *ring, *dice.sample(FAMOUS, len(FAMOUS)))
        ring = list({name.casefold(): name for name in offered}.values())[:RING_NAMES]
        dice.shuffle(ring)
        return ring
    names = {
        seat: {seat.casefold(), *seat.casefold().split(" and ")} for seat in options.players
    }  # or a pair's
    missing = [seat for seat in options.players if names[seat].isdisjoint(map(str.casefold, ring))]
    guests = [at for at, name in enumerate(ring) if not any(name.casefold() in own for own in names.values())]
    for at, seat in zip(reversed(guests), missing, strict=False):
        ring[at] = seat
    return ring


def fillers(state: State) -> list[str]:
    """The famous names that could make way for someone whom the table knows."""
    return [name for name in state.ring if name in FAMOUS and name not in (*state.seats, state.round.subject)]


def replace_name(play: ImaginiffPlay, old: str, name: str) -> None:
    new = typed_name(name)
    play.act(do.Rename(old, new))
    play.match.amend({"ring": play.state.ring}, joined=True)  # for a rematch
    play.say(play.line("renamed", old=old, new=new))


def add_name(play: ImaginiffPlay, name: str) -> None:
    require(fillers(play.state), "The ring is full.")
    replace_name(play, fillers(play.state)[0], name)
