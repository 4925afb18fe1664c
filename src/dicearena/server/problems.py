"""Every refusal is a status, a code and one plain reason."""

from dataclasses import asdict, dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from dicearena.errors import DiceArenaError, RecordError
from dicearena.server.limits import TooManyError


@dataclass(frozen=True, slots=True)
class Problem:
    detail: str
    code: str
    """Names the cause for programs. It is the same in every language and every release."""
    line: int | None = None
    """For a record that cannot be read, the line at fault."""


PROBLEM_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed."},
    503: {"model": Problem, "description": "Not now. The same request may work later."},
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def refuse(status: int, code: str, detail: str, line: int | None = None) -> JSONResponse:
    # A reason may quote the request, and JSON can carry half a character, which UTF-8 cannot.
    problem = Problem(detail.encode(errors="replace").decode(), code, line)
    return JSONResponse(asdict(problem), status, _HEADERS.get(status))


def add_problem_handlers(app: FastAPI) -> None:
    @app.exception_handler(DiceArenaError)
    async def refused(_: Request, error: DiceArenaError) -> JSONResponse:
        line = error.line if isinstance(error, RecordError) else None
        answer = refuse(error.status, error.code, str(error), line)
        if isinstance(error, TooManyError):
            answer.headers["Retry-After"] = str(error.wait)
        return answer

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return refuse(422, "malformed", _plain_reason(error.errors()[0]))


def _plain_reason(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return "the body must be JSON, sent with 'Content-Type: application/json'"
    field = ".".join(map(str, fault["loc"][1:])) or "the body"
    if fault["type"] == "extra_forbidden":
        return f"{field[:80]}: there is no such field"
    message: str = fault["msg"]
    return f"{field[:80]}: {message[:1].lower()}{message[1:300]}"
