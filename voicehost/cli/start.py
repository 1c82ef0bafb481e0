"""Where the `voicehost` command begins."""

import gc
import os
import signal

# Imports and word lists make many objects and no garbage. At the usual 700, looking for it slows each start.
NEW_OBJECTS_PER_COLLECTION = 50_000


def spare_the_processor() -> None:
    """It must come before numpy is imported, whose threads would spin between our small sums."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)


def main() -> None:
    spare_the_processor()
    # While the imports load there is nothing to save, so Ctrl-C may end the process with no traceback.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from voicehost.cli.main import main

    signal.signal(signal.SIGINT, usual)
    main()
