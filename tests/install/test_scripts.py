"""What `scripts/play` and `scripts/test` do before voicehost itself runs."""

import ast
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import environment
from scripts.environment import ROOT

LOCKS = ("requirements.lock", "requirements-dev.lock")


@pytest.mark.parametrize("lock", LOCKS)
def test_a_lock_holds_only_pins_with_markers_that_any_pip_can_read(lock):
    """pip 24.2 to 25.3 takes a kernel's release for a version, and crashes on one such as 6.1.0-13-amd64."""
    for line in (ROOT / lock).read_text().splitlines():
        assert re.fullmatch(r"[\w.-]+==[\w.]+( ; .*)?", line)
        assert not re.search("platform_(release|version)", line)


@pytest.mark.parametrize("lock", LOCKS)
def test_a_lock_is_up_to_date(lock):
    def applying(lines):
        requirements = map(Requirement, lines)
        return {
            canonicalize_name(r.name): r.specifier
            for r in requirements
            if not r.marker or r.marker.evaluate()
        }

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["dev"] if "dev" in lock else [])
    locked = applying((ROOT / lock).read_text().splitlines())
    for name, allowed in applying(wanted).items():
        assert str(locked[name]).removeprefix("==") in allowed, name


def stand_in(monkeypatch, system, machine, version, bits=64):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, (), machine))
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc" if version else "", version))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: version)
    monkeypatch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)


@pytest.mark.parametrize(
    ("machine", "told"),
    [
        (("Linux", "x86_64", "2.36"), "^$"),
        (("Linux", "aarch64", "2.28"), "^$"),
        (("Darwin", "arm64", "14.0"), "^$"),
        (("Darwin", "arm64", "26"), "^$"),
        (("Windows", "ARM64", "win-amd64"), "^$"),
        (("Windows", "ARM64", "win-arm64"), "Install the x86-64 Python"),
        (("Darwin", "x86_64", "14.5"), "Intel Macs"),
        (("Darwin", "arm64", "13.6.1"), r"macOS 14\.0 or later, and this is 13\.6\.1"),
        (("Linux", "aarch64", "2.36", 32), "64-bit Raspberry Pi OS"),
        (("Linux", "riscv64", "2.36"), "Linux on riscv64"),
        (("Linux", "x86_64", "2.17"), "glibc 2.28"),
        (("Linux", "x86_64", ""), "glibc 2.28"),
        (("FreeBSD", "amd64", ""), "Use Linux, macOS or Windows"),
    ],
)
def test_a_machine_with_no_wheels_is_told_what_to_do(monkeypatch, machine, told):
    stand_in(monkeypatch, *machine)
    assert re.search(told, environment.unsupported_machine())


@pytest.mark.parametrize("minor", ["10", "15"])
def test_a_python_with_no_wheels_gives_way_to_another_or_is_refused(monkeypatch, tmp_path, minor):
    started = []
    monkeypatch.setattr(platform, "python_version_tuple", lambda: ("3", minor, "0"))
    monkeypatch.setattr(
        environment, "_replace_this_process", lambda command: sys.exit(started.extend(command))
    )
    monkeypatch.setattr(environment.os, "environ", {"PATH": str(tmp_path)})
    with pytest.raises(SystemExit, match=rf"needs Python 3\.11 to 3\.14, and this is CPython 3\.{minor}"):
        environment.require_support()
    for name, status in (("python3.13", 127), ("python3.12", 0)):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o755)
    with pytest.raises(SystemExit):
        environment.require_support()
    assert started == [str(tmp_path / "python3.12"), *sys.argv]


def test_an_install_is_done_once_goes_on_after_a_failure_and_starts_afresh_for_another_python(
    monkeypatch, tmp_path
):
    steps, failing = [], {"pip"}

    def run(command, **_):
        steps.append(step := command[command.index("-m") + 1])
        (tmp_path / "python").touch()
        return subprocess.CompletedProcess(command, step in failing)

    def install():
        steps.clear()
        environment.install_python_packages("requirements.lock")
        return steps

    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "PROGRAMS", tmp_path)
    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(SystemExit, match="Run this again"):
        install()
    failing.clear()
    assert install() == ["pip", "compileall"]
    assert install() == []
    monkeypatch.setattr(sys, "version_info", (3, 99, 0))
    assert install()[0] == "venv"


def test_what_is_missing_is_installed_and_a_package_that_apt_lacks_stops_no_other(monkeypatch):
    commands = []

    def run(command, **_):
        commands.append(command)
        return subprocess.CompletedProcess(command, 0, "" if "firefox-esr" in command else "unknown")

    absent = ("flite", "firefox", "firefox-esr")
    monkeypatch.setattr(environment.shutil, "which", lambda program: None if program in absent else program)
    monkeypatch.setattr(subprocess, "run", run)
    assert environment.install_system_packages(environment.packages_for_tests())
    assert commands[-1][-3:] == ["install", "-y", "flite"]


def test_every_program_that_a_test_starts_is_on_the_list():
    started = {
        command.elts[0].value
        for path in (ROOT / "tests").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith("subprocess.")
        for command in call.args[:1]
        if isinstance(command, ast.List) and isinstance(command.elts[0], ast.Constant)
    }
    assert "flite" in started
    assert started - {"sh"} <= set(environment.TEST_PROGRAMS)
