"""What collecting a sheet has learnt: whose each entry is, and the platform's numbers for them."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from shatterproof.files.storage import load_json, store_json


@dataclass
class Ledger:
    chosen: dict[str, str] = field(default_factory=dict)
    placed: dict[str, str] = field(default_factory=dict)
    participants: dict[str, str] = field(default_factory=dict)
    """Each of these three leads to a student's id."""
    layouts: dict[str, str] = field(default_factory=dict)
    """Of the entries in `placed`. Format 1 has none."""
    by_teams: bool = False
    """Moodle's groups hand in together, so the numbers in its download are theirs."""
    moodle_version: str = ""
    comments: list[str] = field(default_factory=list)
    """What scripts have filled in as comments, to tell these from a TA's."""

    def placed_from(self, layout: str) -> dict[str, str]:
        return {key: one for key, one in self.placed.items() if self.layouts.get(key) == layout}


def load_ledger(root: Path, sheet: str) -> Ledger:
    path = _path(root, sheet)
    return Ledger(**load_json(path)) if path.exists() else Ledger()


def save_ledger(root: Path, sheet: str, ledger: Ledger) -> None:
    if ledger != load_ledger(root, sheet):
        store_json(_path(root, sheet), asdict(ledger))


def _path(root: Path, sheet: str) -> Path:
    return root / "collected" / f"{sheet}.json"
