"""Write the OpenAPI document to a file. The web app's types are generated from it."""

import json
import sys
from pathlib import Path

from dicearena.server.app import create_app
from dicearena.server.settings import Settings

if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(create_app(Settings()).openapi()), "utf-8")
