"""The help for an argument that names a bot."""

from dicearena.rivals import RIVALS

BOT_HELP = (
    f"random, easy, medium, hard or master; a rival: {', '.join(RIVALS)}; "
    "or a bot of your own, as FILE.py:FUNCTION."
)
