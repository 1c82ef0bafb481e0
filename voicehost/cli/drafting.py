"""Turns the flags of a game into a draft, and refuses bad ones before any model loads."""

from collections.abc import Sequence
from pathlib import Path

from voicehost.cards.card import Pack, Region
from voicehost.cards.packs import pack_named, region_named
from voicehost.decks.load import load_either
from voicehost.errors import VoicehostError
from voicehost.games.seats import check_names
from voicehost.host.card_choice import packs_in
from voicehost.host.lines import listed
from voicehost.host.lobby.draft import Draft
from voicehost.host.names import read_names
from voicehost.saves.home import own_deck_path
from voicehost.saves.options import Options


def draft_from(
    options: Options, players: str = "", juniors: str = "", names: str = "", decks: Sequence[Path] = ()
) -> Draft:
    seats, pronunciations = read_names(players)
    check_names(seats)
    draft = Draft(options.changed(players=seats, pronunciations=pronunciations))
    for junior in read_names(juniors)[0]:
        seat = next((seat for seat in seats if seat.casefold() == junior.casefold()), None)
        if not seat:
            raise VoicehostError(f"--juniors names {junior}, who is not among --players.")
        draft.toggle_junior(seat)
    others, said = read_names(names)
    if others and not (options.game and draft.kit.ring_names):
        raise VoicehostError("--names fills the ring of iMAgiNiff: voicehost play imaginiff --names ...")
    for name in others:
        draft.add_to_ring(name, said.get(name, ""))

    if own_deck_path().is_file():
        draft.decks["Cards we typed"] = (own_deck_path(),)
    if decks:
        draft.deck = ", ".join(path.name for path in decks)
        draft.decks[draft.deck] = decks
    if options.game:
        draft.own_cards()
        if seats:
            draft.check()
    return draft


def choose_cards(draft: Draft, mix: Sequence[Path], packs: Sequence[str], region: str) -> None:
    if draft.options.printed and (mix or packs or region):
        raise VoicehostError(
            "With --cards printed the host deals nothing: leave out --mix, --pack and --region."
        )
    names = [name.strip() for given in packs for name in given.split(",") if name.strip()]
    for name in names:
        if not pack_named(name):
            raise VoicehostError(f"--pack: there is no pack called {name}. There are {listed(Pack)}.")
    if region and not region_named(region):
        raise VoicehostError(f"--region: {region} should be {listed(Region, 'or')}.")
    wanted = [pack for pack in Pack if pack in map(pack_named, names)]
    draft.options = draft.options.changed(packs=wanted, region=region_named(region))
    offered = (
        packs_in(draft.own_cards()) if wanted and draft.options.game and draft.decks[draft.deck] else Pack
    )
    if lacking := [pack for pack in wanted if pack not in offered]:
        raise VoicehostError(f"--pack: no card of {draft.deck} has {lacking[0]} in its packs column.")
    if mix:
        _mix_in(draft, mix)


def _mix_in(draft: Draft, paths: Sequence[Path]) -> None:
    for path in paths:
        load_either(path)
    name = ", ".join(path.name for path in paths)
    draft.mix = name if name not in draft.decks else ", ".join(map(str, map(Path.absolute, paths)))
    draft.decks[draft.mix] = paths
    if draft.options.game and not draft.mixed_cards():
        draft.kit.load_deck(paths)  # says that they are for the other game
