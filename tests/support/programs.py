"""The programs that tests run. `scripts/test` installs them from the same list."""

import pytest

from scripts.environment import find

__all__ = ["find", "needs"]


def needs(*programs):
    """Marks a test that runs these. It is slow, and is skipped on a machine that lacks one."""
    return pytest.mark.needs(*programs)
