"""Names and headings, however they are spelt."""

import unicodedata

_UMLAUTS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
)


def without_umlauts(name: str) -> str:
    return unicodedata.normalize("NFC", name).translate(_UMLAUTS)


def folded(name: str) -> str:
    """What every spelling of a name shares: its letters and digits, without case or accents."""
    spelled_out = without_umlauts(name).casefold()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", spelled_out)))
