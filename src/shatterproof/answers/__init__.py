"""The answer reader. It ships inside the students' helper, so it uses the standard library only."""

import importlib
import pkgutil

from shatterproof.answers import kinds

KIND_MODULES = [f"{kinds.__name__}.{found.name}" for found in pkgutil.iter_modules(kinds.__path__)]

# A kind registers itself when its module is imported.
for _module in KIND_MODULES:
    importlib.import_module(_module)
