from tests.support.party import FRUITS
from voicehost.hearing.sentence import with_sentence
from voicehost.hearing.understand import understand
from voicehost.hearing.window import Phrase, Window

GUESS = Window(1, card=FRUITS, phrases=(Phrase("pass", "pass"),), wake=("hey host",))


def heard(spotted, sentence):
    return with_sentence(understand(spotted, GUESS), sentence, GUESS, addressed=False)


def test_a_spotted_answer_mends_the_sentence_and_stays_out_of_its_transcript():
    mended = heard("aisle go with pear", "I'll go with Per.")
    assert (mended.wording, mended.transcript) == ("i'll go with pear", "I'll go with Per.")
    assert [verdict.slot for verdict in mended.verdicts] == ["B"]


def test_a_spotted_answer_that_the_sentence_has_no_place_for_is_dropped():
    assert not heard("plum sorry about that", "I'm sorry about that.").verdicts


def test_a_wake_phrase_that_was_spotted_is_not_lost():
    assert heard("hey host louder", "A horse lauder.").addressed
