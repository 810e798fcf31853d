"""Bytes as text, however an editor or a spreadsheet saved them."""

from pathlib import Path

from shatterproof.errors import ShatterproofError


def decode(data: bytes) -> str:
    """Follow a byte-order mark; without one, read UTF-8 or else Windows-1252."""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ShatterproofError(f"Cannot read {path}: {error.strerror}.") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
