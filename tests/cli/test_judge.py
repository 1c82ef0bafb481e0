import json
import os
import subprocess
import sys

import pytest

from tests.support.commands import VOICEHOST

BIRDS = ["Robin", "Raven", "Rooster", "Roadrunner"]
GOOD = {"id": "last", "typed": "raven", "answers": BIRDS}
BAD = [
    (b"{not json", "line 1: not JSON"),
    (b"[1, 2]", "JSON object"),
    (b"[" * 100_000, "not JSON"),
    (b'{"id": NaN}', "not JSON"),
    (b'{"typed": "caf\xe9"}', "not UTF-8"),
    ({"typed": "raven"}, "answers"),
    ({"typed": "raven", "answers": "Raven"}, "answers"),
    ({"typed": "raven", "answers": []}, "one to four"),
    ({"typed": "raven", "answers": [*BIRDS, "Rook"]}, "one to four"),
    ({"typed": "raven", "answers": ["Robin", " ", "Rook", "Rail"]}, "B has no words"),
    ({"typed": "raven", "answers": ["Robin", None, "Rook", "Rail"]}, "answers"),
    ({"typed": "raven", "answers": BIRDS, "category": "birds"}, "category"),
    ({"typed": "raven", "answers": BIRDS, "leniency": "kind"}, "leniency"),
    ({"typed": ["raven"], "answers": BIRDS}, "typed"),
    ({"typed": "raven " * 100_000, "answers": BIRDS}, "at most"),
    ({"answers": BIRDS}, "exactly one"),
    ({"typed": "raven", "audio": "a.wav", "answers": BIRDS}, "exactly one"),
    ({"audio": 7, "answers": BIRDS}, "audio"),
    ({"audio": "gone.wav", "answers": BIRDS}, "gone.wav: no such file"),
    ({"audio": "new\nline\0.wav", "answers": BIRDS}, "no such file"),
    ({"audio": "long" * 999, "answers": BIRDS}, "too long"),
    ({"audio": "cases.jsonl", "answers": BIRDS}, "cases.jsonl: not an audio file"),
]


@pytest.fixture
def judge(tmp_path):
    def run(*arguments, python=()):
        places = {"VOICEHOST_HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        command = [sys.executable, *python, VOICEHOST, "judge", *arguments]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | places, check=False)

    return run


@pytest.fixture
def batch(tmp_path, judge):
    def run(cases, *flags):
        lines = [case if isinstance(case, bytes) else json.dumps(case).encode() for case in cases]
        (tmp_path / "cases.jsonl").write_bytes(b"\r\n".join(lines))
        done = judge("--batch", tmp_path / "cases.jsonl", *flags)
        assert (done.returncode, done.stderr) == (0, "")
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def slots(reply):
    return "".join(hit["slot"] for hit in reply["hits"])


def test_typed_cases_are_answered_in_order_with_their_ids(batch, tmp_path):
    replies = batch(
        [
            b"\xef\xbb\xbf" + json.dumps(GOOD | {"id": 0, "note": "ignored"}).encode(),
            b"  ",
            GOOD | {"id": "é", "typed": "", "category": "", "key": None},
            GOOD | {"id": 2.5, "typed": "robin, robin, rooster", "category": "Letter Perfect", "key": "R"},
        ]
    )
    assert [(reply["id"], slots(reply)) for reply in replies] == [(0, "B"), ("é", ""), (2.5, "AC")]
    assert replies[0]["hits"] == [{"slot": "B", "heard": "raven", "reason": "as written"}]
    assert not (tmp_path / "home").exists()


def test_good_answers_are_listed_beside_the_hits(batch):
    rhyme = {"category": "rhyme", "key": "CAT", "answers": ["Hat", "Mat"], "typed": "flat, dog"}
    listed, by_rule, none = batch([GOOD | {"typed": "rooks, raven, emu", "also": ["Rook"]}, rhyme, GOOD])
    assert (slots(listed), listed["good"]) == ("B", [{"heard": "rooks"}])
    assert (by_rule["good"], none["good"]) == ([{"heard": "flat"}], [])


def test_every_bad_case_gets_an_error_and_the_rest_go_on(batch):
    cases = [case if isinstance(case, bytes) else case | {"id": at} for at, (case, _) in enumerate(BAD)]
    *errors, last = batch([*cases, GOOD])
    for at, ((case, cause), reply) in enumerate(zip(BAD, errors, strict=True)):
        assert cause in reply["error"]
        assert "\n" not in reply["error"]
        assert reply["id"] == (None if isinstance(case, bytes) else at)
    assert slots(last) == "B"


def test_flags_stand_for_what_a_case_leaves_out(batch):
    names = ["--answers", "Charlie", "Calvin", "Connor", "Colin", "--leniency", "strict"]
    replies = batch([{"typed": "charles"}, {"typed": "charles", "leniency": "fair"}, GOOD], *names)
    assert list(map(slots, replies)) == ["", "A", "B"]


def test_typed_cases_load_no_recogniser(judge, tmp_path):
    (tmp_path / "cases.jsonl").write_text(json.dumps(GOOD))
    done = judge("--batch", tmp_path / "cases.jsonl", python=["-X", "importtime"])
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "voicehost.judge.answers" in imported
    assert not {"voicehost.hearing.listener", "av", "vosk", "requests"} & imported


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a recording"),
        (["round.wav"], "--answers"),
        (["--batch", "gone.jsonl"], "gone.jsonl: No such file"),
        ([__file__, "--answers", *BIRDS], "not an audio file"),
    ],
)
def test_a_wrong_command_says_why(judge, arguments, cause):
    done = judge(*arguments)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
