"""What the server loads and exercises once, so that no child has to."""

import gc
import importlib
import io
from contextlib import redirect_stderr, redirect_stdout, suppress

from shatterproof.execution.child.shell import Shell

_WARM_UP = (
    "import csv, dataclasses, decimal, difflib, fractions, gzip, hashlib, itertools, json, random",
    "import statistics, unicodedata, zipfile, numpy.random, scipy.optimize, scipy.special",
    "import numpy as np\nprint(np.arange(3) / 2)\nnp.random.default_rng().random(2)",
    "from IPython.display import Markdown\ndisplay(Markdown('text'))\n{'a': [1, 2.5]}",
    "def fail(x):\n    raise NotImplementedError(f'{x}')  # for the traceback\nfail(1)",
    "syntax error",
    "scipy.optimize.linprog([1, 1], A_ub=[[-1, -2]], b_ub=[-1])",
)


def warm_up(shell: Shell) -> None:
    gc.disable()
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        # Python rewrites code as it gets hot. In a child, that would copy the pages it lies on.
        for source in _WARM_UP + _WARM_UP[2:5] * 10:
            shell.run(source, 0)
    shell.reset()  # type: ignore[no-untyped-call]
    # A collection in a child would otherwise touch, and so copy, every page.
    gc.freeze()
    gc.enable()


def preload(module: str) -> None:
    # If it fails here, the notebook's own import fails too and shows why.
    with suppress(Exception):
        loaded = importlib.import_module(module)
        if module == "matplotlib.pyplot":
            # A backend that needs the student's screen is ignored.
            loaded.matplotlib.use = lambda *_, **__: None
            figure = loaded.Figure()
            figure.subplots().plot([0, 1])
            figure.savefig(io.BytesIO(), format="png")
    gc.freeze()
