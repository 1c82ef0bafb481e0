import pytest
from typer.testing import CliRunner

from voicehost.cards.card import Pack, Region
from voicehost.cli.deck import app
from voicehost.decks.load import load_bonkers, load_imaginiff
from voicehost.saves.history import card_id

HEADER = "category,key,question,a,b,c,d,chips,level,also,packs,region,clues\n"
BIRDS = "letter,R,Birds with R,Robin,Raven,Rooster,Roadrunner,,,"
FULL = BIRDS + "Rook;Rhea/Ratite,children;animals,uk,Red breast;Big and black;Wakes the farm;Runs fast\n"


def deck(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deck.csv"


def test_the_optional_columns_are_read_and_exported(file):
    file.write_text(HEADER + FULL)
    [card] = load_bonkers([file])
    assert (card.also, card.clues[3]) == (("Rook", "Rhea/Ratite"), "Runs fast")
    assert (card.packs, card.region) == ((Pack.CHILDREN, Pack.ANIMALS), Region.UK)
    assert "0 warnings" in deck("check", file).stdout
    assert deck("export", file, "--all-columns").stdout == HEADER + FULL


def test_a_question_has_packs_and_a_region(file):
    text = "question,1,2,3,4,5,6,packs,region\n_ is?,a,b,c,d,e,f,food,us\n"
    file.write_text(text)
    assert load_imaginiff([file])[0].packs == (Pack.FOOD,)
    assert deck("export", file, "--all-columns").stdout == text
    assert deck("export", file).stdout.startswith("question,1,2,3,4,5,6\n")


def test_lists_may_be_typed_as_people_type_them(file):
    file.write_text(
        "category,key,a,b,c,d,Also,Also,Packs,Region\n"
        'letter,R,Robin,Raven,Rooster,Roadrunner,"Rook ; Rhea;\nRail",Redwing,"Kids, Films & Music",British\n'
    )
    [card] = load_bonkers([file])
    assert card.also == ("Rook", "Rhea", "Rail", "Redwing")
    assert (card.packs, card.region) == ((Pack.CHILDREN, Pack.FILMS_MUSIC), Region.UK)


def test_history_finds_a_card_that_has_gained_them(file):
    file.write_text(HEADER + BIRDS + "\n" + FULL)
    assert len(set(map(card_id, load_bonkers([file])))) == 1


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        (BIRDS + "Rook;Ravens", "also, Ravens, counts as answer B, Raven"),
        (BIRDS + "Rook;Wren", "also, Wren, does not start with R"),
        (BIRDS + "Rook;rook", "also has rook twice"),
        (BIRDS + "Rook;???", 'also "???" is left out'),
        ("rhyme,LIGHT,,Night,Sight,Fight,Bright,,,Weight", "also, Weight, may not rhyme with LIGHT"),
        ("rhyme,LIGHT,,Night,Sight,Fight,Bright,,,Kite", "also, Kite, has fewer letters than LIGHT"),
        (BIRDS + ",gardens", '"gardens" is not a pack'),
        (BIRDS + ",,Yorkshire", 'region "Yorkshire" should be'),
        (BIRDS + ",,,Red;Black", "the clues are left out"),
        (BIRDS + ",,,Red;Not robins;Loud;Fast", 'clue B says "robins", which counts as answer A'),
    ],
)
def test_a_fault_in_them_is_a_warning_and_the_card_plays(file, row, warning):
    file.write_text(HEADER + row)
    result = deck("check", file)
    assert f"line 2: warning: {warning}" in result.stdout
    assert result.exit_code == 0


def test_a_cards_author_is_kept(file):
    file.write_text("question,a,b,c,d,Author\nPlaces Gran has lived,Leeds,York,Hull,Bath,Ana\n")
    file.write_bytes(deck("export", file, "--all-columns").stdout_bytes)
    assert [card.author for card in load_bonkers([file])] == ["Ana"]
