"""Get a link to another device: the address that reaches this server, and a QR code."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from dicearena.hosting.runner import Lane
from dicearena.server.addresses import listens_on_loopback, shared_origins
from dicearena.server.dependencies import IsCostly, TheHost, TheSettings
from dicearena.server.limits import Work
from dicearena.server.qr import QrCode, draw_qr

router = APIRouter(prefix="/api")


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


@router.get("/address")
def read_address(settings: TheSettings) -> Address:
    origin = next(iter(shared_origins(settings)), None)
    return Address(origin, bool(settings.public_url), listens_on_loopback(settings))


@router.post("/qr")
async def draw_qr_code(body: QrText, host: TheHost, costly: IsCostly) -> QrCode:
    """The text goes in the body, so that a link that holds a token reaches no log."""
    async with costly.work(Work.QR):
        return await host.runner.run(Lane.THINKING, draw_qr, body.text)
