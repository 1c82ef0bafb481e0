import ast
import subprocess
from pathlib import Path

from tests.support.commands import VOICEHOST

ROOT = Path(__file__).parents[1]


def test_the_layers_hold_and_no_import_goes_in_a_circle():
    linter = Path(VOICEHOST).with_name("lint-imports")
    done = subprocess.run([linter, "--no-cache"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "4 kept" in done.stdout, done.stdout


def test_the_rules_have_no_files_clock_or_dice():
    imported = set()
    for path in (ROOT / "voicehost" / "games").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} == {
        "collections",
        "dataclasses",
        "enum",
        "typing",
        "voicehost",
    }
