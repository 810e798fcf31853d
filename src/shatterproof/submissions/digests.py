"""The digest of what each party has handed in, without reading a folder that has not changed."""

import hashlib
import time
from functools import cached_property
from pathlib import Path

from shatterproof.files.storage import load_cache, store_cache
from shatterproof.submissions.parties import Party, digest_of

_COARSE_CLOCK_NS = 3 * 10**9


class Digests:
    """A cache in front of `digest_of`. Losing it, as by copying the course, costs only time."""

    def __init__(self, root: Path, sheet: str) -> None:
        self._path = root / ".cache" / f"{sheet}.digests.json"
        self._has_news = False

    def of(self, party: Party) -> str:
        """Empty if nothing is handed in."""
        known = self.known(party)
        return self.read(party)[0] if known is None else known

    def known(self, party: Party) -> str | None:
        match self._known.get(party.members[0].id):
            case [str(outline), str(digest)] if outline == _outline(party):
                return digest
        return None

    def read(self, party: Party) -> tuple[str, dict[str, bytes | None]]:
        outline = _outline(party)  # First, so that a change during the reading shows next time.
        files = party.read_files()
        digest = digest_of(files) if files else ""
        if files and outline and self._known.get(party.members[0].id) != [outline, digest]:
            self._known[party.members[0].id] = [outline, digest]
            self._has_news = True
        return digest, files

    def entry(self, party: Party) -> object:
        return self._known.get(party.members[0].id)

    def adopt(self, party: Party, entry: object) -> None:
        if entry and entry != self.entry(party):
            self._known[party.members[0].id], self._has_news = entry, True

    def store(self) -> None:
        if self._has_news:
            store_cache(self._path, self._known)

    @cached_property
    def _known(self) -> dict[str, object]:
        return load_cache(self._path)


def _outline(party: Party) -> str | None:
    """Of names, sizes and times. Unzipping and copying can set a file's mtime, but not its ctime.

    `None` where times are whole seconds, and so recent that another write might not show.
    """
    facts, now = [], time.time_ns()
    for folder in party.latest:
        for name, status in folder.listing().items():
            changed = status.st_ctime_ns
            if changed % 10**9 == 0 and now - changed < _COARSE_CLOCK_NS:
                return None
            facts.append((folder.student, name, status.st_size, status.st_mtime_ns, changed))
    return hashlib.sha256(ascii([len(party.latest), facts]).encode()).hexdigest()[:32]
