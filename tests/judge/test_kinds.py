"""Model-labelled examples of each kind of answer that counts, and of each that does not."""

import pytest

from voicehost.cards.card import Card, Category
from voicehost.judge.answers import judge

# answer=typed, on a card that has nothing else.
COUNTS = {
    "slash": (
        "Sofa/Couch=couch, Sofa / Couch=sofa, Cab/Taxi/Minicab=taxi, Fire engine/Fire truck=fire truck"
    ),
    "brackets": (
        "Towel(s)=towels, Towel(s)=towel, Ben(jamin)=benjamin, (Air)plane=plane, Teddy (bear)=teddy, "
        "Remote (control)=remote control, Sun(ny)/Warm=sunny, Colo(u)r=colour, 24/7=24/7"
    ),
    "plural": (
        "Wolf=wolves, Knives=knife, Child=children, Mice=mouse, Tooth=teeth, Cactus=cacti, Berry=berries, "
        "Potato=potatoes, Foxes=fox, Woman=women, Octopus=octopuses, Ox=oxen, Emoji=emojis, "
        "Selfies=selfie, Polar Bear=polar bears, Hot Dog=hotdogs, Fireman=firemen, Leaves=leaf, "
        "Person=people, Dice=die, Mother's=mother, Dog=dog's, Smartphone=smartphones, Viking=vikings, "
        "Mother-in-law=mothers in law"
    ),
    "inflection": (
        "Run=running, Running=ran, Bake=baked, Dancing=dance, Eat=ate, Fly=flew, Big=bigger, Ski=skiing, "
        "Happy=happiest, Frozen=freeze, Fried=fry, Tie=tying, Broken=break, Ice Skating=ice skate, "
        "Stop=stopped, Write=written, Shopping=shop, Sing=sang, Baked=baking"
    ),
    "short form": (
        "Internet=net, Koala Bear=koala, Oak=oak tree, "
        "Rhinoceros=rhino, Crocodile=croc, Alligator=gator, Chimp=chimpanzee, Refrigerator=fridge, "
        "Television=TV, TV=telly, Bicycle=bike, Telephone=phone, Photograph=photo, Veterinarian=vet, "
        "Gym=gymnasium, Mathematics=maths, Limousine=limo, Submarine=sub, Saxophone=sax, "
        "Vegetables=veggies, Examination=exam, Influenza=flu, Hamburger=burger, Airplane=plane, "
        "Grandmother=grandma, Microphone=mic, Referee=ref, Hippopotamus=hippos, Laboratory=lab, "
        "United Kingdom=U.K., United States=USA, Mayonnaise=mayo, Science Lab=science laboratory, "
        "Advertisement=ad, Dinosaur=dino, Motorcycle=motorbike, The Beatles=beatles"
    ),
    "sound-alike": (
        "Flower=flour, Knight=night, Pear=pair, Sea=see, Two=too, Eight=ate, Bear=bare, Mail=male, "
        "Sun=son, Eye=I, Bee=B, Hour=our, Deer=dear, Steak=stake, Moose=mousse, Cereal=serial, "
        "Chile=chilly, Wales=whales, Ice Cream=I scream, Rose=rows, Red=read, Phone=fone, "
        "Elephant=elefant, Queue=cue, Four=for, Catherine=kathryn, Geoff=jeff, Philip=phillip, Sara=sarah, "
        "Kayleigh=kaylee, Zorblax=zorblacks, Ewe=you, One=won, Tea=tee, Muscle=mussel, Colonel=kernel, "
        "Giraffe=jiraffe, Know=no, Oar=or, Ant=aunt, Knot=not"
    ),
    "US and UK": (
        "Colour=color, Theater=theatre, Pyjamas=pajamas, Tyre=tire, Plough=plow, Aluminium=aluminum, "
        "Moustache=mustache, Jewellery=jewelry, Aeroplane=airplane, Yoghurt=yogurt, Mum=mom, Cheque=check, "
        "Neighbour=neighbors, Harbor=harbours, Organise=organizing, Centre=centers, Draught=draft, Axe=ax"
    ),
    "numeral": (
        "Twelve=12, 12=twelve, Twenty-One=21, 21=twenty one, First=1st, 3rd=third, Hundred=100, "
        "100=one hundred, 100=a hundred, Hundred=one hundred, Thousand=1000, 1984=nineteen eighty-four, "
        "Zero=0, Cloud Nine=cloud 9, 7-Up=seven up, Sixties=60s, 911=nine one one, "
        "101=one hundred and one, 3D=three d, Henry VIII=henry the eighth, World War II=world war 2, "
        "Ate=8, Catch-22=catch twenty two"
    ),
    "abbreviation": (
        "Mister=Mr., Mr Bean=mister bean, Saint Patrick=St. Patrick, Main Street=main st, "
        "Mount Everest=Mt Everest, Christmas=xmas, Okay=OK, USA=U.S.A., DJ=deejay, Junior=Jr, Road=rd, "
        "Mrs. Claus=missus claus, Barbecue=BBQ, Fish & Chips=fish and chips, "
        "Salt and Pepper=salt & pepper, Fish and Chips=fish 'n' chips, Rock and Roll=rock-n-roll, "
        "Percent=%, February=feb"
    ),
    "accent and hyphen": (
        "Piñata=pinata, Jose=José, Crème Brûlée=creme brulee, Naïve=naive, T-Shirt=t shirt, X-Ray=xray, "
        "Yo-Yo=yoyo, Ice Cream=ice-cream, Merry-Go-Round=merry go round, Email=e-mail, O'Clock=oclock, "
        "Mother’s Day=mothers day, Zoë=ZOE, Sea Horse=seahorse, Teapot=tea pot, Straße=strasse, "
        "Pizza=🍕pizza!"
    ),
    "filler": (
        "Dog=uh dog, Dog=I think it's a dog, Dog=could it be dog?, Dog=how about... dog, Dog=DOG!!!, "
        "Dog=dog dog dog, Dog=oh wait dog I guess, Dog=um-dog, Eye=is it an eye, Two=I think it is too, "
        "Up=is it up"
    ),
    "typing slip": (
        "Elephant=elephnat, Banana=bananna, Penguin=pengiun, Broccoli=brocoli, Necessary=neccesary, "
        "Spaghetti=spagetti, Chocolate=choclate, Tiger=tigre, Horse=hrose, Umbrella=umbrela, "
        "Receive=recieve, Rhythm=rythm, Dog=dogg, Kangaroo=kangeroo, Calendar=calender, "
        "Definitely=definately, Zebra=zebar, Polar Bear=poler bear, Restaurant=resturant, Monkey=monkye, "
        "Apple=aple, Guitar=giutar, Yellow=yelow, Tomorrow=tommorow, Island=islnad, Pumpkin=pumkin, "
        "Sandwich=sandwhich, Cheese=cheeze, Orange=ornage"
    ),
}

REFUSED = {
    "another word that looks close": (
        "Horse=house, Desert=dessert, Beer=bear, Lion=loin, Angel=angle, Goat=coat, Dairy=diary, "
        "Trial=trail, Lose=loose, Quiet=quite, Sweden=sweeten, Slovakia=slovenia, Gambia=zambia, "
        "Niger=nigeria, Chicken=kitchen, Carrot=parrot, Melon=lemon, Peach=pear, Salad=salsa, "
        "Monkey=money, Niece=nice, Lass=last, Win=when, Fur=for, Pen=pin, Ship=sheep, Walk=work, "
        "Badger=badge, Otter=other, Weasel=easel, Beagle=eagle, Cello=hello, Toucan=pecan, Marten=marlin, "
        "Stoat=stout, Lemur=femur, Angola=angora, Iran=irak, Breath=breathe, Later=latter, "
        "Conscience=conscious, Plane=planet, Hare=hire"
    ),
    "only looks inflected": (
        "Car=caring, Corn=corner, Butt=butter, Numb=number, New=news, See=saw, Rise=rose, Leave=left, "
        "Grind=ground, Good=better, Bus=business, Moth=mother, Ski=skies, Her=herring, Pig=piglet, "
        "Hat=hated, Hop=hoping, Star=staring, Win=wines, Bee=been, Cook=cookie, Light=lighter, Pan=pants, "
        "Pin=pines, Prince=princess, Be=bees, Care=cars, Teach=teacher, Hi=his, Leaf=leave"
    ),
    "inside a longer word": (
        "Net=internet, Paper=newspaper, Corn=sweetcorn, Chip=microchip, "
        "Cat=catalog, Ant=elephant, Ear=earth, Art=heart, Rain=train, Ham=hamster, Apple=pineapple, "
        "Pine=pineapple, Ray=x-ray, Shirt=t-shirt, Ball=football, Man=woman, Ice=nice, Pen=penguin, "
        "Horse=seahorse, Fly=butterfly, Butterfly=butter, Carpet=car, Ten=tennis, Key=monkey"
    ),
    "another number": (
        "Seven=17, Seven=seventy, Seven=27, Seven=twenty-seven, Twenty=twenty one, Fifteen=fifty, "
        "Four=4th, One=100, Hundred=two hundred, 13=30, 1984=1985, Two=2.5, Thousand=2000, Six=sixteen, "
        "One=1,000"
    ),
    "part of the answer": (
        "Polar Bear=polar, Ice Cream=cream, New York=new, South Africa=south america, Guinea Pig=pig, "
        "Hot Dog=hot, Sea Lion=sea turtle"
    ),
    "two leniencies": (
        "Eat=eight, Whale=wails, Flower=flours, Mouse=mise, Night=knights, Sea=seen, Blow=blue, "
        "Michael=microphone, Ride=road, Fly=flu, Rhinoceros=rino, Goose=gease, Know=new, Win=one, "
        "Throw=through"
    ),
    "only talk": (
        "Eye=I think so, Bee=could it be, Sea=let me see, Know=no idea, Oar=cat or dog, Wood=would it be, "
        "Weight=oh wait, Two=it has to be, Knot=I'm not sure, Dog=, Dog=?!, Owe=oh no, "
        "Hour=our answer is cat"
    ),
}


def pairs(table):
    return [
        pytest.param(*pair.split("="), id=f"{kind}: {pair}")
        for kind, text in table.items()
        for pair in text.split(", ")
    ]


@pytest.mark.parametrize(("answer", "typed"), pairs(COUNTS))
def test_counts(answer, typed):
    assert [verdict.slot for verdict in judge(typed, Card((answer,)))] == ["A"]


@pytest.mark.parametrize(("answer", "typed"), pairs(REFUSED))
def test_is_refused(answer, typed):
    assert judge(typed, Card((answer,))) == []


# category|key|question|answers, then typed=slots.
ON_A_CARD = {
    "letter|R|Boys' names that start with R|Robert,Richard,Ronald,Ryan": (
        "rob=A; robbie=A; bob=; rick=B; dick=; ron=C; ronnie=C; roberta=; rupert=; roland=; bryan=; "
        "roberts=; rich and rob=BA"
    ),
    "letter|B||Bob,Bill,Ben,Brian": (
        "bobby=A; robert=; billy=B; william=; benjamin=C; bryan=D; brain=; billed="
    ),
    "letter|E||Elizabeth,Emily,Eleanor,Eve": "eliza=A; liz=; beth=; ellie=C; emma=; ellen=; eva=; evening=",
    "letter|J||James,John,Joseph,Jennifer": (
        "jim=A; jimmy=A; jack=B; johnny=B; jon=B; joe=C; jen=D; jenny=D; jam=; joan=; jane=; josephine=; "
        "joshua=; jason="
    ),
    "letter|M||Mary,Margaret,Michael,Matthew": (
        "marie=; molly=; maria=; maggie=B; peggy=; micah=; michelle=; matt=D; mikey=C; marry=A; mathew=D"
    ),
    "letter|T||Tom,Tim,Tony,Ted": (
        "thomas=A; tommy=A; timothy=B; anthony=; theodore=D; edward=; tod=; toby="
    ),
    "letter|D||Daniel,David,Donald,Douglas": "dan=A; danny=A; danielle=; dave=B; don=C; doug=D; dug=; day=",
    "letter|K||Katherine,Kimberly,Karen,Kelly": (
        "kate=A; kathy=A; cathy=; catherine=A; kim=B; karin=C; kathleen="
    ),
    "letter|S||Samantha,Susan,Sophie,Stephanie": (
        "sam=A; sue=B; susie=B; steph=D; samuel=; stephen=; sofie=C"
    ),
    "letter|A||Alex,Andy,Abby,Amy": "alexander=A; andrew=B; abigail=C; amelia=; alan=; annie=",
    "letter|R|Birds that start with R|Robin,Raven,Rooster,Rook": (
        "rob=; robert=; robins=A; r=; rock=; roster="
    ),
    "letter|I|Countries that start with I|India,Iran,Italy,Israel": "indy=; indiana=; itlay=C; isreal=D",
    "letter|T||Telephone,Television,Taxi,Tricycle": "phone=; tv=B; telly=B; cab=; trike=D; taxis=C",
    "letter|E||Eat,Eight,Ear,Eye": "ate=B; eaten=A; 8=B; year=; I=D; ears and eyes=CD",
    "letter|A||Alligator,Airplane,Ant,Ape": "gator=; plane=; aeroplane=B; aunt=C; a=; an ape=D",
    "letter|K||Knight,Kite,King,Key": "night=A; quay=D; k=; kit=; kings=C",
    "letter|B||Bee,Bear,Bat,Bison": "b=A; grizzly bear=B; bare=B; beer=; bats=C",
    "letter|CH||Chicken,Cheese,Chips,Cherry": "chick=; chip=C; cherries=D; sherry=; ch=",
    "blank|DOLLAR _||Bill,Sign,Store,Coin": "william=; billy=; dollar bills=A; sine=B; dollar=; dollars=",
    "blank|UNCLE _||Sam,Buck,Ben,Scrooge": "samuel=A; uncle sammy=A; ben=C; bin=",
    "blank|_ CHAPLIN||Charlie,Dog,Hat,Film": "charles chaplin=A; chaplin=",
    "blank|FIRE _||Fire engine,Fire drill,Alarm,Place": (
        "engine=A; drills=B; fireplace=D; fire=; fireplaces=D; firefly=; fire alarm fire drill=CB; "
        "firealram=C; fireplate="
    ),
    "blank|_ DAY||Birthday,Rainy,Pay,Sports": "birth=A; birthdays=A; payday=C; rain=; today=",
    "letter|T||Tuna Fish,Tyrannosaurus Rex,Toad,Tiger": "tuna=A; fish=; T. rex=B; rex=; tiger shark=",
    "letter|M|Our cousins with M|Michael,Matthew,Mark,Megan": "mike=A; marked=; meg=D",
    "blank|GO _||Goat,Kart,Going,Away": "at=; go=; go-kart=B; go cart=B; going=C; a way=D",
    "blank|BLUE _||Blew,Bird,Berry,Jeans": "blue=; bluebird=B; blueberries=C; genes=D; blue bird=B; bury=C",
    "blank|_ AND CHIPS||Fish,Egg,Pie,Steak": "fish and chips=A; egg & chips=B; chips=; pi=C",
    "blank|PAPER||Clip,Towel,Cut,Paper bag": "paperclip=A; bag=D; paper=",
    "add-on|SUN_||Sunflower,Sunshine,Sunset,Sunglasses": (
        "flower=A; flour=A; sun flowers=A; son shine=B; sun=; son=; sunrise=; sunsets=C; glasses=D; "
        "sunshien=B; sunshade=; sunlet=; shine set=BC; cauliflower=; upset="
    ),
    "add-on|_BALL||Foot,Snow,Basket,Eye": (
        "football=A; snow balls=B; basket=C; ball=; footfall=; baseball=; eyeballs=D; I think so=; "
        "basketbal=C"
    ),
    "add-on|_MAN||Snowman,Fireman,Postman,Human": (
        "snowmen=A; firemen=B; foreman=; showman=; men=; humans=D; hu="
    ),
    "add-on|_CYCLE||Bicycle,Recycle,Motorcycle,Tricycle": "bike=; recycling=B; motor=C; cycle=; unicycle=",
    "add-on|CAR_||Carpet,Cartoon,Card,Carrot": (
        "pet=A; car pet=A; car, pet=A; d=; cars=; cart=; carat=D; car="
    ),
    "add-on|FARM_||Farmer,Farmhouse,Farmyard,Farmland": "er=; farmers=A; house=B; farmhand=; framhouse=B",
    "add-on|_EVER||Whatever,However,Forever,Whenever": "what else=; how about never=; for=C; what is it=",
    "add-on|BUTTER||Butterfly,Buttercup,Buttermilk,Peanut butter": (
        "fly=A; butterflies=A; peanut=D; butter="
    ),
    "rhyme|LIGHT||Night,Bright,Fight,Flight": (
        "knight=A; nite=A; light=; right=; fright=; slight=; nights=; brighter=; fought=; brigth=B; "
        "fight flight=CD; blight=; plight=; glight=; tonight="
    ),
    "rhyme|CAKE||Steak,Break,Snake,Shake": (
        "milkshake=; stake=A; brake=B; broke=; snack=; sake=; steaks=; snaek=C; milk="
    ),
    "rhyme|BLUE||Through,Shoe,Chew,Blew": "threw=A; thru=A; shoo=B; blue=; blew=D; true=; 2=",
    "rhyme|GAME||Blame,Claim,Frame,Name": "flaim=; blaim=A; blamed=; aim=; nmae=D",
    "|||Plane,Plain,Polar Bear,Bear": (
        "plain=B; plane=A; plane plane=A; polar bear=C; bear polar bear=DC; planes=A"
    ),
    "|||Car,Pet,Carpet,Cars": "carpet=C; car, pet=AB; cars=D; pets=B",
    "|||Twenty,Two,Twenty-Two,Ten": "twenty two=C; twenty, two=AB; 22=C; twenty ten=AD",
}


def cases():
    for spec, text in ON_A_CARD.items():
        category, key, question, answers = spec.split("|")
        card = Card(tuple(answers.split(",")), Category(category) if category else None, key, question)
        for case in text.split("; "):
            yield pytest.param(card, *case.split("="), id=f"{key or answers}: {case}")


@pytest.mark.parametrize(("card", "typed", "slots"), list(cases()))
def test_on_a_card(card, typed, slots):
    assert "".join(verdict.slot for verdict in judge(typed, card)) == slots
