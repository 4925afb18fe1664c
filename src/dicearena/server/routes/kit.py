"""The printable sets: what may be chosen, a view of the result, and its files."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Request, Response

from dicearena.kit.build import INSTALL, check, extra_installed, set_zip
from dicearena.kit.options import LIMITS, Options
from dicearena.kit.preview import SetPreview, set_preview
from dicearena.records import GameName
from dicearena.tables.pools import Pool

_Made = TypeVar("_Made")
_DEFAULT = Options()
_IDLE_SECONDS = 10
_REMEMBERED = 4


class Workshop:
    """Builds one set at a time in a process of its own, which ends once nobody is asking."""

    def __init__(self) -> None:
        self._pool = Pool("building", processes=1, limit=4, niceness=5)
        self._recent: dict[tuple[object, str, Options], Any] = {}
        self._jobs = 0
        self._closing: asyncio.TimerHandle | None = None

    async def make(
        self, job: Callable[[str, Options], _Made], game: str, options: Options
    ) -> _Made:
        check(game, options)
        key = job, game, options
        made: _Made = self._recent.pop(key, None) or await self._run(job, game, options)
        self._recent[key] = made
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return made

    def close(self) -> None:
        self._pool.close()

    async def _run(
        self, job: Callable[[str, Options], _Made], game: str, options: Options
    ) -> _Made:
        if self._closing:
            self._closing.cancel()
        self._jobs += 1
        try:
            return await self._pool.run(job, game, options)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._closing = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)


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
) -> Options:
    return Options(die, clearance, bed, foam)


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
async def preview_set(game: GameName, options: _Sizes, workshop: _TheWorkshop) -> SetPreview:
    """The parts and their meshes. Sizes that cannot work get a 422 with the range that does."""
    return await workshop.make(set_preview, game, options)


@router.get(
    "/{game}/zip", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def download_set(game: GameName, options: _Sizes, workshop: _TheWorkshop) -> Response:
    """The files that `dicearena kit` writes."""
    headers = {"Content-Disposition": f'attachment; filename="{game}-{options.die:g}mm.zip"'}
    archive = await workshop.make(set_zip, game, options)
    return Response(archive, media_type="application/zip", headers=headers)
