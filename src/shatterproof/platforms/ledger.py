"""What collecting a sheet has learnt: whose each entry is, and Moodle's participant numbers."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from shatterproof.files.storage import load_json, store_json


@dataclass
class Ledger:
    """Each mapping leads to a student's id."""

    chosen: dict[str, str] = field(default_factory=dict)
    placed: dict[str, str] = field(default_factory=dict)
    participants: dict[str, str] = field(default_factory=dict)


def load_ledger(root: Path, sheet: str) -> Ledger:
    path = _path(root, sheet)
    return Ledger(**load_json(path)) if path.exists() else Ledger()


def save_ledger(root: Path, sheet: str, ledger: Ledger) -> None:
    if ledger != load_ledger(root, sheet):
        store_json(_path(root, sheet), asdict(ledger))


def _path(root: Path, sheet: str) -> Path:
    return root / "collected" / f"{sheet}.json"
