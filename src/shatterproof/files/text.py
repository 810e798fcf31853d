"""Bytes as text, however an editor or a spreadsheet saved them."""

from pathlib import Path

from shatterproof.errors import ShatterproofError


def decode(data: bytes, *, legacy: str = "windows-1252", keep_mark: bool = False) -> str:
    """Follow a byte-order mark; without one, read UTF-8 or else the `legacy` encoding.

    `keep_mark` keeps that of UTF-8, for a file that is written back.
    """
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=["utf-8", legacy])
    mark = "\ufeff" if keep_mark and decoded.detector.sniffed_encoding == "utf-8" else ""
    return mark + (decoded.unicode_markup or "")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ShatterproofError(f"Cannot read {path}: {error.strerror}.") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
