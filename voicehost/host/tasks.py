"""Background tasks whose failure ends the game with its cause, and not in silence."""

import asyncio
from collections.abc import Coroutine

from voicehost.host.rig import Failed, Post


def watched(job: Coroutine[None, None, None], part: str, post: Post) -> asyncio.Task[None]:
    def ended(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            post(Failed(f"{part} stopped unexpectedly ({error!r}). Run: voicehost resume"))

    task = asyncio.create_task(job)
    task.add_done_callback(ended)
    return task
