"""The built-in cards that the demo plays, and answers to each that are good but not on the card."""

from voicehost.cards.card import Card, Category
from voicehost.decks.load import load_bonkers

_NEAR_MISSES = {
    "FAMILY _": "Dinner, Reunion, Business, Name, Car",
    "BLACK _": "Pepper, Magic, Coffee, Widow, Market",
    "HOT _": "Sauce, Potato, Pepper, Air, Weather",
    "_ HAT": "Straw, Woolly, Hard, Witch, Bowler",
    "ICE _": "Age, Pack, Rink, Water, Bucket",
    "WATER _": "Pistol, Lily, Tower, Polo, Fountain",
    "_ TREE": "Pine, Family, Cherry, Maple, Lemon",
    "_DAY": "Friday, Yesterday, Weekday, Payday, Tuesday",
    "FIRE_": "Firewood, Fireball, Fireproof, Firewall, Firecracker",
    "FOOT_": "Footnote, Footstool, Footwear, Footwork, Footage",
    "BLACK_": "Blackout, Blackmail, Blackcurrant, Blackjack, Blacklist",
    "_MAN": "Postman, Batman, Gentleman, Caveman, Milkman",
    "CAP_": "Cape, Caption, Capable, Cappuccino, Capsize",
    "Things in a kitchen that start with S": "Salt, Sponge, Saucepan, Sugar, Scales",
    "Foods that start with H": "Hazelnut, Halibut, Haggis, Herring, Hash browns",
    "Animals that start with M": "Mule, Magpie, Mongoose, Mammoth, Manatee",
    "Jobs that start with P": "Postman, Pharmacist, Photographer, Professor, Poet",
    "Sports that start with S": "Sailing, Squash, Skating, Snooker, Softball",
    "Things to wear that start with B": "Bracelet, Blazer, Beanie, Bow tie, Bathrobe",
    "LETTER": "Newsletter, Debtor, Forgetter, Trendsetter, Go-getter",
    "TIGHT": "Delight, Tonight, Midnight, Polite, Invite",
    "RAIN": "Spain, Explain, Champagne, Complain, Hurricane",
    "CAT": "Acrobat, Splat, Combat, Habitat, Diplomat",
    "CAKE": "Mistake, Awake, Earthquake, Headache, Opaque",
    "BEE": "Agree, Degree, Referee, Chimpanzee, Guarantee",
}


def _name(card: Card) -> str:
    return card.question if card.category is Category.LETTER else card.key


def demo_cards() -> list[Card]:
    return [card for card in load_bonkers() if _name(card) in _NEAR_MISSES]


def near_misses(card: Card) -> list[str]:
    return _NEAR_MISSES[_name(card)].split(", ")
