"""Makes the checkout's environment for `play` and `test`. It needs only the standard library."""

from __future__ import annotations  # so that a Python that is too old gets as far as being told so

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")

# What the lock files have wheels for, which `scripts/lock` checks.
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-aarch64": "aarch64-manylinux_2_28",
    "darwin-arm64": "aarch64-apple-darwin",
    "windows-amd64": "x86_64-pc-windows-msvc",
}
OLDEST_GLIBC, OLDEST_MACOS = "2.28", "14.0"

PLAY_PACKAGES = ("libportaudio2", "libasound2-plugins", "espeak-ng")
# Every program that a test runs, and its Debian package. Tests ask for them by these names.
TEST_PROGRAMS = {
    "chromium": "chromium-headless-shell",
    "espeak-ng": "espeak-ng",
    "firefox": "firefox-esr",
    "flite": "flite",
    "pactl": "pulseaudio-utils",
    "paplay": "pulseaudio-utils",
    "parec": "pulseaudio-utils",
    "pulseaudio": "pulseaudio",
    "strace": "strace",
}
# The first that is found is used. Chromium's shell draws the same pages in 60% of the time.
_NAMES = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser"),
    "firefox": ("firefox", "firefox-esr"),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in [*version.split("."), "0"][:2]]


def unsupported_machine() -> str:
    """Why the packages cannot be installed here, and what to do; empty if they can."""
    system, machine = platform.system().lower(), platform.machine().lower()
    if system == "windows":  # Windows on ARM runs an x86-64 Python
        machine = sysconfig.get_platform().replace("win-", "")
    if sys.maxsize < 2**32:
        return "This Python is 32-bit. Install a 64-bit one; on a Raspberry Pi, the 64-bit Raspberry Pi OS."
    if system == "darwin" and machine != "arm64":
        return (
            "The speech libraries are not built for Intel Macs. Use another computer; "
            "or, if this one has Apple silicon, a Python that does not run under Rosetta."
        )
    if f"{system}-{machine}" not in PLATFORMS:
        cure = "Install the x86-64 Python." if system == "windows" else "Use Linux, macOS or Windows."
        cure = "Use an x86-64 or 64-bit ARM computer." if system == "linux" else cure
        return f"The speech libraries are not built for {platform.system()} on {machine}. {cure}"
    if system == "darwin" and _numbers(version := platform.mac_ver()[0]) < _numbers(OLDEST_MACOS):
        return f"The speech libraries need macOS {OLDEST_MACOS} or later, and this is {version}. Update it."
    if system == "linux":
        library, version = platform.libc_ver()
        if library != "glibc" or _numbers(version) < _numbers(OLDEST_GLIBC):
            return f"The speech libraries need glibc {OLDEST_GLIBC} or later. Use a current Debian or Ubuntu."
    return ""


def unsupported_python() -> str:
    name, version = platform.python_implementation(), ".".join(platform.python_version_tuple()[:2])
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        name = "free-threaded Python"
    if name == "CPython" and version in PYTHONS:
        return ""
    return (
        f"voicehost needs Python {PYTHONS[0]} to {PYTHONS[-1]}, and this is {name} {version}. "
        f"Install Python {PYTHONS[-1]}, then run this again."
    )


def require_support() -> None:
    """Goes on under another Python if this one will not do and the PATH has one that will."""
    if unsupported_python() and "VOICEHOST_PYTHON_CHOSEN" not in os.environ:
        for python in filter(None, (shutil.which(f"python{version}") for version in reversed(PYTHONS))):
            # A version manager's shim is on the PATH even where it will not run.
            if not subprocess.run([python, "-c", ""], capture_output=True).returncode:
                os.environ["VOICEHOST_PYTHON_CHOSEN"] = python
                _replace_this_process([python, *sys.argv])
    if problem := unsupported_python() or unsupported_machine():
        sys.exit(problem)


def find(program: str) -> str | None:
    """The path of one of TEST_PROGRAMS."""
    if program not in TEST_PROGRAMS:
        raise KeyError(f"Add {program} to TEST_PROGRAMS in {__file__}")
    return next(filter(None, map(shutil.which, _NAMES.get(program, [program]))), None)


def packages_for_tests() -> tuple[str, ...]:
    return tuple(dict.fromkeys(package for program, package in TEST_PROGRAMS.items() if not find(program)))


def _installed(package: str) -> bool:
    status = subprocess.run(["dpkg-query", "-W", "-f=${Status}", package], capture_output=True, text=True)
    return status.stdout.endswith(" installed")


def _offered(package: str) -> bool:
    return bool(subprocess.run(["apt-cache", "show", package], capture_output=True).stdout)


def install_system_packages(packages: tuple[str, ...]) -> bool:
    """Only where there is apt. The macOS and Windows wheels bring their own PortAudio."""
    if not shutil.which("apt-get"):
        return True
    if not importlib.util.find_spec("ensurepip"):
        packages = (*packages, f"python3.{sys.version_info.minor}-venv")
    missing = [package for package in packages if not _installed(package)]
    if not missing:
        return True
    say(f"Installing system packages with apt-get: {' '.join(missing)}")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    try:
        updated = not subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode
        # Ubuntu has no firefox-esr, for one, and apt would refuse the rest with it.
        if updated and (absent := [package for package in missing if not _offered(package)]):
            say(f"This system's apt does not offer {' '.join(absent)}, so that is left out.")
            missing = [package for package in missing if package not in absent]
        subprocess.run(
            [*apt, "install", "-y", *missing], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        say(f"That failed. As an administrator, run: apt-get install {' '.join(missing)}")
        return False
    return True


def _is_stamped(name: str, content: str) -> bool:
    return (VENV / name).is_file() and (VENV / name).read_text() == content


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def _run(*command: str | Path, cure: str) -> None:
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(f"The install stopped; the message above says why. {cure}")


def install_python_packages(lock: str) -> None:
    """Does nothing, and needs no network, while the Python and the lock file are those last installed."""
    python = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
    maker = _digest(str(ROOT), sys.version_info[:2], sysconfig.get_platform())
    wanted = _digest((ROOT / lock).read_bytes(), (ROOT / "pyproject.toml").read_bytes())
    is_ours = python.exists() and _is_stamped("made-by", maker)
    if is_ours and _is_stamped(f"{lock}.installed", wanted):
        return
    say(f"Installing Python packages into {VENV}. This takes a minute or two, once.")
    if not is_ours:
        # Inside the old environment, sys.executable is one of the files that are about to go.
        base = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
        _run(base, "-m", "venv", "--clear", VENV, cure="It needs to write there, and Python's venv module.")
        (VENV / "made-by").write_text(maker)
    pip = (python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-deps", "--no-compile")
    _run(*pip, "-r", lock, "-e", ".", cure="It needs the internet and 2 GB of disk. Run this again to go on.")
    # pip would compile on one core, and also what neither a game nor a test imports.
    unused = r"site-packages.*\W(tests?|backend.test|fontTools|matplotlib|mypyc|scipy|sklearn)\W"
    compiling = ("-m", "compileall", "-qq", "-j", "0", "-x", unused)
    folders = (VENV / ("Lib" if os.name == "nt" else "lib"), ROOT / "voicehost")
    subprocess.run([python, "-W", "ignore", *compiling, *folders])  # a user cannot mend their warnings
    (VENV / f"{lock}.installed").write_text(wanted)


def _replace_this_process(command: list[str]) -> None:
    if os.name == "nt":  # where exec would leave the terminal to two programs at once
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


def become(program: str, *arguments: str) -> None:
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    _replace_this_process([str(PROGRAMS / program), *arguments])
