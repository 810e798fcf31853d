"""Rosters, submissions, gradebooks and feedback in the formats of Moodle, ILIAS and Canvas."""

from shatterproof.platforms.collecting import Collected, CollectReport, Unmatched, collect
from shatterproof.platforms.feedback import PackReport, pack_feedback
from shatterproof.platforms.forms import Mark
from shatterproof.platforms.gradebooks import FillReport, fill_gradebook
from shatterproof.platforms.roster_import import RosterReport, import_roster

__all__ = [
    "CollectReport",
    "Collected",
    "FillReport",
    "Mark",
    "PackReport",
    "RosterReport",
    "Unmatched",
    "collect",
    "fill_gradebook",
    "import_roster",
    "pack_feedback",
]
