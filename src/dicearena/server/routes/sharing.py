"""Get a link to another device: the address that reaches this server, and a QR code."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from dicearena.server.addresses import listens_on_loopback, shared_origins
from dicearena.server.dependencies import TheSettings

router = APIRouter(prefix="/api")

_QUIET_ZONE = 4


@dataclass(frozen=True, slots=True)
class Address:
    origin: str | None
    """Where other devices reach this server, such as `http://192.168.1.20:8000`; null if none."""
    public: bool
    """Whether `origin` was set with `--public-url`, not read from the machine's interfaces."""
    loopback: bool
    """Whether the server listens on loopback only."""


class QrText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Annotated[str, Field(min_length=1, max_length=400)]


@dataclass(frozen=True, slots=True)
class QrCode:
    """The dark part, as an SVG path to fill in a light square of `size`, margin included."""

    size: int
    path: str


@router.get("/address")
def read_address(settings: TheSettings) -> Address:
    origin = next(iter(shared_origins(settings)), None)
    return Address(origin, bool(settings.public_url), listens_on_loopback(settings))


@router.post("/qr")
def draw_qr_code(body: QrText) -> QrCode:
    """The text goes in the body, so that a link that holds a token reaches no log."""
    import segno

    code = segno.make_qr(body.text, error="m", encoding="utf-8")
    rows = ["".join(map(str, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return QrCode(len(rows), path)
