"""How much one worker takes on, and from one client. docs/limits.md lists every limit."""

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
from dicearena.language import mark, t, tn
from dicearena.server.addresses import read_ip
from dicearena.server.metrics import set_sockets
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


class Counted(Enum):
    """Kinds of request, each with its name and the number that an address may make a minute."""

    def __init__(self, plural: str, a_minute: int) -> None:
        self.plural = plural
        self.a_minute = a_minute


class Work(Counted):
    """The costly requests, and how many a minute an address may make: enough for 60 people."""

    # Translators: each of these follows a large number, as in "may ask for 600 hints a minute".
    REVIEW = mark("reviews"), 1200
    COACH = mark("hints"), 3600
    ADVICE = mark("shots"), 600
    FLICK = mark("judged flicks"), 120
    ANALYSIS = mark("analyses"), 3600
    QR = mark("QR codes"), 600
    KIT = mark("printable sets"), 600
    LONG_READ = mark("long reads of events"), 600


class TooManyError(DiceArenaError):
    """This client has had its share for now."""

    code, status = "too_many", 429

    def __init__(self, reason: str, wait: int = 1, *, code: str | None = None) -> None:
        super().__init__(reason, code=code)
        self.wait = wait


class _RateLimit:
    """A client may do a minute's worth at once, and then more at that rate."""

    def __init__(self, a_minute: int) -> None:
        self.a_minute = a_minute
        self._seconds_each = 60 / a_minute
        self._repaid_at: OrderedDict[str, float] = OrderedDict()

    def take(self, client: str) -> int:
        """Count one use and return 0; or, if the client is over its rate, the seconds to wait."""
        now = time.monotonic()
        repaid_at = max(self._repaid_at.get(client, now), now) + self._seconds_each
        if (wait := repaid_at - now - 60) > 1e-6:
            return math.ceil(wait)
        self._repaid_at[client] = repaid_at
        self._repaid_at.move_to_end(client)
        if len(self._repaid_at) > _CLIENTS_REMEMBERED:
            self._repaid_at.popitem(last=False)
        return 0


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.long_reads = FairQueue(places=1, limit=256)
        self._tables = _RateLimit(settings.tables_a_minute)
        self._rates: dict[Counted, _RateLimit] = {}
        self._unanswered: Counter[tuple[str, Work]] = Counter()
        # Each socket takes a file, and the requests of the same player take another.
        self._max_sockets = min(settings.max_sockets, raise_file_limit() // 2)
        self._sockets: Counter[str] = Counter()
        self._open_sockets = 0

    def count_table(self, connection: HTTPConnection) -> None:
        if wait := self._tables.take(client_of(connection)):
            reason = tn(
                "one address may create {count} table a minute: try again shortly",
                "one address may create {count} tables a minute: try again shortly",
                self._tables.a_minute,
            )
            raise TooManyError(reason, wait, code="too_many_tables")

    def count(self, connection: HTTPConnection, kind: Counted) -> None:
        if kind not in self._rates:
            self._rates[kind] = _RateLimit(kind.a_minute)
        if wait := self._rates[kind].take(client_of(connection)):
            reason = t(
                "one address may ask for {limit} {things} a minute: try again shortly",
                limit=kind.a_minute,
                things=t(kind.plural),
            )
            raise TooManyError(reason, wait, code="too_many_requests")

    @contextmanager
    def costly(self, connection: HTTPConnection, work: Work) -> Iterator[None]:
        key = client_of(connection), work
        if self._unanswered[key] >= COSTLY_AT_ONCE:
            reason = t(
                "one address may wait for {limit} {things} at a time: try again shortly",
                limit=COSTLY_AT_ONCE,
                things=t(work.plural),
            )
            raise TooManyError(reason, code="too_many_at_once")
        self.count(connection, work)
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
            reason = tn(
                "one address may have {count} socket open",
                "one address may have {count} sockets open",
                share,
            )
            raise TooManyError(reason, code="too_many_sockets")
        if self._open_sockets >= self._max_sockets:
            reason = t("the server has no room for another socket: try again shortly")
            raise UnavailableError(reason, code="no_room_for_socket")
        self._sockets[client] += 1
        self._open_sockets += 1
        set_sockets(self._open_sockets)
        try:
            yield
        finally:
            self._open_sockets -= 1
            set_sockets(self._open_sockets)
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]


def client_of(connection: HTTPConnection) -> str:
    """An IPv4 address, or the IPv6 network that one household has to itself."""
    host = connection.client.host if connection.client else ""
    address = read_ip(host) if ":" in host else None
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
