"""A package's data files are no public interface, so only a release that we have tried may be installed."""

import re
import tomllib
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_package_whose_data_is_read_is_pinned_to_the_installed_release():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "voicehost").rglob("*.py"))
    read = {
        (by_path or by_import).replace("_", "-")
        for by_path, by_import in re.findall(r'package_file\(\s*"(\w+)"|from (\w+)\.data\.', source)
    }
    required = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert "wordfreq" in read
    assert {f"{name}=={version(name)}" for name in read} <= set(required)
