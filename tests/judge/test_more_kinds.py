"""Model-labelled examples of phrases, numbers and other words for a thing, each with what must not count."""

import pytest

from voicehost.cards.card import Card, Category
from voicehost.judge.answers import judge
from voicehost.judge.verdict import Leniency

# For each kind: answer=typed that count, then those that do not, on a card that has nothing else.
KINDS = {
    "word family": (
        "Hungry=hunger; Sad=sadness; Kindness=kind; Strong=strength; Beautiful=beauty; Wise=wisdom; "
        "Jealous=jealousy; Loyal=loyalty; Dangerous=danger; Explode=explosion; Quick=quickly; Dark=darkness; "
        "Sunny=sun; Laugh=laughter; Curious=curiosity; Free=freedom; Proud=pride; Thirsty=thirst",
        "Apart=apartment; Busy=business; Wit=witness; Hard=hardly; Base=basement; Count=country; Part=party; "
        "Organ=organic; Fact=factory; Arm=army; Bake=baker; Hospital=hospitality; Pig=pigment; Late=lately",
    ),
    "longer name": (
        "Bear=polar bear; Shark=tiger shark; Koala=koala bear; Cake=birthday cake; Oak=oak tree; "
        "Dog=a big dog; Truck=fire truck; Sea=sea, lion; Cheese=cheddar cheese; Apple=apple banana cherry; "
        "Cat=tiger cat horse; Chair=rocking chair; Jackson=michael jackson",
        "Sea=sea lion; Lion=sea lions; Horse=sea horse; Cream=ice cream; Ice=is it ice cream; "
        "Mexico=new mexico; Africa=south africa; Dog=prairie dog; Fish=fish finger; Bear=teddy bear; "
        "Apple=apple pie; Toast=french toast; Wheel=ferris wheel; Cotton=cotton candy; "
        "Korea=north korea; Potato=couch potato; Tennis=table tennis",
    ),
    "rare word or slip": (
        "Chocolate=chocolote; Dinosaur=dinasour; Elephant=lephant; Strawberry=strawbery; Batman=batmna",
        "Vacation=staycation; Megabyte=gigabyte; Policeman=policewoman; Seminar=webinar; Camping=glamping; "
        "Chairman=chairwoman; Alcoholic=chocoholic; Hungry=hangry; Kilometer=millimeter; Spork=sport",
    ),
    "false form": (
        "Tire=tires; Dive=diving; Draw=drew; Plant=planted; Cactus=cactuses; Hammer=hammering",
        "Tyre=tired; Cheque=checked; Even=evening; Wick=wicked; Crow=crew; Fee=feed; Opus=opera; Dog=dogged",
    ),
    "small word": (
        "Wash your hands=wash my hands; Walk the dog=walk a dog; Comb hair=comb your hair; "
        "Take a bath=take bath; Winnie the Pooh=winnie pooh; Tie your shoes=tie his shoes; "
        "Wash your hands=wash your hand",
        "Stand up=stand down; Wash your hands=wash your face; Get in=get out; Take a bath=take a; "
        "Made for you=made by you",
    ),
    "initials": (
        "New York=NY; New Zealand=NZ; New York=N.Y.; Compact Disc=cd; United Nations=UN; "
        "Federal Bureau of Investigation=fbi; Lord of the Rings=lotr; Kentucky Fried Chicken=KFC; "
        "UFO=unidentified flying object; Sport Utility Vehicle=suv; Chevrolet=chevy",
        "Polar Bear=pb; New York=nz; Cup and Table=cat; Ice Tea=it; Tomato Vine=tv",
    ),
    "Roman numeral": (
        "Henry V=henry the fifth; Rocky V=rocky 5; Charles the First=charles I; "
        "Louis XVI=louis the sixteenth; "
        "Star Wars IX=star wars nine; Richard III=richard 3; Frozen 2=frozen ii; Pius X=pius the tenth; "
        "World War I=ww1; World War II=second world war; Henry VIII=henry 8th",
        "Henry V=henry vi; World War I=world war ii; Five=v; Ten=x; Planet X=planet ten; One=am i; "
        "Elizabeth I=elizabeth the second",
    ),
    "word order": (
        "Fish & Chips=chips and fish; Tom and Jerry=jerry and tom; Knife and Fork=fork & knife; "
        "Black and White=white and black",
        "Chocolate Milk=milk chocolate; Race Horse=horse race; Salt and Pepper=pepper and mint",
    ),
    "sign": (
        "-3=negative three; Minus Two=−2; -273=-273; $5=five dollars; £10=ten pounds; $5=5; "
        "50%=fifty percent; "
        "Number One=#1; 90°=ninety degrees; C#=c sharp; Ten=5-10; 1 Euro=€1",
        "3=-3; Seven=minus seven; -1=one; Twelve=negative twelve; -2=-20",
    ),
    "or": (
        "Sofa (or Couch)=couch; Pop (or Soda)=pop; Sofa or Couch=couch; Robert (aka Bobcat)=bobcat",
        "Truth or Dare=dare; Heads or Tails=heads; Jam (or Jelly)=or",
    ),
    "slash in a name": ("AC/DC=ac dc; I/O=io; TV/PC=tv pc; UK/GB=gb; AC / DC=dc", "AC/DC=ac; N/A=a"),
    "synonym": (
        "Gift=present; Big=large; Begin=start; Basement=cellar; Pupil=student; Ill=sick; Rock=stone; "
        "Bucket=pail; Children=kids; Jail=prison; Taxi=cab; Forest=woods; Shut=close",
        "Crocodile=alligator; Rabbit=hare; Violin=viola; Turtle=tortoise; Lemon=lime; Cup=plate; Hot=cold; "
        "Dog=puppy; Moth=butterfly; Chair=stool; Lake=river; Rat=mouse; Dog=animal; Car=truck",
    ),
    "British or American": (
        "Zucchini=courgettes; Nappy=diaper; Flashlight=torch; Pavement=sidewalk; Cookies=biscuits; "
        "Autumn=fall; Fall=autumn; Parking lot=car park; Soccer=football; Crisps=potato chips; "
        "Truck driver=lorry driver; Faucet=tap; Candy=sweets; Petrol=gas; Sweater=jumper",
        "Crisps=fries; Trousers=underpants; Lorry=van; Boot=hood; Jam=jello",
    ),
    "middle name": (
        "Michael Fox=michael j fox; George W. Bush=george bush; Edgar Allan Poe=edgar poe; "
        "John Kennedy=john fitzgerald kennedy; Martin Luther King Jr.=martin luther king; "
        "Homer Simpson=homer j. simpson; Wolfgang Mozart=wolfgang amadeus mozart",
        "George W. Bush=laura bush; John F. Kennedy=john; John Smith=john and smith; "
        "Michael J. Fox=michael b fox; Red Panda=red x panda",
    ),
    "place": (
        "River Thames=thames; Lake Titicaca=titicaca; Atlantic Ocean=the atlantic; Mt. Fuji=fuji; "
        "Pacific Ocean=pacific; Niagara Falls=niagara; Nile=river nile; Amazon River=amazon; "
        "Everest=mt everest",
        "Red Sea=red; Mexico City=mexico; Mount Everest=mount; Dead Sea=dead; Treasure Island=treasure; "
        "Lake Victoria=lake",
    ),
    "number": (
        "3/4=three quarters; 1/3=a third; Half=1/2; ½=one half; 0.5=point five; 007=double oh seven; "
        "747=seven forty seven; 2005=twenty oh five; 2020=twenty twenty; 1066=ten sixty six; "
        "3:30=three thirty; "
        "24/7=twenty four seven; 1990s=the nineties; 1,000,000=a million; 2 1/2=two and a half; "
        "3.14=three point one four; 101=a hundred and one; 1900=nineteen hundred; 2/3=two thirds",
        "1/2=one; 3/4=four; 007=seven; 1/3=1/4; 1990s=1980s; Two=1/2; 0.5=five",
    ),
    "inside a number": (
        "Five=four five six; Ten=ten and eleven; Two=two, point taken; Six=six or seven; Half=half",
        "Five=a hundred and five; Two=two thirds; Two=2 million; Four=nineteen eighty four; Three=3:30; "
        "One=one point five; Half=two and a half; Nine=nine and three quarters; Five=two point five; "
        "Hundred=two hundred and six; Twenty=one hundred twenty",
    ),
}


def pairs(side):
    return [
        pytest.param(*pair.split("="), id=f"{kind}: {pair}")
        for kind, sides in KINDS.items()
        for pair in sides[side].split("; ")
    ]


def slots(typed, card, leniency=Leniency.FAIR):
    return "".join(verdict.slot for verdict in judge(typed, card, leniency))


@pytest.mark.parametrize(("answer", "typed"), pairs(0))
def test_counts(answer, typed):
    assert slots(typed, Card((answer,))) == "A"


@pytest.mark.parametrize(("answer", "typed"), pairs(1))
def test_is_refused(answer, typed):
    assert slots(typed, Card((answer,))) == ""


@pytest.mark.parametrize(
    ("spec", "typed", "hit"),
    [
        ("blank|_ DRIVER||Truck,Bus", "lorry driver", "A"),
        ("blank|_ DRIVER||Truck,Bus", "lorry", "A"),
        ("blank|SKI _||Lift,Jump", "elevator, leap", ""),
        ("blank|_ POTATO||Couch,Sweet", "sofa", ""),
        ("blank|_ POTATO||Couch,Sweet", "sweet potato", "B"),
        ("letter|T|Vehicles|Truck,Tram", "lorry", ""),
        ("letter|C|Sweet things|Cotton candy,Cake", "candyfloss", "A"),
        ("letter|C|Kinds of cake|Chocolate,Carrot", "chocolate cake", "A"),
        ("letter|P|Vegetables|Potato,Pea", "sweet potato", ""),
        ("rhyme|LIGHT||Night,Fight", "night light", "A"),
        ("add-on|_BALL||Football,Snowball", "soccer, feetball, snowing", ""),
        ("add-on|HEAD_||Headlight,Headline", "lights", "A"),
        ("add-on|_MAN||Postman,Snowman", "mailman", ""),
        ("|||Sea,Lion", "sea lion", "AB"),
        ("|||Sofa,Couch", "couch", "B"),
        ("|||Mary Jane,Megan", "mary megan jane", "B"),
    ],
)
def test_the_card_decides(spec, typed, hit):
    category, key, question, answers = spec.split("|")
    card = Card(tuple(answers.split(",")), Category(category) if category else None, key, question)
    assert slots(typed, card) == hit


def test_strict_takes_no_other_word_for_the_thing():
    assert slots("lorry, couch, bravery", Card(("Truck", "Sofa", "Brave")), Leniency.STRICT) == ""
