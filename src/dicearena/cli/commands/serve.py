from typing import Annotated

import typer


def command(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="The default is SQLite in the data folder.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy or tunnel."),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="One more name to answer to.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the web app.

    Example: dicearena serve --host 0.0.0.0
    """
    from dicearena.server.addresses import read_public_url
    from dicearena.server.running import serve
    from dicearena.server.settings import Settings

    public = read_public_url(public_url) if public_url else None
    settings = Settings(host, port, db, public_url=public, allowed_hosts=tuple(allow_host or ()))
    serve(settings, open_browser=not no_browser)
