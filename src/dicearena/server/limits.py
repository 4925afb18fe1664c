"""How much one worker takes on, and from one client. docs/hosting.md lists every limit."""

import math
import sys
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from dicearena.errors import DiceArenaError
from dicearena.hosting.fair_queue import FairQueue
from dicearena.server.addresses import read_ip
from dicearena.server.settings import Settings
from dicearena.tables.refusals import UnavailableError

MAX_HEADER_BYTES = 64 * 1024
MAX_JSON_BYTES = 64 * 1024
MAX_BODY_BYTES = 1024 * 1024
MAX_MESSAGE_BYTES = 4096
REQUEST_SECONDS = 30
"""For a client to send a whole request."""
UNREAD_SECONDS = 10
"""For a client to take what waits for it, once the buffers are full."""
SHORT_READ_EVENTS = 200
"""A read of no more events than this is never limited."""
COSTLY_AT_ONCE = 100
"""Unanswered requests of one kind from one address. Every queue has room for more than that."""

_CLIENTS_REMEMBERED = 50_000


class Work(Enum):
    """The costly requests, and how many a minute an address may make: enough for 60 people."""

    REVIEW = "reviews", 1200
    COACH = "hints", 3600
    ADVICE = "shots", 600
    ANALYSIS = "analyses", 3600
    QR = "QR codes", 600
    KIT = "printable sets", 600
    LONG_READ = "long reads of events", 600

    def __init__(self, plural: str, a_minute: int) -> None:
        self.plural = plural
        self.a_minute = a_minute


class TooManyError(DiceArenaError):
    """This client has had its share for now."""

    code, status = "too_many", 429

    def __init__(self, reason: str, wait: int = 1) -> None:
        super().__init__(reason)
        self.wait = wait


class _Rate:
    """A client may do a minute's worth at once, and then more at that rate."""

    def __init__(self, a_minute: int, deed: str) -> None:
        self._seconds_each = 60 / a_minute
        self._refusal = f"one address may {deed} a minute: try again shortly"
        self._repaid_at: OrderedDict[str, float] = OrderedDict()

    def count(self, client: str) -> None:
        now = time.monotonic()
        repaid_at = max(self._repaid_at.get(client, now), now) + self._seconds_each
        if (wait := repaid_at - now - 60) > 1e-6:
            raise TooManyError(self._refusal, math.ceil(wait))
        self._repaid_at[client] = repaid_at
        self._repaid_at.move_to_end(client)
        if len(self._repaid_at) > _CLIENTS_REMEMBERED:
            self._repaid_at.popitem(last=False)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.long_reads = FairQueue(places=1, limit=256)
        self._tables = _Rate(settings.tables_a_minute, f"lay {settings.tables_a_minute} tables")
        self._rates = {
            work: _Rate(work.a_minute, f"ask for {work.a_minute} {work.plural}") for work in Work
        }
        self._unanswered: Counter[tuple[str, Work]] = Counter()
        # Each socket takes a file, and the requests of the same player take another.
        self._max_sockets = min(settings.max_sockets, raise_file_limit() // 2)
        self._sockets: Counter[str] = Counter()
        self._open_sockets = 0

    def count_table(self, connection: HTTPConnection) -> None:
        self._tables.count(client_of(connection))

    @contextmanager
    def costly(self, connection: HTTPConnection, work: Work) -> Iterator[None]:
        key = client_of(connection), work
        if self._unanswered[key] >= COSTLY_AT_ONCE:
            raise TooManyError(
                f"one address may wait for {COSTLY_AT_ONCE} {work.plural} at a time: "
                "try again shortly"
            )
        self._rates[work].count(key[0])
        self._unanswered[key] += 1
        try:
            yield
        finally:
            self._unanswered[key] -= 1
            if not self._unanswered[key]:
                del self._unanswered[key]

    @contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        client, share = client_of(connection), max(self._max_sockets // 2, 1)
        if self._sockets[client] >= share:
            raise TooManyError(f"one address may have {share} sockets open")
        if self._open_sockets >= self._max_sockets:
            raise UnavailableError("the server has no room for another socket: try again shortly")
        self._sockets[client] += 1
        self._open_sockets += 1
        try:
            yield
        finally:
            self._open_sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]


def client_of(connection: HTTPConnection) -> str:
    """An IPv4 address, or the IPv6 network that one household has to itself."""
    host = connection.client.host if connection.client else ""
    address = read_ip(host)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def raise_file_limit() -> int:
    """Shells often allow 256 or 1,024 files, where the system would give far more."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):  # macOS states a hard limit that it does not grant.
        if wanted > soft >= 0:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft if soft >= 0 else sys.maxsize
