"""Extract the messages, update every language's PO files, and check both. See docs/languages.md."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from message_sources import Call, placeholders, search_python, search_web

# Where the source is, where its PO files are, and how it is searched.
_SIDES = [
    ("src/dicearena", "src/dicearena/locales", search_python),
    ("web/src", "web/locales", search_web),
]
_NOTE_REACH = 4
"""How many lines a note for translators may stand above its message."""


def template_of(calls: list[Call], root: Path) -> Catalog:
    template = _new_catalogue()
    previous: Call | None = None
    for call in filter(lambda call: call.is_literal, calls):
        message, plural = call.texts["message"] or "", call.texts.get("plural")
        after = previous.line if previous and previous.file == call.file else 0
        template.add(
            (message, plural) if plural else message,
            # Line numbers would change the PO files with every edit of the source.
            locations=[(Path(call.file).relative_to(root).as_posix(), 0)],
            auto_comments=_notes(call, after),
            context=call.texts.get("context"),
        ).flags.discard("python-format")  # Babel takes "50% of" for a %-format.
        previous = call
    return template


def _notes(call: Call, after_line: int) -> list[str]:
    """The comment that starts with "Translators:", between the previous message and this one."""
    lines = Path(call.file).read_text(encoding="utf-8").splitlines()[after_line : call.line]
    notes = re.finditer(
        r"/\*+\s*Translators: (?s:(.*?))\*/|(?:#|//) Translators: (.*(?:\n\s*(?:#|//) .*)*)",
        text := "\n".join(lines),
    )
    return [
        re.sub(r"\n\s*(?:#|//|\*)? ?", " ", note[1] or note[2]).strip()
        for note in notes
        if text.count("\n", note.end()) <= _NOTE_REACH
    ]


def faults_of_translation(file: Path, catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if not message.id or message.fuzzy:
            continue
        wanted = placeholders(" ".join(_forms(message.id)))
        # A plural form may leave the number out, as in "one die".
        optional = {"count"} if message.pluralizable else set()
        for form in filter(None, _forms(message.string or "")):
            if not wanted - optional <= placeholders(form) <= wanted | optional:
                yield f"{file}:{message.lineno}: the arguments differ from the English ones"


def gaps(file: Path, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """The source's messages that have no translation, and the translations that have no use."""
    for message in filter(lambda message: message.id, template):
        found = catalogue.get(message.id, message.context)
        if not found or found.id != message.id or found.fuzzy or "" in _forms(found.string or ""):
            yield f"{file}: no translation of {_forms(message.id)[0]!r}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"{file}:{message.lineno}: the source no longer has this message"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _new_catalogue(locale: Locale | None = None) -> Catalog:
    header = "# Dice Arena's messages. docs/languages.md says how to translate them."
    return Catalog(locale, project="Dice Arena", header_comment=header, fuzzy=False)


def _write(file: Path, catalogue: Catalog) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as output:
        write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{tag!r} is not a tag such as de or pt-BR") from None


def main() -> None:
    parser = argparse.ArgumentParser("scripts/messages", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help="report faults, and write nothing")
    choice.add_argument("--add", metavar="TAG", type=_locale, help="start a new language")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[1], help="the checkout")
    options = parser.parse_args()
    root, faults = options.root.resolve(), []
    for source, locales, search in _SIDES:
        calls, found = search(root / source)
        faults += found
        faults += [f"{call.file}:{call.line}: {call.fault()}" for call in calls if call.fault()]
        folder = root / locales
        if options.add and not (new := folder / f"{options.add}.po").exists():
            _write(new, _new_catalogue(options.add))
        template = template_of(calls, root)
        if not options.check:
            _write(folder / "messages.pot", template)
            print(f"{source}: {len(template)} messages")
        for file in sorted(folder.glob("*.po")):
            with file.open("rb") as text:
                catalogue = read_po(text, abort_invalid=True)
            faults += faults_of_translation(file, catalogue)
            if options.check:
                faults += gaps(file, catalogue, template)
            else:
                catalogue.update(template, update_creation_date=False)
                _write(file, catalogue)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
