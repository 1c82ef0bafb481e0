"""What the speech libraries' native code needs of Windows."""

import ctypes
import sys
from pathlib import Path

from voicehost.errors import VoicehostError

_LONGEST_PATH = 32768


def native_path(path: Path, cure: str) -> str:
    """For a library that hands UTF-8 to C's `fopen`, which Windows reads in its own code page."""
    name = str(path)
    if sys.platform == "win32" and not name.isascii():
        short = ctypes.create_unicode_buffer(_LONGEST_PATH)
        ctypes.windll.kernel32.GetShortPathNameW(name, short, len(short))
        if not (short.value and short.value.isascii()):  # a disk can have short names switched off
            raise VoicehostError(
                f"A speech library cannot open {path}, whose name is not plain A to Z. {cure}"
            )
        name = short.value
    return name


def espeak_folder() -> str:
    """Piper's espeak-ng ends the whole process if it cannot open this."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    return native_path(ESPEAK_DATA_DIR, r"Install voicehost in a folder such as C:\voicehost.")


def require_runtime() -> None:
    """Without it, onnxruntime says only "DLL load failed"."""
    if sys.platform == "win32":
        try:
            ctypes.WinDLL("msvcp140_1.dll")
        except OSError as error:
            raise VoicehostError(
                "The Microsoft Visual C++ runtime is missing. "
                "Install it: winget install Microsoft.VCRedist.2015+.x64"
            ) from error
