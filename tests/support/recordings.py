"""Sound saved in the ways that people save it."""

import io

import av
import numpy as np
import soundfile
import soxr

RATE = 16000


def with_soundfile(subtype, rate=RATE, gains=(1,)):
    def save(path, samples):
        channels = np.outer(soxr.resample(samples, RATE, rate), gains)
        soundfile.write(path, channels, rate, subtype)

    return save


def with_ffmpeg(codec, rate, **options):
    def save(path, samples):
        frame = av.AudioFrame.from_ndarray(soxr.resample(samples, RATE, rate)[None], "flt", "mono")
        frame.sample_rate = rate
        with av.open(str(path), "w", options=options) as container:
            stream = container.add_stream(codec, rate, layout="mono")
            container.mux(stream.encode(frame) + stream.encode(None))

    return save


def piped_wav(path, samples):
    """As a recorder writes to a pipe: the header's sizes are placeholders."""
    wav = io.BytesIO()
    soundfile.write(wav, samples, RATE, "PCM_16", format="WAV")
    data = bytearray(wav.getvalue())
    data[4:8], data[40:44] = (0x7FFFF024).to_bytes(4, "little"), (0x7FFFF000).to_bytes(4, "little")
    path.write_bytes(data)


FORMATS = {
    "16-bit.wav": with_soundfile("PCM_16"),
    "24-bit-96k.wav": with_soundfile("PCM_24", 96000),
    "float-stereo.wav": with_soundfile("FLOAT", 44100, (1, 1)),
    "right-only.wav": with_soundfile("PCM_16", 48000, (0, 1)),
    "opposite-phase.wav": with_soundfile("PCM_16", 48000, (1, -1)),
    "opposite-and-uneven.wav": with_soundfile("PCM_16", gains=(0.8, -1)),
    "eight-channels.wav": with_soundfile("PCM_16", gains=(1,) * 8),
    "piped.wav": piped_wav,
    "lossless.flac": with_soundfile("PCM_16", 44100),
    "apple.aiff": with_soundfile("PCM_16", 22050),
    "vorbis.ogg": with_soundfile("VORBIS", 44100),
    "opus.ogg": with_ffmpeg("libopus", 48000),
    "music.mp3": with_ffmpeg("libmp3lame", 44100),
    "headerless.mp3": with_ffmpeg("libmp3lame", 44100, write_xing="0"),
    "phone.m4a": with_ffmpeg("aac", 44100),
    "streamable.m4a": with_ffmpeg("aac", 48000, movflags="faststart"),
}
