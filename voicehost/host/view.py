"""The one way out for what the host knows. Page, phones and terminal all show this and no more."""

from voicehost.host.conversation import Audience, View
from voicehost.host.grammar import parts
from voicehost.host.host import Host
from voicehost.host.stages import Stage


def view(host: Host, audience: Audience) -> View:
    asked, clock = host.asking.current, host.asking.clock
    step, now = asked.step, host.rig.now()
    return {
        **host.conversation.view(audience),
        "you": audience.seat,
        "step": host.replies.stamp(audience.seat),
        "caption": host.caption,
        "heard": list(host.replies.recent),
        "paused": host.controls.paused,
        "troubles": list(host.controls.troubles),
        "closed": host.finished,
        "asking": {
            "for": step.waits_for,
            "player": step.player,
            "question": host.table.question if step.waits_for == "confirmation" else "",
            "hint": step.hint,
            "held": asked.stage is Stage.HELD,
            "decides": host.asking.decides,
            "listening": host.asking.listening,
            "seconds": step.seconds,
            "seconds_left": asked.seconds_left(now) if host.asking.listening else None,
            "choices": [{"label": choice.label, "tap": parts(choice.meaning)} for choice in step.choices],
        },
        "clock": clock
        and {
            "seconds": clock.step.seconds,
            "left": clock.seconds_left(now),
            **({"untimed": True} if clock.step.untimed else {}),
            "running": clock.stage is Stage.LISTENING,
        },
    }
