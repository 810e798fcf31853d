"""One module for each platform, with a `Download`, a `Form` and `Addresses`, or some of these."""

import importlib
import pkgutil

from shatterproof.platforms.addressing import Addresses
from shatterproof.platforms.downloads import Download
from shatterproof.platforms.forms import Form
from shatterproof.platforms.known.moodle import MoodleAddresses

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

DOWNLOADS = sorted(Download.__subclasses__(), key=lambda download: -download.certainty)
FORMS = Form.__subclasses__()
ADDRESSES = Addresses.__subclasses__()
DEFAULT_ADDRESSES = MoodleAddresses
"""Format 1 does not say where a sheet was collected from, and packed for Moodle alone."""
