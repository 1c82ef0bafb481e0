"""A pytest plugin: which tests are slow, and how they share the cores.

Tests on a sound card run in real time and mostly wait, so they go first, two at a time. The others run
beside them on time that is left over, a file or a browser to a worker so that what is slow is loaded once.
"""

import itertools
import os

import pytest

from tests.support.programs import find

# These load a model or start the whole program. Elsewhere, mark such a test `slow`.
SLOW_PATHS = (
    "tests/bench/",
    "tests/cli/",
    "tests/demo/",
    "tests/hearing/test_labelled_rounds.py",
    "tests/hearing/test_vosk_engine.py",
    "tests/hearing/test_whisper.py",
    "tests/saves/test_kills.py",
    "tests/table/test_page_command.py",
    "tests/test_offline.py",
    "tests/test_wheel.py",
    "tests/voice/test_voices.py",
)
CORES = min(4, os.cpu_count() or 1)  # each worker may hold a gigabyte of models
BROWSERS = {"chromium", "firefox"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: loads a model, starts a program or sweeps the decks")
    config.addinivalue_line("markers", "needs(*programs): runs these programs from scripts/environment.py")


@pytest.hookimpl(optionalhook=True, tryfirst=True)  # xdist has an answer of its own
def pytest_xdist_auto_num_workers(config):
    return CORES if config.getoption("quick") else CORES + 1


def _programs(item):
    return [program for mark in item.iter_markers("needs") for program in mark.args]


def _is_real_time(item):
    return "pulseaudio" in _programs(item)


def _is_slow(item):
    return bool(_programs(item) or item.get_closest_marker("slow") or item.nodeid.startswith(SLOW_PATHS))


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = itertools.filterfalse(_is_slow, items)
    for item in items:
        if missing := [program for program in _programs(item) if not find(program)]:
            item.add_marker(pytest.mark.skip(f"needs {', '.join(missing)} on the PATH"))
    if hasattr(config, "workerinput"):
        _share_out(items)


def _share_out(items):
    # Browsers and slow files next, so that none is left to run alone at the end.
    slow_files = {item.path for item in items if _is_slow(item)}
    items.sort(key=lambda item: (_is_real_time(item), _browser(item), item.path in slow_files), reverse=True)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_lane(item) or _browser(item) or item.path.stem))


def _lane(item):
    """Whole games never run beside each other: each needs most of a core when it hears."""
    if not _is_real_time(item):
        return None
    return "real-time-parts" if CORES > 1 and item.nodeid.startswith("tests/live/") else "real-time-games"


def _browser(item):
    return next((program for program in _programs(item) if program in BROWSERS), "")


def pytest_runtest_setup(item):
    # A priority cannot be raised again, which is why a worker's real-time tests come first.
    if hasattr(item.config, "workerinput") and hasattr(os, "SCHED_IDLE") and not _is_real_time(item):
        # Not `nice`, which still holds a core for a turn, and which Chromium undoes as root.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
