from typing import Annotated

import typer

from dicearena.server.settings import MAX_SOCKETS, TABLES_A_MINUTE, Settings


def command(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="Where to listen: 0.0.0.0 lets other devices in, :: IPv6 too."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")
    ] = 8000,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="DICEARENA_DB",
            help="sqlite:///FILE or postgresql://…; the default is SQLite in the data folder.",
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(metavar="N", min=1, max=60, help="Processes that serve.")
    ] = 1,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy or tunnel."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="One more name to answer to; * stands for any text."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=36500, help="Delete a game this long after its last move."
        ),
    ] = None,
    tables_a_minute: Annotated[
        int, typer.Option(metavar="N", min=1, help="New tables from one address.")
    ] = TABLES_A_MINUTE,
    max_sockets: Annotated[
        int, typer.Option(metavar="N", min=2, help="For each worker; one address may have half.")
    ] = MAX_SOCKETS,
    members_code: Annotated[
        str | None,
        typer.Option(
            metavar="CODE",
            envvar="DICEARENA_MEMBERS_CODE",
            help="Only those who know this code can make a profile.",
        ),
    ] = None,
    metrics: Annotated[
        bool, typer.Option("--metrics", help="Show the load at /metrics, for Prometheus.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the web app.

    Example: dicearena serve --host 0.0.0.0
    """
    from dicearena.server.addresses import read_public_url
    from dicearena.server.running import serve

    settings = Settings(
        host=host,
        port=port,
        database=db,
        workers=workers,
        public_url=read_public_url(public_url) if public_url else None,
        allowed_hosts=tuple(allow_host or ()),
        keep_days=keep_days,
        tables_a_minute=tables_a_minute,
        max_sockets=max_sockets,
        metrics=metrics,
        members_code=(members_code or "").strip() or None,
    )
    serve(settings, open_browser=not no_browser)
