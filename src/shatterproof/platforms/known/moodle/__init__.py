"""Moodle, which also has groups that hand in together, blind marking and extensions."""

from shatterproof.platforms.known.moodle.addressing import MoodleAddresses
from shatterproof.platforms.known.moodle.download import MoodleDownload
from shatterproof.platforms.known.moodle.form import MoodleForm

__all__ = ["MoodleAddresses", "MoodleDownload", "MoodleForm"]
