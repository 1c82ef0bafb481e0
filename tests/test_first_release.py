"""Scripts and pages that were written for 0.1.0 go on working. Its saves are in `tests/saves/kept`."""

from pathlib import Path

import pytest

from tests.support.surface import surface

KEPT = Path(__file__).with_suffix(".txt")  # printed by `python -m tests.support.surface` in 0.1.0


@pytest.mark.slow
def test_its_commands_flags_events_taps_and_view_fields_are_all_still_there():
    assert set(KEPT.read_text().splitlines()) - surface() == set()
