"""Where this server can be reached. All is read from the machine itself: no host is contacted."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from dicearena.errors import DiceArenaError, quoted
from dicearena.server.settings import Settings

IpAddress = IPv4Address | IPv6Address

# Bridges to containers and virtual machines, and tunnels: a phone in the room is on none of them.
_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|vir|vm|vbox|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt", re.IGNORECASE
)


def read_ip(text: str) -> IpAddress | None:
    try:
        return ip_address(text)
    except ValueError:
        return None


def read_public_url(text: str) -> str:
    """The origin that a setting such as `https://dice.example.org/` names."""
    try:
        url = urlsplit(text.strip())
        name = (url.hostname or "").encode("idna").decode()
        rest = url.path.strip("/") or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and name and not rest:
            return _origin(name, url.port, url.scheme)
    except ValueError:
        pass
    raise DiceArenaError(
        f"--public-url takes a scheme and a host with no path, such as https://dice.example.org, "
        f"not {quoted(text.rpartition('@')[2])}"
    )


def listens_on_loopback(settings: Settings) -> bool:
    address = read_ip(settings.host)
    return address.is_loopback if address else settings.host == "localhost"


def own_origin(settings: Settings) -> str:
    """Where a browser on this machine finds the server."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return _origin(host, settings.port, keep_port=True)


def shared_origins(settings: Settings) -> list[str]:
    """Where other devices find the server, the likeliest first. There may be no such place."""
    if settings.public_url:
        return [settings.public_url]
    if listens_on_loopback(settings):
        return []
    listening = read_ip(settings.host)
    if not (listening and listening.is_unspecified):
        return [_origin(settings.host, settings.port)]
    return [
        _origin(str(address), settings.port)
        for address in _interface_addresses()
        if address.version <= listening.version
    ]


def _interface_addresses() -> list[IpAddress]:
    import psutil

    try:
        states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:
        return []
    found = [
        (bool(_VIRTUAL.match(name)), address.version, not address.is_private, address)
        for name, entries in interfaces.items()
        if name not in states or states[name].isup
        for entry in entries
        if entry.family in (socket.AF_INET, socket.AF_INET6)
        and (address := read_ip(entry.address))
        and not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found, key=lambda entry: entry[:3])]


def _origin(host: str, port: int | None, scheme: str = "http", keep_port: bool = False) -> str:
    host = f"[{host}]" if ":" in host else host
    usual = port is None or (port == {"http": 80, "https": 443}[scheme] and not keep_port)
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"
