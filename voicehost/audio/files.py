"""Sound files, read as the microphone would give them."""

import wave
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
from av.container import InputContainer

from voicehost.audio.sound import HEARING_RATE, Samples, to_pcm
from voicehost.errors import VoicehostError

CHUNK = HEARING_RATE // 50
# Encoders pad and round, so a whole file may fall this far short of the length that it states.
SHORTFALL_S = 0.25
# Channels are in opposite phase from this correlation on, taken over about the last second.
OPPOSED, PHASE_MEMORY = 0.3, 0.98

# Formats that hold their own sound. FFmpeg would follow a playlist to other files or hosts.
_ONLY_RECORDINGS = {
    "format_whitelist": "wav,w64,aiff,caf,au,flac,mp3,ogg,mov,aac,amr,matroska,asf",
    "protocol_whitelist": "none",
}
# A recorder that writes to a pipe cannot know the size, and states one of about 2 or 4 GB.
_UNKNOWN_SIZE = 0x7F00_0000
_LARGEST_OGG_PAGE = 65_307


def read_chunks(path: Path) -> Iterator[Samples]:
    """The file's sound as 16 kHz mono, 20 ms at a time. A fault may only show part of the way in."""
    count = 0
    try:
        if not path.is_file():
            raise VoicehostError(f"{path}: {'not a file' if path.exists() else 'no such file'}")
        if not (size := path.stat().st_size):
            raise VoicehostError(f"{path}: the file is empty")
        with path.open("rb") as file:
            if _ends_early(file, size):
                raise VoicehostError(f"{path}: the recording is cut off")
            file.seek(0)
            with av.open(file, "r", container_options=_ONLY_RECORDINGS, metadata_errors="ignore") as opened:
                if not opened.streams.audio:
                    raise VoicehostError(f"{path}: not an audio file")
                for chunk in _decoded(opened):
                    count += len(chunk)
                    yield chunk
                if count / HEARING_RATE < _stated_seconds(opened) - SHORTFALL_S:
                    raise VoicehostError(f"{path}: the recording is cut off")
    except (av.FFmpegError, ValueError) as error:
        cause = "the recording is cut off or damaged" if count else "not an audio file, or cut off"
        raise VoicehostError(f"{path}: {cause}") from error
    except OSError as error:
        raise VoicehostError(f"{path}: {error.strerror}") from error
    if not count:
        raise VoicehostError(f"{path}: not an audio file, or one with no sound in it")


def _decoded(container: InputContainer) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", rate=HEARING_RATE, frame_size=CHUNK)
    products: Samples | float = 0.0
    for decoded in chain(container.decode(audio=0), [None]):
        for frame in resampler.resample(decoded):
            samples = np.asarray(frame.to_ndarray(), np.float32)
            channels = np.nan_to_num(samples, posinf=0, neginf=0).reshape(frame.samples, -1)
            products = PHASE_MEMORY * products + channels.T @ channels
            yield channels @ _weights(products)


def _weights(products: Samples) -> Samples:
    """An even mix, in which a channel wired in opposite phase is turned over so that it does not cancel."""
    strengths = np.sqrt(products.diagonal())
    lead = strengths.argmax()
    opposed = products[lead] < -OPPOSED * strengths * strengths[lead]
    signs = np.where(opposed == opposed[0], 1, -1)
    return np.asarray(signs / len(signs), np.float32)


def _stated_seconds(container: InputContainer) -> float:
    """The length that the file itself states, or 0 where FFmpeg would only be guessing."""
    stream, formats = container.streams.audio[0], container.format.name.split(",")
    # Only an MP3 with a length header also states the encoder's delay, as its start time.
    stated = "flac" in formats or "mov" in formats or ("mp3" in formats and stream.start_time)
    return float(stream.duration * stream.time_base) if stated and stream.duration and stream.time_base else 0


def _ends_early(file: BinaryIO, size: int) -> bool:
    """FFmpeg reads what is left of a WAV, AIFF or Ogg file without complaint, so look at the bytes."""
    head = file.read(8)
    if head[:4] in (b"RIFF", b"FORM"):
        return size < int.from_bytes(head[4:], "little" if head[:4] == b"RIFF" else "big") < _UNKNOWN_SIZE
    if head[:4] == b"OggS":
        file.seek(max(0, size - _LARGEST_OGG_PAGE))
        tail = file.read()
        page = tail[tail.rfind(b"OggS\0") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    return False


def write_wav(path: Path, samples: Samples, rate: int = HEARING_RATE) -> None:
    try:
        with path.open("wb") as file, wave.open(file, "wb") as wav:
            wav.setparams((1, 2, rate, len(samples), "NONE", ""))
            wav.writeframes(to_pcm(samples).tobytes())
    except OSError as error:
        raise VoicehostError(f"Could not write {path}: {error.strerror}") from error
