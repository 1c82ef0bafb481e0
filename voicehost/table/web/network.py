"""Where the page listens. This is quick to import, so a busy port is refused before a game begins."""

import errno
import ipaddress
import os
import re
import socket

import ifaddr

from voicehost.errors import VoicehostError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7529  # "play" on a telephone's keys

# Containers, virtual machines and VPNs: no guest's phone is on these. Unix names an adapter by its driver,
# and Windows by its maker's description.
_UNREACHABLE = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|veth|virbr|vmnet|vnic|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vmware virtual|virtualbox|hyper-v virtual|vpn|tunnel|tailscale|zerotier|anyconnect|fortinet|pangp"
)
_HARDWARE = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|802\.11|ethernet|gbe")


def listen(address: str, port: int | None) -> socket.socket:
    """On the port that was asked for; with None, on the usual one or else any that is free."""
    try:
        return listen_near(address, USUAL_PORT) if port is None else socket.create_server((address, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({_why(error)})"
        raise VoicehostError(
            f"Port {port or USUAL_PORT} {cause}. Pick another with --port, or play with --no-page."
        ) from error


def listen_near(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError:
        return socket.create_server((address, 0))


def local_addresses() -> list[str]:
    """This machine's addresses that a phone might reach, the likeliest first."""
    found = {
        ipaddress.IPv4Address(entry.ip): _looks_like_hardware(adapter.nice_name.lower())
        for adapter in ifaddr.get_adapters()
        if not _UNREACHABLE.search(adapter.nice_name.lower())
        for entry in adapter.ips
        if entry.is_IPv4
    }
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    private = [address for address in usable if address.is_private]
    # No list knows every VPN, so real adapters go first. Then 192.168, which home routers use, is highest.
    ranked = sorted(private or usable, key=lambda address: (found[address], address), reverse=True)
    return list(map(str, ranked))


def _looks_like_hardware(name: str) -> bool:
    return bool(_HARDWARE.search(name)) and "virtual" not in name


def _why(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno else str(error)
