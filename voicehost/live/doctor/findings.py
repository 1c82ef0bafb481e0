"""From measurements to what the owner is told, and to the settings that suit them."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.live.doctor.acoustics import DEAD_DB, Echo
from voicehost.live.dropouts import MEND
from voicehost.saves.settings import Effort

NOISY_DB = -35.0
# An echo this much louder than what was played overloads the microphone.
LOUD_ECHO_DB = 8.0
# Delays vary by this much from one opening of the device to the next, so a smaller one is not saved.
SLIGHT_DELAY_MS, LONGEST_DELAY_MS = 50, 2000
GOOD_CANCELLING_DB = 8.0
STRAY_DROPOUTS = 2
# Seconds of work for each second of steady shouting: above the first a backlog grows at a party.
TOO_SLOW, PLENTY = 0.9, 0.2


class Mark(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    subject: str
    mark: Mark
    text: str
    settings: dict[str, object] = field(default_factory=dict)


def microphone(loudest_db: float, clipping: bool) -> Finding:
    if loudest_db < DEAD_DB:
        advice = (
            "Unmute it, let this program use it in the system's privacy settings, or try --input. "
            "If it has a noise gate, talk during the test."
        )
        return Finding("Microphone", Mark.PROBLEM, f"It gives no sound at all. {advice}")
    if clipping:
        return Finding("Microphone", Mark.PROBLEM, "It is overloaded. Turn its input level down.")
    return Finding("Microphone", Mark.OK, "It picks up sound.")


def room(noise_db: float) -> Finding:
    if noise_db < DEAD_DB:
        return Finding("Room", Mark.OK, "Too quiet to measure; the microphone may have a noise gate.")
    if noise_db > NOISY_DB:
        advice = "Turn music down, and move the microphone nearer to the players."
        return Finding("Room", Mark.NOTE, f"Noisy, at {noise_db:.0f} dBFS. {advice}")
    return Finding("Room", Mark.OK, f"Quiet enough, at {noise_db:.0f} dBFS.")


def speaker(echo: Echo | None, latency_s: float) -> Finding:
    if not echo:
        text = (
            "The test sound did not come back. If you heard it, all is well: headphones and speakerphones "
            "do that. If not, turn the volume up or try --output."
        )
        return Finding("Speaker", Mark.NOTE, text)
    unreported_ms = min(int(round(1000 * (echo.delay_s - latency_s), -1)), LONGEST_DELAY_MS)
    settings: dict[str, object] = {
        "speaker_delay_ms": unreported_ms if unreported_ms >= SLIGHT_DELAY_MS else 0
    }
    text = f"Heard back after {1000 * echo.delay_s:.0f} ms, at {round(echo.gain_db):+} dB."
    if echo.gain_db > LOUD_ECHO_DB:
        return Finding(
            "Speaker", Mark.NOTE, f"{text} Turn it down, or move it from the microphone.", settings
        )
    return Finding("Speaker", Mark.OK, text, settings)


def duplex(muted: bool | None) -> Finding:
    if muted is None:
        text = "Could not tell whether playing mutes the microphone. Run this in a terminal, and count aloud."
        return Finding("Duplex", Mark.NOTE, text)
    if muted:
        text = "Playing mutes the microphone, so the host will only chime on the clock, and name hits after."
        return Finding("Duplex", Mark.NOTE, text, {"half_duplex": True})
    return Finding("Duplex", Mark.OK, "The microphone listens while the host talks.", {"half_duplex": False})


def cancelling(removed_db: float, above_room_db: float) -> Finding:
    text = f"Cancelling takes {max(removed_db, 0):.0f} dB off the host's own voice."
    # No canceller can take the level below the room's own noise.
    if removed_db >= min(GOOD_CANCELLING_DB, above_room_db / 2):
        return Finding("Echo", Mark.OK, text, {"echo_cancellation": True})
    advice = "Answers over its voice may be missed: turn the speaker down, or use one device for both."
    return Finding("Echo", Mark.NOTE, f"{text} {advice}")


def dropouts(count: int) -> Finding:
    if count > STRAY_DROPOUTS:
        return Finding("Steadiness", Mark.NOTE, f"The sound broke up {count} times. {MEND}")
    return Finding("Steadiness", Mark.OK, "The sound runs steadily.")


def speed(work_per_second: float, effort: Effort) -> Finding:
    text = f"Hearing works {work_per_second:.2f} s for each second of shouting, at {effort} effort."
    if work_per_second > TOO_SLOW and effort == "light":
        return Finding("Speed", Mark.NOTE, f"{text} Chimes will be late: close other programs.")
    if work_per_second > TOO_SLOW:
        lighter = "normal" if effort == "careful" else "light"
        return Finding(
            "Speed", Mark.NOTE, f"{text} That is too slow, so {lighter} is better.", {"effort": lighter}
        )
    if work_per_second < PLENTY and effort == "light":
        text += " There is room for --effort normal."
    return Finding("Speed", Mark.OK, text)
