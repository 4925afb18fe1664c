"""A plate as a 3MF file, with a colour for each body.

The bodies of a part are shells of one mesh, and a file of PrusaSlicer's names each one's triangles.
As 3MF components, PrusaSlicer would take them for separate objects and drop each to the bed.
"""

import io
import zipfile
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from dicearena.kit.meshes import triangles
from dicearena.kit.model import Body, Part, Placed

_CORE = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MODEL = "3D/3dmodel.model"
_TYPES = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "model": "application/vnd.ms-package.3dmanufacturing-3dmodel+xml",
    "config": "application/xml",
}
_MATERIALS = "1"


def plate_file(plate: Sequence[Placed], game: str, title: str) -> bytes:
    colours = [*dict.fromkeys(colour for placed in plate for _, colour in placed.coats)]
    model, config = Element("model", unit="millimeter", xmlns=_CORE), Element("config")
    for name, value in (("Title", title), ("Designer", "Dice Arena"), ("LicenseTerms", "MIT")):
        SubElement(model, "metadata", name=name).text = value
    # Without this, PrusaSlicer gives a part's bodies and infill to its first copy alone.
    model.set("xmlns:slic3rpe", "http://schemas.slic3r.org/3mf/2017/06")
    SubElement(model, "metadata", name="slic3rpe:Version3mf").text = "1"
    resources, build = SubElement(model, "resources"), SubElement(model, "build")
    materials = SubElement(resources, "basematerials", id=_MATERIALS)
    for colour in colours:
        SubElement(materials, "base", name=colour, displaycolor=colour.upper())
    ids: dict[str, str] = {}
    for placed in plate:
        if (name := f"{game}-{placed.part.name}") not in ids:
            ids[name] = str(len(ids) + 2)
            bodies = [
                (body, colours.index(colour)) for body, colour in placed.part.coats(placed.copy)
            ]
            ranges = _add_object(resources, ids[name], name, bodies)
            _add_settings(config, ids[name], name, placed.part, zip(bodies, ranges, strict=True))
        matrix = " ".join(f"{number + 0:.6f}" for number in placed.matrix.T.ravel().round(6))
        SubElement(build, "item", objectid=ids[name], transform=matrix)
    return _package({_MODEL: model, "Metadata/Slic3r_PE_model.config": config})


def _add_object(
    resources: Element, id_: str, name: str, bodies: Sequence[tuple[Body, int]]
) -> list[range]:
    """Gives the numbers of each body's triangles."""
    look = {"type": "model", "pid": _MATERIALS, "pindex": str(bodies[0][1])}
    mesh = SubElement(SubElement(resources, "object", look, id=id_, name=name), "mesh")
    points, faces, ranges = SubElement(mesh, "vertices"), SubElement(mesh, "triangles"), []
    for body, colour in bodies:
        vertices, corners = triangles(body.solid)
        ranges.append(range(len(faces), len(faces) + len(corners)))
        for one, two, three in (corners + len(points)).astype(str).tolist():
            SubElement(faces, "triangle", v1=one, v2=two, v3=three, pid=_MATERIALS, p1=str(colour))
        for x, y, z in vertices.tolist():
            SubElement(points, "vertex", x=f"{x:.5f}", y=f"{y:.5f}", z=f"{z:.5f}")
    return ranges


def _add_settings(
    config: Element,
    id_: str,
    name: str,
    part: Part,
    bodies: Iterable[tuple[tuple[Body, int], range]],
) -> None:
    def note(parent: Element, **values: str) -> None:
        for key, value in values.items():
            SubElement(parent, "metadata", type=parent.tag, key=key, value=value)

    whole = SubElement(config, "object", id=id_)
    note(whole, name=name)
    if part.infill == 1:
        note(whole, fill_density="100%", fill_pattern="rectilinear")
    for (body, colour), numbers in bodies:
        volume = SubElement(whole, "volume", firstid=str(numbers[0]), lastid=str(numbers[-1]))
        note(volume, name=body.name, volume_type="ModelPart", extruder=str(colour + 1))


def _package(documents: dict[str, Element]) -> bytes:
    types = Element("Types", xmlns=f"{_PACKAGE}/content-types")
    for extension, kind in _TYPES.items():
        SubElement(types, "Default", Extension=extension, ContentType=kind)
    links = Element("Relationships", xmlns=f"{_PACKAGE}/relationships")
    kind = "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"
    SubElement(links, "Relationship", Target=f"/{_MODEL}", Id="model", Type=kind)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, root in {"[Content_Types].xml": types, "_rels/.rels": links, **documents}.items():
            package.writestr(name, tostring(root, "UTF-8", xml_declaration=True))
    return file.getvalue()
