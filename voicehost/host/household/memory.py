"""Carries people's needs between a game's options and the household's memory."""

from collections.abc import Iterable

from voicehost.host.household import needs
from voicehost.host.names import COLOURS
from voicehost.judge.sounds import sounds_same
from voicehost.saves.care import Care
from voicehost.saves.household import Household
from voicehost.saves.options import Options
from voicehost.saves.remembered import same_name


def people_at(seat: str, options: Options) -> list[str]:
    """A pair is two people. A colour is nobody, since it is someone else next time."""
    if seat.capitalize() in COLOURS:
        return []
    return [seat] if options.teams else seat.split(" and ")


def people_in(seats: Iterable[str], options: Options) -> list[str]:
    return [name for seat in seats for name in people_at(seat, options)]


def regulars(options: Options, seats: Iterable[str], household: Household) -> list[str]:
    """Those who have played this game before."""
    return [name for name in people_in(seats, options) if household.has_done(name, _a_game(options))]


def newcomers(options: Options, seats: Iterable[str], household: Household) -> list[str]:
    return [name for name in people_in(seats, options) if not household.has_done(name, _a_game(options))]


def note_played(options: Options, seats: Iterable[str], household: Household) -> None:
    for name in newcomers(options, seats, household):
        household.note_done(name, _a_game(options))


def as_known(heard: str, household: Household, seated: Iterable[str] = ()) -> str:
    """The household's own spelling of a name that was spoken: "Anna" is Ana, and "Shivawn" is Siobhan."""
    if household.knows(heard):
        return household.person(heard).name
    ways = ((name, household.person(name).said_as or name) for name in absent(seated, household))
    alike = [name for name, said in ways if same_name(heard, said) or sounds_same(heard, said)]
    return alike[0] if len(alike) == 1 else heard


def recalled(options: Options, names: Iterable[str], household: Household) -> Options:
    """With what is remembered of these people, wherever tonight has not said otherwise."""
    for name in names:
        if people_at(name, options) != [name] or not household.knows(name):
            continue
        person = household.person(name)
        if person.said_as:
            options = options.changed(pronunciations={name: person.said_as} | options.pronunciations)
        if name in options.players or name not in options.ring:
            junior = person.junior or name in options.juniors
            options = needs.with_needs(options, name, junior, options.care.get(name, person.care))
    return options


def note_people(options: Options, seats: Iterable[str], household: Household) -> None:
    """Everybody who sits down, and anyone else whose name the host has been taught."""
    seats = list(seats)
    for name in dict.fromkeys((*seats, *options.pronunciations)):
        if people_at(name, options) != [name]:
            continue
        person = household.person(name)
        junior, care, said_as = _facts(options, name)
        if name not in seats:
            junior, care = person.junior, person.care
        if not household.knows(name) or (junior, care, said_as) != (
            person.junior,
            person.care,
            person.said_as,
        ):
            household.note_needs(name, junior, care, said_as)


def note_changes(before: Options, after: Options, seats: Iterable[str], household: Household) -> None:
    """Only what has just changed, so that an old save does not bring back old needs."""
    if after.speech != before.speech:
        household.note_speech(after.speech)
    seats = list(seats)
    for name in dict.fromkeys((*seats, *after.pronunciations)):
        was, now = _facts(before, name), _facts(after, name)
        if was != now and people_at(name, after) == [name]:
            person = household.person(name)
            junior, care = now[:2] if was[:2] != now[:2] and name in seats else (person.junior, person.care)
            household.note_needs(name, junior, care, now[2] if was[2] != now[2] else person.said_as)


def absent(seats: Iterable[str], household: Household) -> list[str]:
    """Those who are remembered, and not at this table."""
    names, seats = [person.name for person in household.remembered.people], list(seats)
    return [name for name in names if not any(same_name(name, seat) for seat in seats)]


def _a_game(options: Options) -> str:
    return f"game of {options.game}"


def _facts(options: Options, name: str) -> tuple[bool, Care, str]:
    return name in options.juniors, needs.care_of(options, name), options.pronunciations.get(name, "")
