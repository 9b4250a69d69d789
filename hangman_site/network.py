"""This machine's own names and addresses, read from its interfaces with no traffic."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

# Containers, virtual machines and VPNs, which a pupil's phone cannot reach.
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg)|virtual|vpn", re.I)


def own_addresses() -> list[IPv4Address | IPv6Address]:
    """The addresses that others may reach this machine by, the likeliest first."""
    adapters = sorted(ifaddr.get_adapters(), key=lambda a: bool(_VIRTUAL.search(a.nice_name)))
    found = [
        ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in adapters
        for entry in adapter.ips
    ]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: address.version)


def in_url(host: object) -> str:
    """A name or address as it stands in a URL.

    >>> in_url("::1"), in_url("localhost")
    ('[::1]', 'localhost')
    """
    return f"[{host}]" if ":" in str(host) else str(host)


def own_hosts() -> list[str]:
    """The default for `ALLOWED_HOSTS`."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    loopback = [".localhost", "127.0.0.1", "[::1]"]
    return [*loopback, name, short, f"{short}.local", *map(in_url, own_addresses())]
