"""Joining a host that has no screen to show its code on."""

import asyncio
import contextlib
import functools
import re
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.live_rig import running, until
from tests.support.party import bonkers
from tests.support.served_game import NETWORK
from tests.support.visitors import Link
from voicehost.cli.invite import invite
from voicehost.table.web import launch, network, server


@pytest.mark.parametrize(
    ("real", "others"),
    [
        ("wlp3s0", ["lxdbr0", "proton0", "nordlynx", "podman1"]),
        ("en0", ["bridge100", "utun4", "vnic0"]),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", ["VirtualBox Host-Only Ethernet Adapter", "WireGuard Tunnel"]),
        ("Realtek PCIe GbE Family Controller", ["Hyper-V Virtual Ethernet Adapter", "Acme Virtual Ethernet"]),
    ],
)
def test_the_real_adapter_goes_before_virtual_machines_and_vpns(monkeypatch, real, others):
    addresses = {name: f"192.168.{56 + n}.1" for n, name in enumerate(others)} | {real: "10.0.0.5"}
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    assert network.local_addresses()[0] == "10.0.0.5"


def test_the_bookmark_works_after_each_boot_though_the_network_is_late_and_only_with_its_code(
    monkeypatch, capsys
):
    addresses = []
    monkeypatch.setattr(
        server, "PageServer", functools.partial(server.PageServer, addresses=lambda: addresses)
    )
    monkeypatch.setattr(launch, "NETWORK_CHECK_S", 0.01)
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen-Pi")
    with network.listen(network.LOOPBACK, 0) as probe:
        port = probe.getsockname()[1]
    invite(port)
    bookmark = urlsplit(re.search(r"http://\S+", capsys.readouterr().out)[0])
    assert bookmark.netloc == f"kitchen-pi.local:{port}"

    async def is_let_in(code):
        name = {"origin": f"http://{bookmark.netloc}", "headers": {"Host": bookmark.netloc}}
        async with aiohttp.ClientSession() as session:
            link = Link(await session.ws_connect(f"http://{NETWORK}:{port}/socket", **name))
            await link.socket.send_json(["phone", code, ""])
            return bool((await link.until(lambda: link.view)).view)

    async def boot():
        host, notices = bonkers().host, []
        host.on_notice.append(notices.append)
        addresses.clear()
        with contextlib.closing(network.listen(network.LOOPBACK, port)) as listener:
            async with running(launch.serve_page(host, listener, phones=True, chosen_port=True)):
                await until(lambda: "no network" in str(notices))
                addresses.append(NETWORK)
                await until(lambda: NETWORK in str(notices))
                return [await is_let_in(code) for code in (bookmark.fragment, "", "x" * 22)]

    assert asyncio.run(boot()) == asyncio.run(boot()) == [True, False, False]
