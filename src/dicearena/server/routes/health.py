"""Whether this server can do its work."""

from fastapi import APIRouter

from dicearena.server.dependencies import TheHost

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(host: TheHost) -> dict[str, str]:
    """200 when the database takes writes."""
    await host.store.check()
    return {"status": "ok"}
