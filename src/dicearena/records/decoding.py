"""From the bytes of a file, however it was saved, to lines of text."""

import codecs
import re

from dicearena.errors import RecordError
from dicearena.language import t

MAX_BYTES = 1_000_000

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def read_lines(data: bytes | str) -> list[str]:
    """Split into lines, or raise RecordError for what is too large or is not text."""
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_BYTES:
        raise RecordError(t("too large: the limit is 1 MB"), code="record_too_large")
    text = _decode(data) if isinstance(data, bytes) else data
    # Old Windows editors end a file with Ctrl-Z.
    lines = _LINE_END.split(text.replace("\ufeff", "").rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        if _CONTROL.search(line):
            raise RecordError(
                t("this is not text: it holds control characters"), number, code="not_text"
            )
    return lines


def _decode(data: bytes) -> str:
    *first_tries, last_try = _likely_encodings(data)
    for encoding in first_tries:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    try:
        return data.decode(last_try)
    except UnicodeDecodeError as error:
        line = len(_LINE_END.findall(data[: error.start].decode(last_try, "replace"))) + 1
        raise RecordError(
            t("this is not text in UTF-8, UTF-16 or Windows-1252"), line, code="unknown_encoding"
        ) from None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data.startswith(codecs.BOM_UTF8):
        return ("utf-8",)
    # With no mark, UTF-16 shows itself by the zero byte beside each Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if 8 * max(even, odd) > len(data):
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")
