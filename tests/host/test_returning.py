"""A household that has played before: the same table again, the league, names, and forgetting."""

import shutil
from pathlib import Path

import pytest

from tests.support.party import BIRDS, Party
from tests.support.playing import ANSWERS, deck_in
from voicehost.host.lobby.draft import Draft
from voicehost.saves.household import Household
from voicehost.saves.options import Options

KEPT_HOME = Path(__file__).parents[1] / "saves" / "kept_home"


def win(party):
    """The Hot Seat hits everything."""
    party.say("ready", *BIRDS.answers)
    while not party.state.winner:
        party.run_out()
    return party


def evening(players="Ana,Ben,Cleo", **options):
    party = Party().start("bonkers", players, [BIRDS], **{"spaces": 5, "quick": False, **options})
    win(party).host.finish()
    return party


def serving():
    party = Party()
    party.evening.serve(Draft(Options()))
    return party.run()


def was_taught(party):
    return party.host.conversation.rules()[0] in party.said


def remembered():
    return Household.load(print)


@pytest.mark.parametrize(
    "answer",
    [
        lambda party: party.say("yes"),
        lambda party: party.say("same as last time"),
        lambda party: party.tap("say", "same again"),
        lambda party: party.tap("same_again"),
    ],
)
def test_one_answer_seats_last_times_table_with_its_settings_and_no_rules(answer):
    assert was_taught(evening(seconds=20, juniors=("Cleo",)))
    party = Party().open()
    assert "Bonkers with Ana, Ben" in party.said and party.view()["last_time"]
    answer(party)
    options = party.host.conversation.options
    assert (options.players, options.seconds, options.juniors) == (("Ana", "Ben", "Cleo"), 20, ("Cleo",))
    assert not was_taught(party) and "Junior cards for Cleo." in party.said


def test_a_waiting_host_starts_from_one_sentence():
    evening()
    party = serving()
    party.say("hey host same as last time")
    assert party.state.seats == ("Ana", "Ben", "Cleo")


def test_with_no_last_time_it_says_so_and_asks_the_usual_questions():
    party = serving()
    party.say("hey host same as last time")
    assert "haven't played before" in party.said and party.waiting[0] == "game"


def test_same_as_last_time_passes_over_an_unfinished_game():
    Party().start("bonkers", "Ana,Ben", [BIRDS]).host.finish()
    party = Party().open()
    assert party.waiting[0] == "resume"
    party.say("same as last time")
    assert party.state.seats == ("Ana", "Ben") and not party.of("resumed")


def test_a_declined_game_is_not_followed_by_its_players_names_again():
    Party().start("bonkers", "Ana,Ben", [BIRDS]).host.finish()
    party = Party().open()
    party.say("no")
    assert party.said.count("Ana") == 1
    party.say("yes")
    assert party.state.seats == ("Ana", "Ben") and not party.of("resumed")


def test_old_hands_are_not_told_how_to_start_a_turn_unless_someone_is_new():
    evening()

    def is_told(*players):
        party = Party().open(game="bonkers", players=players)
        if party.waiting[0] == "category":
            party.say("rhyme time")
        return "Say ready when" in party.said

    assert is_told("Ana", "Xan") and not is_told("Ana", "Ben")


def test_no_sets_up_afresh():
    evening()
    party = Party().open()
    party.say("no")
    assert party.waiting[0] == "game" and not party.view()["seats"]


def test_the_same_people_can_play_the_other_game_and_are_taught_it():
    evening()
    party = Party().open()
    party.say("imaginiff", "yes")
    assert party.host.conversation.options.game == "imaginiff" and party.state.seats == ("Ana", "Ben", "Cleo")
    assert was_taught(party)


def test_last_times_table_can_lose_one_and_gain_one():
    evening()
    party = Party().open()
    party.say("hey host Ben is not playing", "hey host Dave is joining", "hey host Dave is a junior", "yes")
    assert party.state.seats == ("Ana", "Cleo", "Dave") and party.view()["juniors"] == ["Dave"]
    assert not was_taught(party) and "For the rules, Dave" in party.said


def test_a_table_of_strangers_is_taught_the_rules():
    evening()
    assert was_taught(Party().open(game="bonkers", players=("Xan", "Yara")))
    assert not was_taught(Party().open(game="bonkers", players=("Ben", "Ana")))


def test_last_times_deck_comes_back_and_its_loss_stops_nothing(tmp_path):
    deck, first = deck_in(tmp_path), Party()
    options = Options(game="bonkers", players=("Ana", "Ben"))
    first.evening.open(Draft(options, decks={"ours": (deck,)}, deck="ours"))
    first.run().host.finish()

    def again():
        party = Party().open()
        party.say("same as last time")
        party.host.finish()
        return party

    assert again().state.round.card.question in ANSWERS
    deck.unlink()
    party = again()
    assert "can't open last time's cards" in party.said and party.state.seats == ("Ana", "Ben")


def test_how_a_name_sounds_is_remembered():
    party = Party().start("bonkers", "Siobhan,Ben", [BIRDS])
    party.say("hey host fix a name", "one", "Shivawn")
    party.host.finish()
    later = Party().open(game="bonkers", players=("Siobhan", "Dev"))
    voiced = " ".join(later.rig.voiced)
    assert "Shivawn" in voiced and "Siobhan" not in voiced


@pytest.mark.parametrize(("heard", "known"), [("Shivawn", "Siobhan"), ("John", "Jon"), ("Joan", "Joan")])
def test_a_spoken_name_is_the_person_whom_the_host_knows_by_that_sound(heard, known):
    evening("Siobhan,Jon,Ben", pronunciations={"Siobhan": "Shivawn"})
    party = Party().open()
    party.say("no", "imaginiff", "three", f"I'm {heard}", "yes")
    assert party.view()["seats"] == [known]
    game = Party().start("bonkers", "Ana,Ben", [BIRDS])
    game.say(f"hey host {heard} is joining")
    assert game.state.seats[-1] == known


def test_a_typed_name_is_taken_as_it_is_spelt():
    evening("Jon,Ben")
    party = Party().open()
    party.tap("add_player", "John")
    assert party.view()["seats"] == ["John"] and party.view()["known"] == ["Jon", "Ben"]


def test_the_league_runs_across_evenings_and_names_no_loser():
    for players in ("Ana,Ben,Cleo", "Ben,Ana"):
        evening(players)
    assert "Ana tops the league with 2 wins" in evening("Ana,Cleo").said
    party = Party().open()
    party.say("hey host who has won most")
    assert "Wins so far: Ana 2 and Ben 1." in party.said
    assert party.view()["league"][0] == {"name": "Ana", "won": 2, "played": 3}


def test_an_undone_win_leaves_the_league_and_a_game_counts_once():
    party = win(Party().start("bonkers", "Ana,Ben", [BIRDS], spaces=5))
    party.tap("undo")
    assert not party.state.winner and not remembered().league()
    party.tap("redo")
    assert [(row.won, row.played) for row in remembered().league()] == [(1, 1), (0, 1)]


def test_colours_are_nobody():
    evening("Red,Blue")
    assert not remembered().league() and not remembered().remembered.people


def test_forgetting_asks_first_and_holds_for_the_rest_of_the_evening(home):
    evening(juniors=("Cleo",))
    party = Party().start("bonkers", "Cleo,Ana", [BIRDS], spaces=5)
    party.say("hey host forget Cleo", "no")
    assert remembered().knows("Cleo")
    party.say("hey host forget Cleo", "yes", "hey host more time for Cleo")
    win(party).say("rematch")
    assert "Cleo" in party.state.seats and "Cleo" not in (home / "household.json").read_text()
    party.say("hey host what do you remember")
    assert "I remember Ana and Ben" in party.said


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "people": [{"na', b'{"version": 1, "speech": 9}'])
def test_a_damaged_memory_is_set_aside_with_a_message_and_the_game_is_played(home, damage):
    evening()
    (home / "household.json").write_bytes(damage)
    party = evening()
    [aside] = home.glob("household-*.damaged")
    assert aside.read_bytes() == damage and aside.name in party.notices[0]
    assert party.said.count("put them aside") == 1 and remembered().league()[0].played == 1


def test_a_last_table_that_makes_no_sense_only_costs_the_offer():
    evening()
    for table in (
        {"game": "chess", "players": ["Ana"]},
        {"game": "bonkers", "players": ["A", "a"]},
        {"x": 1},
    ):
        remembered().change(lambda kept, table=table: setattr(kept, "last_table", table))
        assert Party().open().waiting[0] == "game"


def test_the_first_releases_home_is_played_in_with_nothing_lost(home):
    shutil.copytree(KEPT_HOME, home)
    assert not evening().notices
    for old in KEPT_HOME.iterdir():
        assert (home / old.name).read_bytes().startswith(old.read_bytes())
