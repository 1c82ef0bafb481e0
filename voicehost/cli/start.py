"""Where the `voicehost` command begins."""

import signal


def main() -> None:
    # While the imports load there is nothing to save, so Ctrl-C may end the process with no traceback.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from voicehost.cli.main import main

    signal.signal(signal.SIGINT, usual)
    main()
