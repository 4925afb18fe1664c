"""Whether this server can do its work."""

from fastapi import APIRouter

from dicearena.server.dependencies import TheHost

router = APIRouter()


@router.get("/healthz")
async def check_health(host: TheHost) -> dict[str, str]:
    """200 when the database answers."""
    await host.log.threads.call(host.log.store.check)
    return {"status": "ok"}
