"""A cell is read as its writer saw it, or they are told."""

import re
import zipfile

import openpyxl
import pytest

from voicehost.decks.load import load_bonkers
from voicehost.decks.misread import misreadings
from voicehost.decks.number_formats import shown_as
from voicehost.decks.sheet import read_sheet
from voicehost.errors import VoicehostError

HEADER = "category,key,question,a,b,c,d"
QUESTIONS = "question,1,2,3,4,5,6"
FRUIT = "letter,P,Fruit,Peach,Pear,Papaya,Plum"


def warnings(path):
    return [f"{problem.line}: {problem.cause}" for problem in misreadings(read_sheet(path))]


@pytest.fixture
def csv(tmp_path):
    def write(*lines):
        (tmp_path / "deck.csv").write_text("\n".join(lines), "utf-8")
        return tmp_path / "deck.csv"

    return write


@pytest.fixture
def xlsx(tmp_path):
    def write(answer, number_format="General", **others):
        book = openpyxl.Workbook()
        book.active.append(HEADER.split(","))
        book.active.append(["blank", "_ OFF", None, answer, "Day", "Kick", "Show"])
        book.active["D2"].number_format = number_format
        for place, value in others.items():
            book.active[place] = value
        book.save(tmp_path / "deck.xlsx")
        return tmp_path / "deck.xlsx"

    return write


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (0.07, "0%", "7%"),
        (7, "000", "007"),
        (0.5, "# ?/?", "1/2"),
        (9.75, "#\\ ??/??", "9 3/4"),
        (0.5, "# ?/4", "2/4"),
        (1000000, "#,##0", "1,000,000"),
        (2.5, "0", "3"),
        (3.1, "0.00", "3.10"),
        (5, '"£"#,##0;[Red]\\-"£"#,##0', "£5"),
        (5, "[$$-409]#,##0.00", "$5.00"),
        (5, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$5"),
        (-3, "0", "-3"),
        (-3, "0;\\-0", "-3"),
        (10, '0" km"', "10 km"),
        (90, 'General"°"', "90°"),
        (5551234, "000-0000", None),
        (1e6, "0.00E+00", None),
        (1e6, '0,,"M"', None),
    ],
)
def test_a_number_is_shown_as_its_format_shows_it(value, number_format, shown):
    assert shown_as(value, number_format) == shown


@pytest.mark.parametrize(("value", "number_format", "shown"), [(0.5, "0%", "50%"), (9, "General", "9")])
def test_a_workbooks_number_is_read_as_shown(xlsx, value, number_format, shown):
    deck = xlsx(value, number_format)
    assert (load_bonkers([deck])[0].answers[0], warnings(deck)) == (shown, [])


def test_a_number_in_an_unknown_format_and_a_cell_with_no_header_are_named(xlsx):
    stray, number = warnings(xlsx(5551234, "000-0000", I2="Lift"))
    assert stray.startswith('2: "Lift" in column I, which has no header, is left out')
    assert number.startswith('2: "5551234" is a number that the spreadsheet may show otherwise')


@pytest.mark.parametrize("size", [b"", b'<dimension ref="A1:G2"/>'])
def test_a_far_cell_is_refused_whatever_the_sheet_says_of_its_size(xlsx, tmp_path, size):
    with zipfile.ZipFile(xlsx("Lift", Z1048576="x")) as old, zipfile.ZipFile(tmp_path / "far", "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<dimension [^>]*>", size, old.read(name)))
    with pytest.raises(VoicehostError, match="a sheet spans over"):
        load_bonkers([tmp_path / "far"])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Tom &amp; Jerry", "Tom & Jerry"),
        ("Caf&eacute;", "Café"),
        ("Gran&#39;s", "Gran's"),
        ("CafÃ©", "Café"),
        ("Granâ€™s", "Gran’s"),
        ("Pi√±ata", "Piñata"),
        ("São Paulo", "São Paulo"),
        ("R&B", "R&B"),
    ],
)
def test_text_from_a_web_page_or_a_wrong_encoding_is_mended(csv, written, meant):
    deck = csv(HEADER, FRUIT.replace("Peach", written))
    assert (load_bonkers([deck])[0].answers[0], warnings(deck)) == (meant, [])


@pytest.mark.parametrize(
    ("answer", "warning"),
    [
        ("Sofa or Couch", "write Sofa/Couch"),
        ("Pin OR Needle or Tack", "write Pin/Needle/Tack"),
        ('"Sofa, Couch"', "write Sofa/Couch"),
        ("Cab; Taxi", "write Cab/Taxi"),
        ("TCP/IP", "if it is one name, write TCP IP"),
        ("km/h", "if it is one name, write km h"),
        ("UK/GB", "write UK / GB"),
        ("24-Jul", "looks like a spreadsheet's date"),
        ("Pi?ata", "has lost a letter"),
        ("Caf\ufffd", "has lost a letter"),
        ("<b>Peach</b>", "a web page's markup"),
    ],
)
def test_an_answer_that_may_be_misread_is_named(csv, answer, warning):
    [found] = warnings(csv(HEADER, FRUIT.replace("Peach", answer)))
    assert warning in found


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ((HEADER + ",Answer 5", FRUIT + ",Pomelo"), '"Pomelo" in column H, "Answer 5"'),
        ((HEADER + ",notes,E", FRUIT + ",,Pomelo"), '"Pomelo" in column I, "E"'),
        ((HEADER + ",", FRUIT + ",Pomelo"), "column H, which has no header"),
        ((QUESTIONS + ",Option 7", "_?,a,b,c,d,e,f,g"), '"g" in column H, "Option 7"'),
        ((QUESTIONS + ",notes", "If _ were a drink, which?,a,b,c,d,e,f"), 'a comma before "which?"'),
        ((QUESTIONS + ",notes", "If _ were a drink,which?,a,b,c,d,e,f"), 'a comma before "which?"'),
        ((HEADER + ",also", FRUIT.replace("Fruit", "Red, ripe fruit")), 'a comma before "ripe fruit"'),
        ((HEADER + ",notes", FRUIT.replace("Pear", "Pear, ripe")), 'a comma before "ripe"'),
    ],
)
def test_a_cell_that_is_left_out_or_shifted_is_named(csv, lines, warning):
    [found] = warnings(csv(*lines))
    assert found.startswith("2: ")
    assert warning in found


@pytest.mark.parametrize(
    "lines",
    [
        (HEADER + ",notes", FRUIT + ",for the picnic"),
        (HEADER + ",notes", FRUIT + ", for the picnic"),
        (HEADER + ",notes", (FRUIT + ",for the picnic").replace(",", ", ")),
        (HEADER + ",notes", FRUIT.replace("Fruit", '"Red, ripe fruit"') + ",for the picnic"),
        ("," + HEADER, "1," + FRUIT),
        (HEADER + ",Answer 5", FRUIT + ","),
        (HEADER, "letter,T,Anything,Trick or Treat,AC/DC,24/7,TV/Television"),
        (HEADER, 'letter,P,Films,"Paris, Texas",Pat(rick),Present/Gift,Pardon?'),
    ],
)
def test_a_sound_deck_gets_no_warning(csv, lines):
    assert warnings(csv(*lines)) == []
