"""Turns a notebook, and its run if it needs one, into evidence. No report is trusted."""

import json
import re
from collections.abc import Mapping
from importlib.machinery import PathFinder
from typing import Any

from shatterproof.answers.plain import bounded
from shatterproof.answers.problems import printable
from shatterproof.course.evidence import Evidence, our_failure
from shatterproof.course.issued import IssuedSheet
from shatterproof.execution.jobs import CellRun, Run
from shatterproof.notebooks.outputs import harmless
from shatterproof.notebooks.repair import Repaired, is_untouched, sections
from shatterproof.questions.given import Given, Note, doubtful, note
from shatterproof.submissions.notebook_jobs import Step
from shatterproof.submissions.saved_answers import SavedAnswers


def evidence_without_run(issued: IssuedSheet, notebook: Repaired, saved: SavedAnswers) -> Evidence:
    """A question that would need a run is left in doubt."""
    given = {q: saved.current.get(q) or doubtful("needs-run") for q in issued.with_variants}
    outputs = {
        position: cell.outputs
        for position, cell in enumerate(notebook.cells)
        if cell.cell_type == "code"
    }
    return _evidence(issued, notebook, given, outputs)


def evidence_of(
    issued: IssuedSheet, notebook: Repaired, saved: SavedAnswers, steps: list[Step], run: Run
) -> Evidence:
    failure = run.failure or (run.cells[0].ending != "ok" and _trouble(run.cells[0]).detail)
    if failure or run.cells[0].ending != "ok":
        return our_failure(failure)
    done = list(zip(steps, run.cells, strict=True))
    reports = [report for cell in run.cells for text in cell.reports if (report := _read(text))]
    given = {
        question: saved.current.get(question) or _given(issued, question, reports, done)
        for question in issued.with_variants
    }
    outputs = {step.position: cell.outputs for step, cell in done if step.position is not None}
    stale = {q: one for q, one in saved.stale.items() if one.answer != given[q].answer}
    return _evidence(issued, notebook, given, outputs).but(stale=stale)


def _evidence(
    issued: IssuedSheet,
    notebook: Repaired,
    given: dict[str, Given],
    outputs: Mapping[int, tuple[dict[str, Any], ...]],
) -> Evidence:
    return Evidence(
        given={q: given.get(q) or _written(issued, q, notebook) for q in issued.points},
        notes=tuple(note(code, cell) for code, cell in notebook.notes),
        cells=tuple(
            {
                "cell_type": cell.cell_type,
                "source": cell.source,
                "claims": cell.claims,
                "attachments": cell.attachments,
                "outputs": harmless(outputs.get(position, ())),
            }
            for position, cell in enumerate(notebook.cells)
        ),
    )


def _given(
    issued: IssuedSheet,
    question: str,
    reports: list[dict[str, Any]],
    done: list[tuple[Step, CellRun]],
) -> Given:
    own = [report for report in reports if report["question"] == question]
    troubled = [(step, cell) for step, cell in done if cell.ending != "ok"]
    notes = [_trouble(c) for s, c in troubled if s.question == question and s.case is None][:3]
    calls = None
    last: dict[str, Any] = {}
    if question not in issued.hidden:
        last = next((report for report in reversed(own) if "answer" in report), {})
    elif any("function" in report for report in own):
        calls = {
            step.case: {"trouble": _trouble(cell).model_dump()}
            for step, cell in troubled
            if step.question == question and step.case is not None
        }
        for report in own:
            if report.get("case") in range(len(issued.hidden[question])):
                calls[int(report["case"])] = {"answer": bounded(report.get("answer"))}
    if not last and calls is None:
        call = rf"\b{question}\.answer\b"
        elsewhere = [(step, cell) for step, cell in troubled if step.question != question]
        causes = [c for s, c in elsewhere if not s.question or re.search(call, s.cell.source)]
        notes += [_trouble(cell) for cell in causes[:1]]
        notes += [note("answer-lost")] if notes else []
    elif calls and all("trouble" in one for one in calls.values()):
        notes.append(note("answer-lost"))
    doubt = _doubt(question, troubled, answered=bool(last) or calls is not None)
    return Given(
        answer=bounded(last.get("answer")),
        typed_id=printable(str(last.get("student", ""))[:200]),
        calls=calls,
        notes=(*notes, *([doubt] if doubt else [])),
        in_doubt=doubt is not None,
    )


def _written(issued: IssuedSheet, question: str, notebook: Repaired) -> Given:
    """The answer cell, its copies, and whatever else was added under the question."""
    questions = sections(notebook.cells, issued.cells)
    parts = [
        cell
        for cell, section in zip(notebook.cells, questions, strict=True)
        if question in (cell.claims, cell.copy_of) or (section == question and not cell.claims)
    ]
    texts = [
        part.source if part.cell_type == "markdown" else f"````\n{part.source}\n````"
        for part in parts
        if not is_untouched(part, issued.cells)
    ]
    lost = ("deleted-cell", question) in notebook.notes and not texts
    return Given(answer="\n\n".join(texts) or None, in_doubt=lost)


def is_mended(evidence: Evidence) -> bool:
    """Whether a package that the run lacked has been installed since."""
    notes = (one for given in evidence.given.values() for one in given.notes)
    lacked = {one.detail for one in notes if one.code == "missing-package"}
    return any(PathFinder.find_spec(name) for name in lacked)


def lost_by(new: Evidence, old: Evidence) -> Note | None:
    """Why a second run of the same notebook lacks an answer that the first one gave."""
    if new.fault:
        return new.notes[-1]
    for question, given in new.given.items():
        had = old.given.get(question, Given())
        is_lost = _codes(given) & {"answer-lost", "needs-run"}
        if is_lost and (had.answer is not None or had.calls) and not _codes(had) & is_lost:
            return given.notes[0]
    return None


def _codes(given: Given) -> set[str]:
    return {one.code for one in given.notes}


def _read(report: str) -> dict[str, Any] | None:
    try:
        content = json.loads(report)
    except (ValueError, RecursionError):
        return None
    return content if isinstance(content, dict) and "question" in content else None


def _error(cell: CellRun) -> dict[str, Any]:
    return next((output for output in cell.outputs if output["output_type"] == "error"), {})


def _trouble(cell: CellRun) -> Note:
    error = _error(cell) if cell.ending == "error" else {}
    return note(cell.ending, f"{error['ename']}: {error['evalue']}" if error else "")


def _doubt(question: str, troubled: list[tuple[Step, CellRun]], *, answered: bool) -> Note | None:
    """Why this question's code may have failed here although it worked for the student."""
    own = [cell for step, cell in troubled if step.question == question]
    if own or (not answered and any(not step.question for step, _ in troubled)):
        for _, cell in troubled:
            if package := _missing_package(cell):
                return note("missing-package", package)
    stopped = [s.cell.source for s, c in troubled if s.question != question and c.ending != "error"]
    for cell in own:
        lost = re.match(r"name '(\w+)' is not defined", _error(cell).get("evalue", ""))
        if lost and any(re.search(rf"\b{lost[1]}\b", source) for source in stopped):
            return note("lost-variable", lost[1])
    return None


def _missing_package(cell: CellRun) -> str | None:
    found = re.match(r"No module named '(\w+)", _error(cell).get("evalue", ""))
    return found[1] if found and found[1] != "shatterproof" else None
