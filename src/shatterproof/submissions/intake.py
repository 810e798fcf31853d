"""Gets the evidence from each submission, running a notebook only if it has changed."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from shatterproof.course.decisions import Decisions
from shatterproof.course.evidence import Evidence, our_failure
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Results
from shatterproof.course.roster import Roster
from shatterproof.course.settings import RunLimits
from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import Job, Run
from shatterproof.notebooks.repair import Repaired
from shatterproof.submissions.choosing import choose_file, with_documents
from shatterproof.submissions.notebook_evidence import evidence_of, is_mended
from shatterproof.submissions.notebook_jobs import NotebookJobs, Step
from shatterproof.submissions.parties import SECRET_FILE, Party, digest_of
from shatterproof.submissions.runners import RunsJobs

Running = Literal["changed", "all", "none"]


@dataclass(frozen=True)
class Pending:
    """A notebook that has yet to be run."""

    notebook: Repaired
    steps: list[Step]
    beside: list[str]
    """The names of all files that were handed in."""


@dataclass(frozen=True)
class Submission:
    party: Party
    digest: str = ""
    evidence: Evidence | None = None
    """`None` if nothing was handed in. While a run is pending, it only says which file counts."""
    pending: Pending | None = None
    was_run: bool = False


class Intake:
    def __init__(
        self,
        issued: IssuedSheet,
        roster: Roster,
        decisions: Decisions,
        limits: RunLimits,
        running: Running,
    ) -> None:
        self._issued, self._roster, self._running = issued, roster, running
        self._jobs = NotebookJobs(issued, limits)
        self._results = Results(issued.root, issued.name)
        choices = [entry for entry in decisions.log if entry.action == "file"]
        self._by_hand = {(s, one.before): one.after for one in choices for s in one.students}

    def submissions(self, parties: Iterable[Party], runner: RunsJobs) -> Iterator[Submission]:
        """First those that need no run, then the others as their runs end."""
        waiting = {}
        for party in parties:
            try:
                submission = self._collect(party)
            except ShatterproofError:
                raise
            except Exception as error:  # One student's files must not stop the class.
                submission = Submission(party, evidence=our_failure(error))
            if submission.pending is None:
                yield submission
            elif self._running != "none":
                waiting[party.members[0].id] = submission
        for run in runner.run(map(self._job, list(waiting.values()))):
            yield self._after_run(waiting.pop(run.key), run)

    def _collect(self, party: Party) -> Submission:
        student, files = party.members[0].id, party.read_files()
        if not files:
            return Submission(party)
        digest = digest_of(files)
        by_hand = self._by_hand.get((student, digest))
        key = json.dumps([self._jobs.key, digest, by_hand, party.default_id, self._hub_user(party)])
        stored = None if self._running == "all" else self._results.evidence(student)
        if stored and stored.key == key and (self._running == "none" or not is_mended(stored)):
            return Submission(party, digest, stored)
        try:
            evidence, notebook = choose_file(files, self._issued, by_hand)
        except Exception as error:  # One student's file must not stop the class.
            evidence, notebook = our_failure(error), None
        if notebook is None:
            return Submission(party, digest, with_documents(evidence, files, self._issued))
        pending = Pending(notebook, self._jobs.steps(notebook, party.default_id), [*files])
        return Submission(party, digest, evidence.model_copy(update={"key": key}), pending)

    def _job(self, submission: Submission) -> Job:
        """The files are read again here, so that a class's files are never all in memory."""
        party, pending, chosen = submission.party, submission.pending, submission.evidence
        assert pending and chosen
        student, hub_user = party.members[0].id, self._hub_user(party)
        return self._jobs.job(student, pending.steps, hub_user, chosen.file, party.read_files())

    def _after_run(self, submission: Submission, run: Run) -> Submission:
        pending, chosen = submission.pending, submission.evidence
        assert pending and chosen
        found = evidence_of(self._issued, pending.notebook, pending.steps, run)
        found = with_documents(found, pending.beside, self._issued)
        # Without a key, a run that we failed at is tried again next time.
        key, notes = "" if found.fault else chosen.key, (*chosen.notes, *found.notes)
        evidence = found.model_copy(update={"key": key, "file": chosen.file, "notes": notes})
        return replace(submission, evidence=evidence, pending=None, was_run=True)

    def _hub_user(self, party: Party) -> str:
        """Whom an empty id stood for. Only the exchange, which adds a secret, files by login."""
        folder = party.latest[0]
        listed = self._roster.get(folder.student)
        if listed and listed.login and folder.small_file(SECRET_FILE) is None:
            return listed.login
        return folder.student
