"""What holds for every request in both games, tried on seeded random ones."""

import contextlib
import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.support.party import BIRDS, FRUITS, WEATHER, Party
from voicehost.errors import VoicehostError
from voicehost.host.kits import KITS
from voicehost.saves.journal import read_save, save_paths
from voicehost.saves.match import Match

NAMES = ("Ana", "Ben", "Cleo", "Dev")
FEWEST_REQUESTS, MOST_REQUESTS = 200, 1000


def any_request(party, dice):
    """A button that is on show, or else anything that the table might send."""
    name, slot, option = dice.choice(NAMES), dice.choice("ABCD"), str(dice.randint(1, 3))
    choices = [choice["tap"] for choice in party.view()["asking"]["choices"]]
    if choices and dice.random() < 0.55:
        return dice.choice(choices)
    if party.view()["screen"] == "bonkers":
        others = [
            *[["say", dice.choice([*BIRDS.answers, *FRUITS.answers, "wren"])]] * 3,
            ["give", slot], ["give", slot, name], ["take", slot], ["toggle", slot],
            ["join", name], ["join"], [dice.choice(["leave", "confirm_leave"]), name],
            [dice.choice(["host_reads", "player_reads"])], ["restack", *dice.sample("1234", 4)],
            [dice.choice(["allow", "disallow"]), "wren"], ["good_answers", dice.choice(["true", "false"])],
            ["host_judges", dice.choice(["true", "false"])],
            ["write_card", "blank", "HOT _", "", "Dog", "Tub", "Sauce", dice.choice(["Air", "Rod"])],
        ]  # fmt: skip
    else:
        others = [
            *[["secret_vote", name, option]] * 3,
            ["secret_bonus", name, dice.choice("012")], ["excuse", name], ["back", name],
            ["mend", name, option], ["add_to_ring", dice.choice(["Nana", "Rex"])],
        ]  # fmt: skip
    in_any_game = [
        ["award", name], ["swap_card"], [dice.choice(["easier", "harder", "more_time"]), name],
        [dice.choice(["join", "leave"]), name], ["region", dice.choice(["uk", "us"])],
    ]  # fmt: skip
    return dice.choice(
        [*others, dice.choice(in_any_game), dice.choice(in_any_game), ["skip"], ["undo"], ["redo"]]
    )


class Trial:
    def __init__(self, game, seed):
        self.dice, self.checked = random.Random(seed), Counter()
        cards = (BIRDS, FRUITS) if game == "bonkers" else (WEATHER,)
        options = {"printed": seed % 3 == 2, "reader": "player" if seed % 3 else "host"}
        self.party = Party().start(game, "Ana,Ben,Cleo", cards, spaces=999, seed=seed, **options)
        self.match, self.rules = self.party.host.conversation.match, KITS[game].rules
        self.earlier_steps = []

    @property
    def position(self):
        return self.match.state, self.match.options

    @property
    def is_thorough(self):
        return min(self.checked[kind] for kind in ("twice", "stale", "undo")) >= 10 and self.checked["void"]

    def send(self, words, step=None):
        with contextlib.suppress(VoicehostError):
            self.party.tap(*words, step=step)
        self.party.run()

    def request(self):
        party, dice, match = self.party, self.dice, self.match
        if dice.random() < 0.15:
            party.run_out()
        words, step = any_request(party, dice), party.view()["step"]
        before, deed, actions = self.position, match.undoable, len(match.actions)
        self.send(words, step)
        after = self.position

        self.send(words, step)
        assert self.position == after, f"{words} acted twice"
        self.checked["twice"] += after != before

        self.earlier_steps.append(step)
        self.send_a_stale_one()
        is_new_deed = match.undoable is not deed and len(match.actions) >= actions and not match.redoable
        if is_new_deed and words[0] != "redo" and dice.random() < 0.5:
            self.undo_and_redo(words, before)
        assert min(match.state.positions.values()) >= 0

    def send_a_stale_one(self):
        before, words = self.position, any_request(self.party, self.dice)
        turn = self.party.view()["step"].split(".")[0]
        over = [step for step in self.earlier_steps[-8:] if step.split(".")[0] != turn]
        answers_no_step = words[0] == "resume" or self.party.host.conversation.is_timeless(words[0])
        if over and not answers_no_step:
            self.send(words, self.dice.choice(over))
            assert self.position == before, f"{words} was applied late"
            self.checked["stale"] += 1

    def undo_and_redo(self, words, before):
        party, after, deed = self.party, self.position, self.match.undoable
        if not deed:
            return
        party.tap("undo")
        if deed.warning:  # a round that has been seen is played again with a fresh card
            assert self.position == after, "it did not ask first"
            party.tap("yes")
            assert self.match.state.round.number <= before[0].round.number
            self.checked["void"] += 1
        elif deed.name != "the show of hands" or words == ["ready"]:  # which may follow a Bonus by itself
            assert but_for_the_buzzer(self.position) == but_for_the_buzzer(before), f"undoing {words}"
            self.checked["undo"] += 1
        party.tap("redo")
        assert self.position == after, f"redoing {words}"

    def check_kills(self, scores_by_size):
        path = save_paths()[0]
        whole, cut = path.read_bytes(), path.with_name("cut")
        for size in self.dice.sample(sorted(scores_by_size), 6):
            torn = whole[size:].partition(b"\n")[0]
            cut.write_bytes(whole[:size] + torn[: self.dice.randint(0, len(torn))])
            assert Match.replayed(self.rules, read_save(cut)).state.positions == scores_by_size[size]
        replayed = Match.replayed(self.rules, read_save(path))
        assert (replayed.state, replayed.options) == self.position


def but_for_the_buzzer(position):
    """No undo starts a clock that has stopped."""
    state, options = position
    if hasattr(state.round, "time_up"):
        state = replace(state, round=replace(state.round, time_up=False))
    return state, options


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["bonkers", "imaginiff"])
def test_undo_redo_repeats_late_requests_and_kills(game, seed):
    trial, scores_by_size = Trial(game, seed), {}
    path = save_paths()[0]
    trial.party.host.on_change.append(
        lambda: scores_by_size.update({path.stat().st_size: dict(trial.match.state.positions)})
    )
    for count in range(MOST_REQUESTS):
        trial.request()
        if count >= FEWEST_REQUESTS and trial.is_thorough:
            break
    trial.check_kills(scores_by_size)
    assert trial.is_thorough, trial.checked
