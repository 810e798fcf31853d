"""Gets the evidence from each submission, running a notebook only if it has changed."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from shatterproof.course.decisions import Adjustment
from shatterproof.course.records import Evidence, our_failure
from shatterproof.course.settings import RunLimits
from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import Job
from shatterproof.notebooks.repair import Repaired
from shatterproof.register.reading import Register
from shatterproof.submissions.choosing import Candidate, choose_file, with_documents
from shatterproof.submissions.notebook_evidence import evidence_of, is_mended
from shatterproof.submissions.notebook_jobs import NotebookJobs, Step
from shatterproof.submissions.parties import SECRET_FILE, Party, digest_of
from shatterproof.submissions.runners import RunsJobs

Running = Literal["changed", "all", "none"]


@dataclass(frozen=True)
class Taken:
    party: Party
    digest: str = ""
    evidence: Evidence | None = None
    """`None` if nothing was handed in."""
    was_run: bool = False


@dataclass(frozen=True)
class _Waiting:
    party: Party
    digest: str
    key: str
    chosen: Candidate
    names: list[str]
    notebook: Repaired
    steps: list[Step]


class Intake:
    def __init__(
        self, register: Register, limits: RunLimits, log: Sequence[Adjustment], running: Running
    ) -> None:
        self._register = register
        self._jobs = NotebookJobs(register.issued, limits)
        self._running = running
        self._waiting: dict[str, _Waiting] = {}
        choices = [entry for entry in log if entry.action == "file"]
        self._by_hand = {(s, one.before): one.after for one in choices for s in one.students}

    def take_all(self, runner: RunsJobs, deliver: Callable[[Taken], None]) -> None:
        def jobs() -> Iterator[Job]:
            for party in self._register.parties:
                try:
                    outcome = self._take(party)
                except ShatterproofError:
                    raise
                except Exception as error:  # One student's files must not stop the class.
                    outcome = Taken(party, "", our_failure(error))
                if isinstance(outcome, Job):
                    yield outcome
                elif outcome:
                    deliver(outcome)

        for run in runner.run(jobs()):
            waiting = self._waiting.pop(run.key)
            evidence = evidence_of(self._register.issued, waiting.notebook, waiting.steps, run)
            evidence = with_documents(evidence, waiting.names, self._register.issued)
            # Without a key, a run that we failed at is tried again next time.
            evidence = _labelled(evidence, waiting.chosen, "" if evidence.fault else waiting.key)
            deliver(Taken(waiting.party, waiting.digest, evidence, was_run=True))

    def _take(self, party: Party) -> Taken | Job | None:
        student = party.members[0].id
        files = party.read_files()
        if not files:
            return Taken(party)
        digest = digest_of(files)
        by_hand = self._by_hand.get((student, digest))
        key = json.dumps([self._jobs.key, digest, by_hand, party.default_id, self._hub_user(party)])
        stored = None if self._running == "all" else self._register.results.evidence(student)
        if stored and stored.key == key and (self._running == "none" or not is_mended(stored)):
            return Taken(party, digest, stored)
        try:
            chosen = choose_file(files, self._register.issued, by_hand)
        except Exception as error:  # One student's file must not stop the class.
            chosen = our_failure(error)
        if isinstance(chosen, Evidence):
            return Taken(party, digest, chosen)
        if isinstance(chosen.content, Evidence):
            evidence = with_documents(chosen.content, files, self._register.issued)
            return Taken(party, digest, _labelled(evidence, chosen, ""))
        if self._running == "none":
            return None
        steps = self._jobs.steps(chosen.content, party.default_id)
        self._waiting[student] = _Waiting(
            party, digest, key, chosen, [*files], chosen.content, steps
        )
        return self._jobs.job(student, steps, self._hub_user(party), chosen.name, files)

    def _hub_user(self, party: Party) -> str:
        """Whom an empty id stood for. Only the exchange, which adds a secret, files by login."""
        folder = party.latest[0]
        listed = self._register.roster.get(folder.student)
        if listed and listed.login and folder.small_file(SECRET_FILE) is None:
            return listed.login
        return folder.student


def _labelled(evidence: Evidence, chosen: Candidate, key: str) -> Evidence:
    notes = (*chosen.notes, *evidence.notes)
    return evidence.model_copy(update={"key": key, "file": chosen.name, "notes": notes})
