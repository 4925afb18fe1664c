"""The printable sets: what may be chosen, a view of the result, and its files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response

from dicearena.kit.build import INSTALL, extra_installed, set_zip
from dicearena.kit.options import LIMITS, Options
from dicearena.kit.preview import SetPreview, set_preview
from dicearena.records import GameName
from dicearena.server.dependencies import IsCostly
from dicearena.server.limits import Work
from dicearena.server.workshop import Workshop

_DEFAULT = Options()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.workshop = Workshop()
    yield
    app.state.workshop.close()


async def _workshop(request: Request) -> Workshop:
    workshop: Workshop = request.app.state.workshop
    return workshop


async def _options(
    die: float = _DEFAULT.die,
    clearance: float = _DEFAULT.clearance,
    bed: float = _DEFAULT.bed,
    foam: float = _DEFAULT.foam,
    bed_depth: float | None = None,
    pocket_clearance: float | None = None,
    lid_clearance: float | None = None,
    text: Annotated[str, Query(max_length=200)] = "",
    magnets: bool = False,
) -> Options:
    gaps = pocket_clearance, lid_clearance
    return Options(die, clearance, bed, foam, bed_depth, *gaps, text, magnets)


router = APIRouter(prefix="/api/kit", lifespan=_lifespan)
_TheWorkshop = Annotated[Workshop, Depends(_workshop)]
_Sizes = Annotated[Options, Depends(_options)]


@dataclass(frozen=True, slots=True)
class SetSize:
    """One parameter of a set, in millimetres."""

    name: str
    low: float
    high: float
    default: float


@dataclass(frozen=True, slots=True)
class Kit:
    install: str | None
    """The command that installs the `kit` extra, if this server lacks it."""
    sizes: tuple[SetSize, ...]


@router.get("")
def read_kit() -> Kit:
    sizes = [SetSize(name, at.low, at.high, getattr(_DEFAULT, name)) for name, at in LIMITS.items()]
    return Kit(None if extra_installed() else INSTALL, tuple(sizes))


@router.get("/{game}/preview")
async def preview_set(
    game: GameName, options: _Sizes, workshop: _TheWorkshop, costly: IsCostly
) -> SetPreview:
    """The parts and their meshes. Sizes that cannot work get a 422 with the range that does."""
    async with costly.work(Work.KIT):
        return await workshop.make(set_preview, game, options)


@router.get(
    "/{game}/zip", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def download_set(
    game: GameName, options: _Sizes, workshop: _TheWorkshop, costly: IsCostly
) -> Response:
    """The files that `dicearena kit` writes."""
    headers = {"Content-Disposition": f'attachment; filename="{game}-{options.die:g}mm.zip"'}
    async with costly.work(Work.KIT):
        archive = await workshop.make(set_zip, game, options)
    return Response(archive, media_type="application/zip", headers=headers)
