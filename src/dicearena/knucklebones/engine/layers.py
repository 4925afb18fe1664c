"""One layer of the solved table, as a file.

    header     4,096 bytes: b"DICEARENA-KB", then the format version and the layer, 16 bits each
    entries    16 bits each, in the order of `blocks`, padded with zeros to whole chunks
    checksums  a CRC-32 for each chunk of 4,096 entries

All numbers are little-endian. A chunk is small so that every probe can afford to check its own.
"""

import mmap
import os
import struct
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dicearena.errors import DiceArenaError
from dicearena.knucklebones.engine.blocks import ENTRIES

VERSION = 1
_MAGIC = b"DICEARENA-KB"
_HEADER = struct.Struct("<12sHH")
_HEADER_BYTES = 4096
_CHUNK_ENTRIES = 4096
_CHUNK_BYTES = 2 * _CHUNK_ENTRIES
_CHECKSUM = struct.Struct("<I")


class DamagedLayerError(DiceArenaError):
    """A file that is not what the solver wrote."""

    code = "damaged_solved_table"

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"the solved table's file {path} {cause}")
        self.path = path


def layer_path(folder: Path, layer: int) -> Path:
    return folder / f"layer-{layer:02}.bin"


def layer_bytes(layer: int) -> int:
    return _HEADER_BYTES + _chunks(layer) * (_CHUNK_BYTES + _CHECKSUM.size)


def write_layer(path: Path, layer: int, blocks: Iterable[NDArray[np.uint16]]) -> None:
    """Write the blocks as they come, and return once they are safe on the disk."""
    checksums, rest = bytearray(), b""
    with path.open("wb") as file:

        def write_chunks(data: memoryview) -> None:
            file.write(data)
            for start in range(0, len(data), _CHUNK_BYTES):
                checksums.extend(_CHECKSUM.pack(zlib.crc32(data[start : start + _CHUNK_BYTES])))

        file.write(_HEADER.pack(_MAGIC, VERSION, layer).ljust(_HEADER_BYTES, b"\0"))
        for block in blocks:
            data = memoryview(rest + block.astype("<u2", copy=False).data)
            whole = len(data) - len(data) % _CHUNK_BYTES
            write_chunks(data[:whole])
            rest = bytes(data[whole:])
        if rest:
            write_chunks(memoryview(rest.ljust(_CHUNK_BYTES, b"\0")))
        file.write(checksums)
        file.flush()
        os.fsync(file.fileno())


class Layer:
    """A memory-mapped layer. The map is released when the last reference to it goes."""

    def __init__(self, folder: Path, layer: int) -> None:
        self._path, self._layer = layer_path(folder, layer), layer
        with self._path.open("rb") as file:
            header = file.read(_HEADER.size).ljust(_HEADER.size, b"\0")
            magic, version, number = _HEADER.unpack(header)
            if magic == _MAGIC and version != VERSION:
                raise DamagedLayerError(self._path, f"has format {version}, not {VERSION}")
            if (magic, number) != (_MAGIC, layer):
                raise DamagedLayerError(self._path, "has a damaged header")
            if os.fstat(file.fileno()).st_size != layer_bytes(layer):
                raise DamagedLayerError(self._path, "has the wrong length")
            self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    @property
    def entries(self) -> NDArray[np.uint16]:
        """All of them, unchecked."""
        return np.frombuffer(self._map, "<u2", ENTRIES[self._layer], _HEADER_BYTES)

    def expect_probes(self) -> None:
        """Tell the system that reading ahead is of no use."""
        if hasattr(mmap, "MADV_RANDOM"):
            self._map.madvise(mmap.MADV_RANDOM)

    def probe(self, entry: int) -> int:
        chunk, within = divmod(entry, _CHUNK_ENTRIES)
        return int.from_bytes(self._checked(chunk)[2 * within : 2 * within + 2], "little")

    def check(self) -> None:
        for chunk in range(_chunks(self._layer)):
            self._checked(chunk)

    def _checked(self, chunk: int) -> bytes:
        start = _HEADER_BYTES + chunk * _CHUNK_BYTES
        data = self._map[start : start + _CHUNK_BYTES]
        at = _HEADER_BYTES + _chunks(self._layer) * _CHUNK_BYTES + chunk * _CHECKSUM.size
        if (zlib.crc32(data),) != _CHECKSUM.unpack_from(self._map, at):
            raise DamagedLayerError(self._path, f"fails its checksum at byte {start}")
        return data


def set_aside(error: DamagedLayerError) -> str:
    """Rename a damaged file so that nothing reads it again, and say what happened."""
    aside = error.path.with_suffix(".damaged")
    try:
        error.path.replace(aside)
    except OSError:
        return f"{error}, and is not used"
    return f"{error}, and is set aside as {aside.name}"


def _chunks(layer: int) -> int:
    return -(-ENTRIES[layer] // _CHUNK_ENTRIES)
