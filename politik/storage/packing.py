"""Deflating the bulky parts of a turn, which say the same few things many times over.

A packed part is the JSON string "zlib:<its size unpacked>:<base64>".
"""

import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

#: A turn whose patch and entries are smaller stays text that anyone can read.
SMALLEST_PACKED_TURN = 12_000
SMALLEST_PACKED = 1_000
#: No part claims more, so a small file cannot fill the memory.
LARGEST_PACKED = 100_000_000

Part = bytes | memoryview

_PACKED = re.compile(rb'"zlib:([1-9]\d{0,8}):')
_PACKED_IN_LINE = re.compile(rb'("(?:patch|entries|readings|world)": ?)("zlib:[\w+/=:]+")')


def packed_turn(parts: dict[str, bytes]) -> dict[str, bytes]:
    if len(parts.get("patch", b"")) + len(parts.get("entries", b"")) < SMALLEST_PACKED_TURN:
        return parts
    return {name: _packed(part) for name, part in parts.items()}


def _packed(part: bytes) -> bytes:
    if not SMALLEST_PACKED <= len(part) <= LARGEST_PACKED:
        return part
    return b'"zlib:%d:%b"' % (len(part), b64encode(zlib.compress(part, 5)))


def unpacked_size(part: Part) -> int:
    return int(found[1]) if (found := _PACKED.match(part)) else len(part)


def unpacked(part: Part) -> bytes:
    """A part that is damaged comes back as it is, for its reader to refuse."""
    if (found := _PACKED.match(part)) and (size := int(found[1])) <= LARGEST_PACKED:
        with suppress(ValueError, zlib.error):
            inflater = zlib.decompressobj()
            text = inflater.decompress(b64decode(part[found.end() : -1]), size + 1)
            if inflater.eof:
                return text
    return bytes(part)


def unpacked_line(line: bytes) -> bytes:
    return _PACKED_IN_LINE.sub(lambda found: found[1] + unpacked(found[2]), line)
