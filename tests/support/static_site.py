"""The files of `dicearena site`, on a plain file server that can be stopped or made to fail."""

import base64
import hashlib
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from dicearena.cli.site.contents import site_files
from dicearena.cli.site.folder import publish

FOLDER = "/some/where/"


@cache
def built_site():
    """Each file's content by its path. The printable sets are left out, since they take seconds."""
    with TemporaryDirectory() as folder:
        written = publish(site_files(None, kits=False), Path(folder))
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in written}


def older_site():
    """The site as a build with another first script would be. That one sets `window.older`."""
    files = built_site()
    (entry,) = (path for path in files if path.startswith("assets/index-") and path.endswith(".js"))
    name, old_name = entry.removeprefix("assets/").encode(), b"index-older.js"
    older = {path: content.replace(name, old_name) for path, content in files.items()}
    older["assets/index-older.js"] = b"window.older = true;" + older.pop(entry)
    worker = older["sw.js"]
    for path, content in files.items():
        before = older["assets/index-older.js" if path == entry else path]
        if before != content:
            worker = worker.replace(_hash(content), _hash(before))
    page_hash, old_page_hash = (
        hashlib.sha256(site["index.html"]).hexdigest().encode() for site in (files, older)
    )
    return older | {"sw.js": worker.replace(page_hash, old_page_hash)}


def _hash(content):
    return base64.b64encode(hashlib.sha256(content).digest())


class FileServer:
    """Serves `files` under `FOLDER`, and notes in `sent` each path that it sends.

    A browser may store a file but not use it unasked, so only the app can make it work offline.
    """

    def __init__(self, files=None):
        self.files = files or built_site()
        self.sent = []
        self.port = 0
        self._http = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._http.site = self
        self.port = self._http.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + FOLDER
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http, stopped = None, self._http
            stopped.site = None  # A browser opens connections ahead, and those may still ask.


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if not (site := self.server.site):
            return None
        address = self.path.partition("?")[0]
        path = address.removeprefix(FOLDER) or "index.html"
        if (content := site.files.get(path)) is None:
            return self.send_error(404)
        tag = f'"{hashlib.sha256(content).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        if unchanged:
            return self.end_headers()
        site.sent.append(path)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return self.wfile.write(content)

    def log_message(self, *_):
        pass
