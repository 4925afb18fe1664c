"""Every refusal is a status, a code and one plain reason."""

from dataclasses import asdict, dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from dicearena.errors import DiceArenaError, RecordError
from dicearena.hosting.validation import describe_invalid
from dicearena.language import mark, t
from dicearena.server.limits import TooManyError
from dicearena.server.metrics import count_refusal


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
_FRAMEWORK_REFUSALS = {
    404: ("not_found", mark("there is no such file")),
    405: ("wrong_method", mark("this address does not take that HTTP method")),
}
_UNREADABLE = "unreadable_request", mark("the request cannot be read")


class RequestError(DiceArenaError):
    """A request that is refused before it reaches a route."""

    def __init__(self, status: int, reason: str, *, code: str) -> None:
        super().__init__(reason, code=code)
        self.status = status


def refuse(status: int, code: str, detail: str, line: int | None = None) -> JSONResponse:
    count_refusal(code)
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
        return refuse(422, *describe_invalid(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def not_routed(_: Request, error: HTTPException) -> JSONResponse:
        code, reason = _FRAMEWORK_REFUSALS.get(error.status_code, _UNREADABLE)
        answer = refuse(error.status_code, code, t(reason))
        answer.headers.update(error.headers or {})
        return answer

    @app.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> JSONResponse:
        # Starlette raises the error again after this answer, so it still reaches the log.
        return refuse(500, "server_error", t("the server failed: its log has the cause"))
