"""The roller's two choices: which way to go, and with whom in a Challenge."""

import functools
from collections.abc import Sequence
from itertools import combinations

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import ANTICLOCKWISE, CHALLENGE_SPACE, CLOCKWISE
from voicehost.games.seats import clockwise_from
from voicehost.host.grammar import NUMBER_WORDS, meaning, numbers, phrases, usual_words
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.request import number_in
from voicehost.host.step import Choice, Step
from voicehost.judge.sounds import sound_distance

CHOICE_S = 15.0


def move_step(play: ImaginiffPlay, key: tuple[object, ...]) -> Step:
    state = play.state
    current, landings = state.round, state.landings
    assert current.die

    def rolled() -> str:
        return play.line("rolls", player=current.roller, die=f"a {NUMBER_WORDS[current.die or 0]}")

    def go(direction: int) -> None:
        play.act(do.Move(direction))
        if landings[direction] == CHALLENGE_SPACE:
            play.say(play.line("challenge"))

    def pick_for_them() -> None:
        play.say(play.line("host_picks"))
        go(next(way for way, space in landings.items() if space != CHALLENGE_SPACE))

    if len(landings) == 1:
        return Step(key, lambda: [rolled(), play.line("only_way")], then=lambda: go(next(iter(landings))))

    names = {way: state.ring[space] for way, space in landings.items() if space != CHALLENGE_SPACE}
    labels = {way: names.get(way, play.line("a_challenge")) for way in landings}
    alike = _sound_alike(play, list(names.values()))
    spoken = {} if alike else play.names(names.values())
    ways = {str(way): spoken.get(names[way], ()) if way in names else ("challenge",) for way in landings}
    by_name = phrases("imaginiff.way", way=ways)
    offer = {"first": labels[CLOCKWISE], "second": labels[ANTICLOCKWISE]}
    return Step(
        key,
        lambda: [
            rolled(),
            _capitalised(play.line("either", **offer)),
            play.line("sound_alike") if alike else "",
        ],
        waits_for="direction",
        slots={"way": ways},
        player=current.roller,
        hint=play.line("sound_alike") if alike else play.line("way_hint", **offer),
        phrases=by_name + phrases("imaginiff.direction"),
        offered=("first", "second") if alike else usual_words(by_name),
        handlers={
            "way": lambda direction: go(number_in(direction)),
            "host_picks": pick_for_them,
            "explain": lambda: play.table.ask_again(play.line("about_the_way", **offer)),
            "clockwise": lambda: go(CLOCKWISE),
            "anticlockwise": lambda: go(ANTICLOCKWISE),
        },
        choices=tuple(Choice(_capitalised(label), meaning("way", str(way))) for way, label in labels.items()),
        seconds=CHOICE_S,
        asks_twice=True,
        on_silence=pick_for_them,
    )


def partner_step(play: ImaginiffPlay, key: tuple[object, ...]) -> Step:
    roller = play.state.round.roller
    others = clockwise_from(play.state.seats, roller)
    numbered = {str(number): name for number, name in enumerate(others, 1)}
    alike = _sound_alike(play, others)
    numbering = [play.line("partner_numbers"), *(f"{number}, {name}." for number, name in numbered.items())]

    listed = (
        phrases("common.number", number=numbers(map(int, numbered)))
        if alike
        else phrases("common.person", person=play.names(others))
    )

    def pick(partner: str) -> None:
        play.act(do.PickPartner(partner))
        play.say(play.line("partners", player=roller, partner=partner))

    return Step(
        key,
        lambda: [play.line("partner", player=roller), *(numbering if alike else [])],
        waits_for="partner",
        slots={"person": play.names(others)},
        player=roller,
        hint=" ".join(numbering) if alike else play.line("partner_hint"),
        phrases=listed,
        offered=usual_words(listed),
        handlers={
            "person": pick,
            "number": lambda number: pick(numbered.get(number, "")),
            "host_picks": lambda: pick(play.dice(*key).choice(others)),
            "explain": lambda: play.table.ask_again(play.line("challenge"), play.line("partner_hint")),
        },
        choices=tuple(Choice(name, meaning("person", name)) for name in others),
        seconds=CHOICE_S,
        asks_twice=True,
        on_silence=lambda: pick(others[0]),
    )


def _sound_alike(play: ImaginiffPlay, names: Sequence[str]) -> bool:
    """Whether two of the names are too close to tell apart by ear."""
    said = [play.options.pronunciations.get(name, name) for name in names]
    return not play.table.typed and any(_close(one, other) for one, other in combinations(said, 2))


@functools.lru_cache(maxsize=256)
def _close(one: str, other: str) -> bool:
    return sound_distance(one, other) <= 1


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
