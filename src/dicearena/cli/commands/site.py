from pathlib import Path
from typing import Annotated

import typer

from dicearena.cli.output import JsonFlag, print_json


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A Dice Arena server to link to for online play."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the app as static files, which play in a browser with no server.

    Example: dicearena site --out my-site
    """
    from dicearena.cli.site.contents import read_server, site_files
    from dicearena.cli.site.folder import check_folder, publish
    from dicearena.kit.build import INSTALL, extra_installed

    link = None if server is None else read_server(server)
    check_folder(out)
    kits = extra_installed()
    files = publish(site_files(link, kits), out)
    size = sum(file.stat().st_size for file in files)
    if as_json:
        print_json({"files": [str(file) for file in files], "bytes": size, "kits": kits})
        return
    print(f"Wrote {len(files)} files, {size / 1e6:.1f} MB, to {out}.")
    if not kits:
        print(f"The printable sets are left out. To add them, first run: {INSTALL}")
    print("Put the folder on any static host. Offline play needs HTTPS.")
    print("To try it here, run `python -m http.server` in it, and open http://localhost:8000.")
