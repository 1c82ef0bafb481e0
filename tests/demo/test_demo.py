import subprocess

import pytest
import soundfile

from tests.support.commands import VOICEHOST
from tests.support.party import imaginiff
from tests.support.playing import events_in
from voicehost.cards.card import Category
from voicehost.demo.cards import demo_cards, near_misses
from voicehost.demo.players import Players
from voicehost.judge.answers import judge


@pytest.mark.parametrize(("game", "spaces"), [("bonkers", 3), ("imaginiff", 2)])
def test_the_demo_plays_to_a_winner_and_stores_nothing_unasked(tmp_path, home, game, spaces):
    events, wav = tmp_path / "events.jsonl", tmp_path / "game.wav"
    command = [VOICEHOST, "demo", game, "--spaces", str(spaces), "--events", events, "--wav", wav]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    winner = events_in(events, "game_over")[0]["winner"]
    assert events_in(events, "round_scored")[-1]["positions"][winner] >= spaces
    assert soundfile.info(wav).duration > 40
    assert not home.exists()


def test_its_players_take_challenges_and_play_bonus_cards():
    party, players = imaginiff(seed=1, spaces=40), Players(1)
    while not party.of("game_over"):
        if replies := players.reply(party.host.conversation, party.waiting[0]):
            party.say(*(words for _, words in replies))
        else:
            party.run_out()
    rounds = party.of("round_scored")
    assert any(each["kind"] == "challenge" for each in rounds) and any(each["bonus"] for each in rounds)


def test_its_near_misses_cover_every_category_and_score_nothing():
    cards = demo_cards()
    assert all(sum(card.category is category for card in cards) >= 5 for category in Category)
    assert not [words for card in cards for words in near_misses(card) if judge(words, card)]
