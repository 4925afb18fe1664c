"""With a members' code, a new profile needs the code, and the API needs a profile.

A table's link stays a pass to that one table, so a member can invite a guest.
"""

import hmac
import re

from fastapi import Depends, WebSocketException
from fastapi.requests import HTTPConnection

from dicearena.language import t
from dicearena.server.callers import caller_of
from dicearena.server.settings import Settings
from dicearena.tables.refusals import NotAllowedError

# Making a profile and signing in; and what a guest's page needs. A retry would create a table.
_OPEN = re.compile(r"/api/(players|me(/.*)?|games|throws/.*|address|tables/(?!.*/retry$).+)")


def check_code(settings: Settings, typed: str | None) -> None:
    """Case and spaces do not count, since a phone's keyboard changes both."""
    if not settings.members_code:
        return
    if not typed:
        reason = t("this server is for members: enter the members' code")
        raise NotAllowedError(reason, code="members_code_needed")
    if not hmac.compare_digest(_plain(typed), _plain(settings.members_code)):
        raise NotAllowedError(t("that is not the members' code"), code="wrong_members_code")


def _plain(code: str) -> bytes:
    return "".join(code.split()).casefold().encode(errors="replace")


async def _check_member(connection: HTTPConnection) -> None:
    path = connection.scope["path"]
    if not path.startswith("/api/") or _OPEN.fullmatch(path) or await caller_of(connection):
        return
    if connection.scope["type"] == "websocket":
        raise WebSocketException(4000 + NotAllowedError.status)
    reason = t("this server is for members: make a profile with the members' code")
    raise NotAllowedError(reason, code="members_only")


MEMBERS_ONLY = Depends(_check_member)
