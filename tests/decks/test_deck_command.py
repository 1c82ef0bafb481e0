import pytest
from typer.testing import CliRunner

from voicehost.cli.deck import MOST_BY_EAR, app
from voicehost.decks.load import load_bonkers, load_imaginiff
from voicehost.errors import VoicehostError

HEADER = "category,key,question,a,b,c,d\n"


def deck(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deck.csv"


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("letter,P,Fruits,Peach,Pear,Apple,Plum", "answer C, Apple, does not start with P"),
        ("rhyme,LIGHT,,Night,Kite,Fight,Bright", "answer B, Kite, has fewer letters than LIGHT"),
        ("rhyme,LIGHT,,Night,Eight,Fight,Bright", "answer B, Eight, may not rhyme with LIGHT"),
        ("add-on,_BALL,,Foot,Snowball,Meatball,Eyeball", "answer A, Foot, does not hold BALL"),
        ("add-on,FREE_,,Freeway,Freedom,Freeze,Freestyle", "answer C, Freeze, is not FREE joined to another"),
        ("blank,PAPER,,Clip,Bag,Cut,Towel", "the key PAPER should have one _"),
        ("blank,PAPER _,,Plane,Bag,Plain,Towel", "answers A and C can be mistaken"),
        ("blank,PAPER _,,Bags,Bag,Cut,Towel", "answers A and B can be mistaken"),
        ("blank,_ BOX,,Mail,Nail,Lunch,Toy", "answers A and B can be mistaken"),
        ("blank,BUS _,,Pass,Driver,Lane,Fare", 'answer A, Pass, sounds like "pass"'),
        ("blank,BLUE _,,Blew,Moon,Sky,Whale", "answer A, Blew, sounds like the key"),
        ("blank,LEAD _,,Singer,Pipe,Role,Guitar", "the key LEAD can be read two ways"),
        ("letter,P,Fruits like a plum,Peach,Pear,Papaya,Plum", "the question says answer D"),
        ("rhyme,CAT,,Hat,Mat,Rat,Flat\nrhyme,cat,,Sat,Chat,Brat,That", "asks the same as line 2"),
        (
            "rhyme,CAT,,Hat,Mat,Rat,Flat\nrhyme,SAT,,Rat,Hat,Mat,That",
            "has three or more of the answers of line 2",
        ),
    ],
)
def test_a_bent_rule_is_a_warning_and_the_card_plays(file, rows, warning):
    file.write_text(HEADER + rows)
    result = deck("check", file)
    lines = 1 + len(rows.splitlines())
    assert result.exit_code == 0
    assert f"line {lines}: warning: {warning}" in result.stdout
    assert len(load_bonkers([file])) == lines - 1


def test_every_error_is_listed_with_its_line(file):
    file.write_text(HEADER + "rhyme,CAT,,Hat,Mat,Rat\nrhyme,DOG,,Log,Fog,Frog,Jog\nriddle,X,,A,B,C,D\n")
    result = deck("check", file)
    assert result.exit_code == 1
    assert "line 2: error: answer D is empty" in result.stdout
    assert 'line 4: error: "riddle" is not a category' in result.stdout
    assert "1 Bonkers card, 2 errors, 0 warnings" in result.stdout


def test_a_large_deck_gets_the_quick_checks_and_is_told_so(file):
    file.write_text(
        HEADER + "".join(f"blank,KEY{at} _,,A{at},B{at},C{at},a{at}\n" for at in range(MOST_BY_EAR + 1))
    )
    result = deck("check", file)
    assert "line 2: warning: answers A and D can be mistaken" in result.stdout
    assert "--thorough" in result.stdout


def test_imaginiff_decks_are_checked_too(file):
    file.write_text("question,1,2,3,4,5,6\n_ is?,a,b,c,d,e,f\n_ IS,a,b,c,d,e,A\n")
    result = deck("check", file)
    assert "line 3: warning: asks the same as line 2" in result.stdout
    assert "line 3: warning: options 1 and 6 are the same" in result.stdout


def test_export_has_seven_columns_unless_asked_for_all(file):
    assert deck("export").stdout.startswith(HEADER)
    file.write_bytes(deck("export", "--all-columns").stdout_bytes)
    assert load_bonkers([file]) == load_bonkers()


def test_the_imaginiff_deck_exports_and_reads_back(file):
    file.write_bytes(deck("export", "--game", "imaginiff").stdout_bytes)
    assert load_imaginiff([file]) == load_imaginiff()
    assert deck("export", file).stdout_bytes == file.read_bytes()


def test_exported_formulas_stay_text_and_read_back(file):
    file.write_text(HEADER + "blank,SUM _,=1+1,+one,-two,@three,'Tis\n")
    cards = load_bonkers([file])
    file.write_bytes(deck("export", file).stdout_bytes)
    assert file.read_text() == HEADER + "blank,SUM _,'=1+1,'+one,'-two,'@three,'Tis\n"
    assert load_bonkers([file]) == cards


@pytest.mark.parametrize("game", ["bonkers", "imaginiff"])
def test_a_template_is_a_clean_deck_and_overwrites_nothing(file, game):
    deck("new", file, "--game", game)
    assert "0 errors, 0 warnings" in deck("check", file).stdout
    assert deck("new", "--game", game).stdout == file.read_text("utf-8-sig")
    with pytest.raises(VoicehostError, match="already exists"):
        deck("new", file)
