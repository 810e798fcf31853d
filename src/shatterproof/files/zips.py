"""Writes zips, and reads the names in them."""

import io
import unicodedata
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from shatterproof.files.text import decode

_NAME_IS_UTF_8 = 0x800


def zipped(files: Mapping[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    """Without dates, so that the same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def member_name(info: ZipInfo) -> str:
    """zipfile assumes what Windows writes, but macOS and PHP write UTF-8 without saying so."""
    if info.flag_bits & _NAME_IS_UTF_8 or info.filename != info.orig_filename:
        return info.filename
    return decode(info.filename.encode("cp437"), legacy="cp437")


def printable_name(name: str) -> str:
    return "".join(c if c.isprintable() else "_" for c in unicodedata.normalize("NFC", name))
