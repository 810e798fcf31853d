"""Runs a job's cells so that a fault in one group costs no other."""

from collections.abc import Callable
from dataclasses import dataclass

from shatterproof.execution.jobs import Job, Run
from shatterproof.execution.warden.session import Session
from shatterproof.execution.warden.transcript import Transcript

_GRACE_SECONDS = 6.0
_GRACE_CELLS = 3
_RESTARTS_PER_GROUP = 10
_REPLAY_ATTEMPTS = 3
_CHEAP_CELL_SECONDS = 0.1
_IMPORT_SECONDS = 1.0


@dataclass
class _Budget:
    """A group's time. Once it is spent, a short grace remains: the answer may follow a hang."""

    seconds: float
    grace: float
    restarts: int = 0

    def allowance(self) -> float:
        if self.restarts >= _RESTARTS_PER_GROUP:
            return 0
        return max(self.seconds, min(self.grace / _GRACE_CELLS, self.seconds + self.grace))


class Supervisor:
    def __init__(self, job: Job, start_session: Callable[[], Session]) -> None:
        self._job = job
        self._start_session = start_session
        self._session: Session | None = None
        self._history: dict[int, float] = {}
        """The cells that made the child's present state, with the seconds that each took."""
        self._broken: set[int] = set()
        """Those among them that hung or crashed. Later cells may still need their imports."""
        self._replay_seconds = 2 * job.limits.seconds * len({cell.group for cell in job.cells})

    def run(self) -> Run:
        transcript = Transcript(self._job)
        limit = self._job.limits.seconds
        budgets = {c.group: _Budget(limit, min(limit, _GRACE_SECONDS)) for c in self._job.cells}
        try:
            for index, cell in enumerate(self._job.cells):
                transcript.begin(index)
                budget = budgets[cell.group]
                seconds = budget.allowance()
                if cell.seconds is not None:
                    seconds = min(seconds, cell.seconds)
                if seconds < 1e-6:
                    transcript.end("skipped", "Not run: earlier cells hung or crashed too often.")
                    continue
                outcome = (self._session or self._revive()).run(index, seconds, transcript)
                transcript.end(outcome.ending, outcome.note)
                budget.seconds -= min(seconds, outcome.seconds)
                if outcome.fatal:
                    budget.restarts += 1
                    self._close()
                if outcome.fatal or outcome.ending == "timeout":
                    self._broken.add(index)
                self._history[index] = _IMPORT_SECONDS if index in self._broken else outcome.seconds
        finally:
            self._close()
        return Run(self._job.key, transcript.cell_runs())

    def _revive(self) -> Session:
        """Start a child and bring it to the state that the good cells so far had made."""
        failures = 0
        while True:
            self._session = self._start_session()
            faulty = self._replay(self._session)
            if faulty is None:
                return self._session
            self._close()
            failures += 1
            self._history = {
                index: seconds
                for index, seconds in self._history.items()
                if index < faulty or (index > faulty and failures < _REPLAY_ATTEMPTS)
            }

    def _replay(self, session: Session) -> int | None:
        """Return the first cell that does not get through this time."""
        for index, seconds in self._history.items():
            if seconds > max(self._replay_seconds, _CHEAP_CELL_SECONDS):
                continue
            outcome = session.run(index, 3 * seconds + 1, None, whole=index not in self._broken)
            self._replay_seconds -= outcome.seconds
            if outcome.fatal:
                return index
        return None

    def _close(self) -> None:
        session, self._session = self._session, None
        if session:
            session.child.close()
