import signal

import pytest
from hypothesis import HealthCheck, settings

import voicehost  # noqa: F401 (it switches telemetry off before any test loads onnxruntime)
from voicehost.cli.start import spare_the_processor

spare_the_processor()
settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
# A shell's background job ignores Ctrl-C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="module")
def steady_voices():
    """Piper would otherwise say each word differently on every run."""
    import onnxruntime

    onnxruntime.set_seed(1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves and settings of whoever runs it."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def sentence_encoder():
    """Without it the host understands less, so a test's result would depend on which ran before it."""
    from voicehost.models.fetch import fetch
    from voicehost.understanding.encoder import MODEL

    fetch(MODEL)
