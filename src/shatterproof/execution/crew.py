"""The former name of `host.crew`."""

import sys

from shatterproof.execution.host import crew
from shatterproof.execution.host.crew import Crew

__all__ = ["Crew"]
sys.modules[__name__] = crew
