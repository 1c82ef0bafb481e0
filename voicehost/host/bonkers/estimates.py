"""What a table wins from an ordinary card. These are guesses, which set a track's length and a target."""

HOT_SEAT_CHIPS = 4.0
BYSTANDER_CHIPS, MOST_BYSTANDER_CHIPS = 0.8, 3.0


def chips_a_card(bystanders: int) -> float:
    return HOT_SEAT_CHIPS + min(MOST_BYSTANDER_CHIPS, bystanders * BYSTANDER_CHIPS)
