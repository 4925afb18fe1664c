"""The files of the static app: the built web app, with its settings written into the page."""

import hashlib
import json
import re
from dataclasses import asdict
from html import escape
from ipaddress import ip_address
from urllib.parse import urlsplit

from dicearena.errors import DiceArenaError, NotInstalledError, quoted
from dicearena.kit.build import set_zip
from dicearena.kit.options import Options
from dicearena.kit.preview import set_preview
from dicearena.records.record import TITLES
from dicearena.server.built import PAGE_POLICY, STATIC

PAGE = "index.html"
WORKER = "sw.js"
# web/src/shell/site.ts reads this tag.
SETTINGS_TAG = '<meta name="dicearena-site"'

# The service worker knows each file by its hash. That of the page depends on the settings.
_PAGE_HASH = b"__SITE_PAGE_HASH__"
# The stylesheet hides this, and a browser loads neither that nor any script from a `file:` address.
_NEEDS_A_HOST = """<p class="needs-a-host" translate="no">
      Dice Arena cannot start from a file. Put this folder on a static host. To try it here, run
      <code>python -m http.server</code> in it, and open http://localhost:8000.
    </p>"""
_CHARSET = re.compile(r"<meta charset=[^>]*>")
_FROM_ROOT = re.compile(r'\b(href|src)="/(?!/)')
_NAME = re.compile(r"[\w.:-]+")
_ENDS_IN_NUMBER = re.compile(r"(^|\.)(\d+|0x[\da-f]*)\.?$")


def read_server(text: str) -> str:
    """The address as it goes into a link. It is published, so it may hold no password."""
    link = text.strip()
    try:
        url = urlsplit(link)
        name = (url.hostname or "").encode("idna").decode()
        if _ENDS_IN_NUMBER.search(name):
            ip_address(name)  # A browser reads it as one, or not at all.
        plain = link.isprintable() and " " not in link and "@" not in url.netloc
        if url.scheme in ("http", "https") and _NAME.fullmatch(name) and url.port != 0 and plain:
            return link
    except ValueError:
        pass
    raise DiceArenaError(
        "--server takes an address such as https://dice.example.org, with no user or password, "
        f"not {quoted(text.rpartition('@')[2])}"
    )


def site_files(server: str | None, kits: bool) -> dict[str, bytes]:
    """The path and content of each file, with every file after those that it names."""
    if not (STATIC / PAGE).is_file():
        raise NotInstalledError("this copy of Dice Arena has no built web app: install it again")
    files = {
        file.relative_to(STATIC).as_posix(): file.read_bytes()
        for file in sorted(STATIC.rglob("*"))
        if file.is_file()
    }
    if kits:
        files |= _kit_files()
    files[PAGE] = _static_page(files.pop(PAGE).decode(), server, kits).encode()
    if WORKER in files:
        digest = hashlib.sha256(files[PAGE]).hexdigest().encode()
        files[WORKER] = files.pop(WORKER).replace(_PAGE_HASH, digest, 1)
    return files


def _static_page(page: str, server: str | None, kits: bool) -> str:
    settings = (f' data-server="{escape(server)}"' if server else "") + (" data-kits" * kits)
    # A policy in a tag binds only what follows it.
    tags = (
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}" />',
        '<meta name="referrer" content="same-origin" />',
        f"{SETTINGS_TAG}{settings} />",
    )
    page = _FROM_ROOT.sub(r'\1="./', page).replace("<body>", f"<body>\n    {_NEEDS_A_HOST}")
    return _CHARSET.sub(lambda charset: "\n    ".join((charset[0], *tags)), page, count=1)


def _kit_files() -> dict[str, bytes]:
    files, sizes = {}, Options()
    for game in TITLES:
        archive = set_zip(game, sizes)
        about = {
            "preview": asdict(set_preview(game, sizes)),
            "die": sizes.die,
            "bed": sizes.bed,
            "bytes": len(archive),
        }
        files[f"kits/{game}.zip"] = archive
        files[f"kits/{game}.json"] = json.dumps(about, separators=(",", ":")).encode()
    return files
