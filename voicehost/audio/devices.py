"""Finding the microphone and the speaker, and a format that each accepts."""

from dataclasses import dataclass, replace
from types import ModuleType
from typing import Literal

from voicehost.errors import VoicehostError

Kind = Literal["input", "output"]
NOUNS: dict[Kind, str] = {"input": "microphone", "output": "speaker"}

# Tried after the device's own rate, which some drivers report wrongly.
COMMON_RATES = (48000, 44100, 32000, 16000)


class NoSoundCard(VoicehostError):
    """Sound cannot be used on this machine as it stands. Typed play still can."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int
    least_buffer_s: float = 0.0  # as its driver advises


def portaudio() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoSoundCard(
            "PortAudio, the sound library, is missing. Install it: sudo apt install libportaudio2"
        ) from error
    module: ModuleType = sounddevice
    return module


def devices(kind: Kind) -> list[Device]:
    return [
        Device(
            found["index"],
            found["name"],
            round(found["default_samplerate"]),
            channels,
            found[f"default_low_{kind}_latency"],
        )
        for found in portaudio().query_devices()
        if (channels := found[f"max_{kind}_channels"])
    ]


def named(part: str, kind: Kind, available: list[Device]) -> Device:
    """The device with exactly this name, or else the first whose name holds every word of it."""
    wanted = part.strip().casefold()
    exact = [device for device in available if device.name.casefold() == wanted]
    partial = [device for device in available if all(w in device.name.casefold() for w in wanted.split())]
    if not partial:
        names = ", ".join(dict.fromkeys(repr(device.name) for device in available))
        raise NoSoundCard(
            f"No {NOUNS[kind]} has {part!r} in its name. Plug it in, or give --{kind} part of one of: {names}"
        )
    return (exact or partial)[0]


def choose(part: str, kind: Kind) -> Device:
    """The named device, or the default one, with a rate and a channel count that it accepts."""
    library, available = portaudio(), devices(kind)
    if not available:
        raise NoSoundCard(
            f"No {NOUNS[kind]} was found. Plug one in, or close the program that is using it, "
            "then run: voicehost doctor"
        )
    if part.strip():
        device = named(part, kind, available)
    else:
        default = library.default.device[kind]
        device = next((device for device in available if device.index == default), available[0])
    check = library.check_input_settings if kind == "input" else library.check_output_settings
    for rate in dict.fromkeys((device.rate, *COMMON_RATES)):
        # Two channels first: a microphone may be wired to either one alone.
        for channels in dict.fromkeys((min(2, device.channels), 1, device.channels)):
            try:
                check(device.index, channels, "float32", samplerate=rate)
            except library.PortAudioError:
                continue
            return replace(device, rate=rate, channels=channels)
    raise NoSoundCard(
        f"The {NOUNS[kind]} {device.name!r} would not open. "
        f"Close the program that is using it, or choose another with --{kind}."
    )
