import datetime
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cards.card import Card, Category, ImaginiffCard, Level
from voicehost.decks.load import append_card, card_from_fields, load_bonkers, load_imaginiff
from voicehost.decks.sheet import MOST_MEGABYTES
from voicehost.decks.workbook import MOST_UNPACKED_MEGABYTES
from voicehost.errors import VoicehostError

HEADER = "category,key,question,a,b,c,d\n"
CLEAN = HEADER + "blank,PAPER _,,Clip,Towel(s),Café,7\nrhyme,LIGHT,,Night,Bright,Fight,Flight\n"
CARDS = [
    Card(("Clip", "Towel(s)", "Café", "7"), Category.BLANK, "PAPER _"),
    Card(("Night", "Bright", "Fight", "Flight"), Category.RHYME, "LIGHT"),
]
AS_SAVED = {
    "semicolons": CLEAN.replace(",", ";").encode(),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r").encode("mac-roman"),
    "spaces": CLEAN.replace(",", " , ").encode(),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,,,\n").encode(),
    "title": ("sep=,\nOur cards, for Gran's birthday\n\n" + CLEAN).encode(),
    "header twice": CLEAN.replace("rhyme", HEADER + "rhyme").encode(),
    "comment": (CLEAN + "# more to come, soon\n").encode(),
    "pasted from a chat": f"```csv\n{CLEAN}```\n".encode(),
    "other names": CLEAN.replace(HEADER, "Category,Key word,QUESTION,Answer A,Answer 2,c,D\n").encode(),
    "titles and case": CLEAN.replace("rhyme,LIGHT", "Rhyme Time,light")
    .replace("blank,", "What the Blank?,")
    .encode(),
    "long blank": CLEAN.replace(" _", "____").encode(),
    "worded blank": CLEAN.replace("_", "(Blank)").encode(),
    "columns moved": "\n".join(
        ",".join(["x", *line.split(",")[::-1]]) for line in CLEAN.splitlines()
    ).encode(),
}


@pytest.fixture
def deck(tmp_path):
    return tmp_path / "deck.csv"


def workbook(path, *tabs):
    book = openpyxl.Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_is_the_clean_deck(deck, way):
    deck.write_bytes(AS_SAVED[way])
    assert load_bonkers([deck]) == CARDS


def test_a_workbook_is_the_clean_deck(tmp_path):
    rows = [
        [int(cell) if cell.isdigit() else cell for cell in line.split(",")] for line in CLEAN.splitlines()
    ]
    assert load_bonkers([workbook(tmp_path / "deck.xlsx", [["Notes"]], [["Title"], [], *rows])]) == CARDS


def test_a_cell_that_became_a_date_is_named(tmp_path):
    rows = [
        [],
        HEADER.strip().split(","),
        ["blank", "OPEN _", "", "Door", datetime.date(2024, 7, 24), "Air", "Day"],
    ]
    with pytest.raises(VoicehostError, match=r"line 3: the spreadsheet made a date .* answer B"):
        load_bonkers([workbook(tmp_path / "deck.xlsx", rows)])


def test_cards_on_a_second_sheet_are_not_lost_in_silence(tmp_path):
    rows = [line.split(",") for line in CLEAN.splitlines()]
    with pytest.raises(VoicehostError, match="several sheets hold cards"):
        load_bonkers([workbook(tmp_path / "deck.xlsx", rows, rows)])


def test_a_stray_cell_far_from_the_cards_is_refused_before_it_fills_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD99999"] = "category", "oops"
    book.save(tmp_path / "deck.xlsx")
    with pytest.raises(VoicehostError, match="a sheet spans over"):
        load_bonkers([tmp_path / "deck.xlsx"])


def test_chips_and_level_are_read(deck):
    deck.write_text(HEADER.strip() + ",chips,level\nrhyme,CAT,,Hat,Mat,Rat,Flat,3 1 4 2,Easy\n")
    [card] = load_bonkers([deck])
    assert (card.chips, card.level) == ((3, 1, 4, 2), Level.EASY)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        (HEADER, "no cards under the header"),
        ("rhyme,CAT,,Hat,Mat,Rat,Flat\n", "line 1: no header row"),
        ("\ncategory,key,question,a,b,c\n", "line 2: the header lacks d"),
        ("category,key,a,a,b,c,d\n", "the column a twice"),
        (CLEAN + "riddle,CAT,,Hat,Mat,Rat,Flat\n", 'line 4: "riddle" is not a category'),
        (CLEAN + "\nrhyme,CAT,,Hat,Mat,,Flat\nrhyme\n", r"line 5: answer C is empty.*and 1 more"),
        (CLEAN + "rhyme,,,Hat,Mat,Rat,Flat\n", "line 4: there is no key and no question"),
        (CLEAN + "rhyme,CAT,,Hat,Mat,Rat,???\n", "line 4: answer D.*no word"),
        (CLEAN + "letter,P,Red, ripe fruit,Peach,Pear,Plum,Papaya\n", "line 4: more cells than the header"),
        (CLEAN.replace(",7", ',"7'), "line 2: a quotation mark is left open"),
        (CLEAN.replace("Clip", "x" * 500), "line 2: answer A is 500 characters long"),
        (CLEAN.replace("Clip", "x" * 200_000), "line 2: a cell is far too long"),
        (HEADER.strip() + ",chips\nrhyme,CAT,,Hat,Mat,Rat,Flat,1 1 2 3\n", "line 2: chips"),
        ("question,1,2,3,4,5,6\n", "an iMAgiNiff deck, and the game is Bonkers"),
        ("PK\x03\x04 cut short", "not a workbook that can be read"),
    ],
    ids=lambda value: value[-40:],
)
def test_an_unplayable_deck_is_refused_with_its_line_and_cause(deck, text, message):
    deck.write_text(text, "utf-8")
    with pytest.raises(VoicehostError, match=f"deck.csv.*{message}"):
        load_bonkers([deck])


def test_a_missing_file_is_named(deck):
    with pytest.raises(VoicehostError, match=r"deck\.csv: cannot read the deck"):
        load_bonkers([deck])


def test_a_file_past_the_limit_is_refused(deck):
    deck.write_bytes(b"x" * (MOST_MEGABYTES * 2**20 + 1))
    with pytest.raises(VoicehostError, match=f"at most {MOST_MEGABYTES} MB"):
        load_bonkers([deck])
    with zipfile.ZipFile(deck, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MOST_UNPACKED_MEGABYTES * 2**20 + 1))
    with pytest.raises(VoicehostError, match=f"unpack to at most {MOST_UNPACKED_MEGABYTES} MB"):
        load_bonkers([deck])


def test_imaginiff_questions_come_through_the_same_reader(deck):
    deck.write_text(
        "My questions\nQuestion;Option 1;2;3;4;5;6\nIf ____ were red, is (name) ripe?;A;B;C;D;E;F\n"
    )
    assert load_imaginiff([deck]) == [ImaginiffCard("If _ were red, is _ ripe?", tuple("ABCDEF"))]


@pytest.mark.parametrize(
    ("row", "message"), [("Who?,a,b,c,d,e,f", "no _ where"), ("_?,a,b,c,d,e", "option 6 is empty")]
)
def test_an_unplayable_question_is_refused(deck, row, message):
    deck.write_text(f"question,1,2,3,4,5,6\n{row}\n")
    with pytest.raises(VoicehostError, match=f"line 2: .*{message}"):
        load_imaginiff([deck])


def test_a_typed_card_is_read_like_a_row():
    assert (
        card_from_fields("Rhyme Time", " light", "", ["Night", "Bright ", "Fight", "\x1b[2JFlight"])
        == CARDS[1]
    )
    with pytest.raises(VoicehostError, match="answer C is empty"):
        card_from_fields("rhyme", "light", "", ["Night", "Bright"])


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_card_is_added_in_the_decks_own_layout(deck, way):
    deck.write_bytes(AS_SAVED[way])
    append_card(deck, CARDS[0])
    assert load_bonkers([deck]) == [*CARDS, CARDS[0]]


def test_a_file_that_is_no_deck_is_not_written_over(deck):
    deck.write_text("Dear diary")
    with pytest.raises(VoicehostError, match="no header row"):
        append_card(deck, CARDS[0])
    assert deck.read_text() == "Dear diary"


words = st.builds("{}a{}".format, *[st.text("=+-@'\",;\t\n#é_ ()/x", max_size=5)] * 2)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(Category), words, words, st.lists(words, min_size=4, max_size=4))
def test_a_saved_card_reads_back_unchanged(tmp_path_factory, category, key, question, answers):
    card = card_from_fields(category, key, question, answers)
    path = tmp_path_factory.mktemp("decks") / "new" / "mine.csv"
    append_card(path, card)
    append_card(path, card)
    assert load_bonkers([path]) == [card, card]
