"""A QR code as an SVG path. The process that draws it needs to import nothing else."""

import re
from dataclasses import dataclass

_QUIET_ZONE = 4


@dataclass(frozen=True, slots=True)
class QrCode:
    """The dark part, as an SVG path to fill in a light square of `size`, margin included."""

    size: int
    path: str


def draw_qr(text: str) -> QrCode:
    import segno

    code = segno.make_qr(text, error="m", encoding="utf-8")
    rows = ["".join(map(str, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return QrCode(len(rows), path)
