"""`voicehost invite`."""

import socket
import sys
from typing import Annotated

from typer import Option

from voicehost.table.web.network import USUAL_PORT, local_addresses


def invite(
    port: Annotated[
        int, Option(help="The port that the host is started with.", min=1, max=65535)
    ] = USUAL_PORT,
) -> None:
    """Print the link and QR code by which phones join. They hold after every restart.

    Examples:

      voicehost invite

      voicehost invite --port 8080
    """
    from voicehost.table.web.invitation import for_terminal
    from voicehost.table.web.memory import TableMemory

    code = TableMemory.load(lambda problem: print(problem, file=sys.stderr)).code
    name = f"{socket.gethostname().partition('.')[0].lower()}.local"
    link, *by_number = (f"http://{address}:{port}/phone#{code}" for address in (name, *local_addresses()))
    drawing = for_terminal(link).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    print(f"{drawing}\nBookmark this, or print the code above: {link}")
    for link in by_number:
        print(f"If a phone cannot find {name}, this holds until the router changes the address: {link}")
    print("Anyone on your network who has the link can join, while the host runs with --phones.")
