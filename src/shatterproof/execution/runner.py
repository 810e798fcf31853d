"""The former name of `host.runner`."""

import sys

from shatterproof.execution.host import runner
from shatterproof.execution.host.runner import Runner, isolation_problem

__all__ = ["Runner", "isolation_problem"]
sys.modules[__name__] = runner
