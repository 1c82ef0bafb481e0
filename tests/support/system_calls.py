"""Watching a command's network use from outside, where no worker or native library can hide it."""

import os
import re

from tests.support.programs import needs

needs_strace = needs("strace")

# An internet address, a raw packet, or a name lookup by way of a local daemon.
_NETWORK = re.compile(r"sa_family=AF_(INET|PACKET)|systemd/resolve|avahi")
# urllib3, which Vosk imports, binds a port on loopback for a moment to see whether IPv6 works.
_IPV6_PROBE = re.compile(r'bind\(.*htons\(0\).*"::1"')


def traced(command, log):
    return ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=%network,execve", "-o", str(log), *command]


def as_a_user_has_it(environment=os.environ):
    """Without the switches that this process set, so that the command has to set its own."""
    return {name: value for name, value in environment.items() if "TELEMETRY" not in name}


def network_calls(log):
    lines = log.read_text(errors="replace").splitlines()
    assert any("execve(" in line for line in lines), "strace saw nothing at all"
    return [line for line in lines if _NETWORK.search(line) and not _IPV6_PROBE.search(line)]
