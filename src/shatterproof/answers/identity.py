"""Which variant an id gets. Issued sheets depend on this rule, so it never changes."""

import hashlib
import json
import unicodedata


def canonical_id(student: str) -> str:
    """Ids are text: composed, trimmed and case-folded, with leading zeros kept."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", student).strip().casefold())


def variant_index(salt: str, sheet: str, question: str, student: str, pool_size: int) -> int:
    key = json.dumps([salt, sheet, question, canonical_id(student)])
    return int.from_bytes(hashlib.sha256(key.encode()).digest(), "big") % pool_size
