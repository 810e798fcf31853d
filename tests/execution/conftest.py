import pytest

from shatterproof.execution.host.runner import Runner, isolation_problem
from shatterproof.execution.jobs import Cell, Job, Limits


@pytest.fixture(scope="session")
def runner():
    with Runner(isolated=isolation_problem() is None) as running:
        yield running


@pytest.fixture
def run_cells(runner):
    """Run sources, each in a group of its own, or Cells. Other keywords are limits."""

    def run(*cells, on=runner, files=None, environment=None, **limits):
        cells = tuple(c if isinstance(c, Cell) else Cell(c, f"g{i}") for i, c in enumerate(cells))
        (result,) = on.run([Job("job", cells, files or {}, environment or {}, Limits(**limits))])
        assert result.failure is None
        assert len(result.cells) == len(cells)
        return result.cells

    return run
