"""Messages whose arguments keep their own colours."""

import re

from rich.text import Text

from dicearena.language import t

_ARGUMENT = re.compile(r"\{(\w+)\}")


def styled(message: str, /, **arguments: Text) -> Text:
    """As `t`, for a message from `mark` and arguments that are styled text.

    >>> styled("{name} wins.", name=Text("{Ada}", "bold")).markup
    '[bold]{Ada}[/bold] wins.'
    """
    parts = _ARGUMENT.split(t(message, **{name: f"{{{name}}}" for name in arguments}))
    return Text.assemble(*(arguments[p] if index % 2 else p for index, p in enumerate(parts)))
