"""The former name of `host.cluster`."""

import sys

from shatterproof.execution.host import cluster
from shatterproof.execution.host.cluster import DaskRunner

__all__ = ["DaskRunner"]
sys.modules[__name__] = cluster
