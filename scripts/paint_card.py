"""Paint the picture that a chat shows beside a link, from the web app's own wood, dice and type.

The result is committed. It needs Chromium, and web/node_modules for the typeface.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
WEB = ROOT / "web"
CARD = ROOT / "src" / "dicearena" / "server" / "card.jpg"

PIPS = {3: (0, 4, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
# Face, colour of the body and of the pips, place, and turn. Some chats show only the middle square.
DICE = (
    (6, "#5cb0e0", "#0c2233", 358, 128, -14),
    (5, "#f4ebd6", "#2a160c", 532, 96, 5),
    (3, "#bf3430", "#fff4e0", 706, 138, 19),
)
STYLE = """
body { height: 630px; overflow: hidden; text-align: center }
.tray { position: absolute; left: 290px; top: 44px; width: 620px; height: 310px; padding: 20px;
  border-radius: 38px; background: var(--light-wood);
  box-shadow: inset 0 3px 3px #ffd9a066, 0 9px 0 #3d2410, 0 26px 44px #000c }
.tray div { height: 100%; border-radius: 22px; background: var(--felt);
  box-shadow: inset 0 8px 22px #000b }
.die { --die: 136px; position: absolute }
h1, p { position: absolute; width: 100%; text-shadow: 0 4px 14px #000 }
h1 { top: 392px; font-size: 122px; color: var(--brass) }
p { top: 528px; font-size: 43px }
"""


def die(face: int, body: str, ink: str, left: int, top: int, turn: int) -> str:
    pips = "".join(
        f'<circle cx="{27 + 23 * (at % 3)}" cy="{27 + 23 * (at // 3)}" r="8.5"/>'
        for at in PIPS[face]
    )
    style = f"--player:{body}; --player-ink:{ink}; left:{left}px; top:{top}px; rotate:{turn}deg"
    return f'<span class="die" style="{style}"><svg viewBox="0 0 100 100">{pips}</svg></span>'


def page() -> str:
    sheets = [WEB / "src" / "styles" / "base.css", WEB / "src" / "pieces" / "die.css"]
    sheets += [WEB / f"node_modules/@fontsource/alegreya/latin-{each}.css" for each in (500, 800)]
    links = "".join(f'<link rel="stylesheet" href="{sheet.as_uri()}">' for sheet in sheets)
    return (
        f'<!doctype html>{links}<style>{STYLE}</style><div class="tray"><div></div></div>'
        f"{''.join(die(*each) for each in DICE)}"
        "<h1>Dice Arena</h1><p>Knucklebones &amp; High Dice</p>"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (file := Path(folder) / "card.html").write_text(page(), "utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1200, "height": 630})
        tab.goto(file.as_uri())
        tab.screenshot(path=CARD, quality=80)


if __name__ == "__main__":
    main()
