"""A whole third game, to show that one folder and one registration are enough."""

from unittest import mock

from tests.support.high_card.kit import HIGH_CARD
from voicehost.host.kits import KITS


def registered():
    return mock.patch.dict(KITS, highcard=HIGH_CARD)
