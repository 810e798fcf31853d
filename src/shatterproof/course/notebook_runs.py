"""Turns a repaired notebook into a job for the runner, and the run into evidence."""

import hashlib
import importlib.util
import json
import marshal
import re
import sys
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from importlib.machinery import PathFinder
from pathlib import PurePosixPath
from typing import Any

from shatterproof.answers.problems import printable
from shatterproof.course.answer_files import bounded
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Evidence, Given, Note, note, our_failure
from shatterproof.course.settings import RunLimits
from shatterproof.course.submissions import digest_of
from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import Cell, CellRun, Job, Limits, Run
from shatterproof.notebooks.bundle import helper_name
from shatterproof.notebooks.cells import opening_lines
from shatterproof.notebooks.helper import DATA_SUFFIX
from shatterproof.notebooks.repair import Repaired, StudentCell, sections

CALL_SECONDS = 5


@dataclass(frozen=True)
class Step:
    """One cell of a job: a student's own, or one of ours that calls their function."""

    cell: Cell
    question: str = ""
    position: int | None = None
    case: int | None = None


class NotebookRuns:
    def __init__(self, issued: IssuedSheet, limits: RunLimits) -> None:
        self._issued = issued
        self._limits = Limits(seconds=limits.seconds, memory_mb=limits.memory_mb)
        self._helper = helper_name(issued.name)
        self._released = {"", *(own.source.strip() for own in issued.cells)}

    @cached_property
    def key(self) -> str:
        """Covers what a run depends on, apart from the submission."""
        issued = self._issued
        files = issued.companion_files()
        added = {name: files[name] for name in files if PurePosixPath(name).stem != self._helper}
        inputs = [issued.salt, issued.pools, issued.hidden, digest_of(added), self._limits.seconds]
        return hashlib.sha256(json.dumps([*inputs, self._limits.memory_mb]).encode()).hexdigest()

    @cached_property
    def _pristine_files(self) -> dict[str, bytes]:
        files, module = self._issued.companion_files(), f"{self._helper}.py"
        if not {module, self._helper + DATA_SUFFIX} <= files.keys():
            name = self._issued.name
            raise ShatterproofError(
                f"source/{name} is incomplete. Run 'shatterproof assign {name}'."
            )
        # Compiling the helper would take each child longer than running the notebook.
        header = (
            importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + importlib.util.source_hash(files[module])
        )
        compiled = header + marshal.dumps(compile(files[module], module, "exec"))
        return {**files, f"__pycache__/{self._helper}.{sys.implementation.cache_tag}.pyc": compiled}

    def steps(self, notebook: Repaired, student: str) -> list[Step]:
        """Cells that are as we released them do nothing for the marks, and are left out.

        An empty id is the exception: it stood for the JupyterHub user, even in a team.
        """
        asked = [question.id for question in self._issued.sheet.marked if question.exercise]
        # This defines the questions even if the student's own id cell is gone or broken.
        steps = [Step(Cell(opening_lines(self._helper, asked, repr(student)), "start"))]
        questions = sections(notebook.cells, self._issued.cells)
        for position, (cell, question) in enumerate(zip(notebook.cells, questions, strict=True)):
            sets_id = cell.claims == "student" and ("deleted-cell", "student") not in notebook.notes
            if sets_id or (cell.cell_type == "code" and not self._is_untouched(cell)):
                steps.append(Step(Cell(cell.source, f"cells of {question}"), question, position))
        for question, instances in self._issued.hidden.items():
            # Later questions may reuse the function's global names, so it is called before them.
            last = max(
                at
                for at, step in enumerate(steps)
                if step.question == question or re.search(rf"\b{question}\b", step.cell.source)
            )
            steps[last + 1 : last + 1] = [
                self._call(question, *case) for case in enumerate(instances)
            ]
        return steps

    def _is_untouched(self, cell: StudentCell) -> bool:
        return cell.source.strip() in self._released

    def _call(self, question: str, case: int, instance: Mapping[str, Any]) -> Step:
        arguments = f"{question!r}, {case}, {json.dumps(instance)!r}"
        source = f"__import__({self._helper!r}).call_on_hidden_instance({arguments})"
        seconds = max(self._limits.seconds / 6, min(CALL_SECONDS, self._limits.seconds))
        return Step(Cell(source, f"calls of {question}", seconds), question, case=case)

    def job(
        self,
        key: str,
        steps: list[Step],
        student: str,
        name: str,
        files: Mapping[str, bytes | None],
    ) -> Job:
        """The student's other files come along, but ours always replace theirs."""
        folder = PurePosixPath(name).parent
        ours = {PurePosixPath(path).parts[0] for path in self._pristine_files}
        own = {}
        for path, content in files.items():
            if content is not None and PurePosixPath(path).is_relative_to(folder):
                relative = PurePosixPath(path).relative_to(folder)
                if relative.suffix != ".ipynb" and relative.parts[0] not in ours:
                    own[printable(str(relative))] = content
        cells = tuple(step.cell for step in steps)
        environment = {"JUPYTERHUB_USER": student}
        return Job(key, cells, {**own, **self._pristine_files}, environment, self._limits)

    def evidence(self, notebook: Repaired, steps: list[Step], run: Run) -> Evidence:
        failure = run.failure or (run.cells[0].ending != "ok" and _trouble(run.cells[0]).detail)
        if failure or run.cells[0].ending != "ok":
            return our_failure(failure)
        done = list(zip(steps, run.cells, strict=True))
        outputs = {step.position: cell.outputs for step, cell in done}
        reports = [report for cell in run.cells for text in cell.reports if (report := _read(text))]
        given = {
            question.id: self._written(question.id, notebook)
            if question.written
            else self._given(question.id, reports, done)
            for question in self._issued.sheet.marked
        }
        return Evidence(
            given=given,
            notes=tuple(note(code, cell) for code, cell in notebook.notes),
            cells=tuple(
                {**asdict(cell), "outputs": list(outputs.get(position, ()))}
                for position, cell in enumerate(notebook.cells)
            ),
        )

    def _given(
        self, question: str, reports: list[dict[str, Any]], done: list[tuple[Step, CellRun]]
    ) -> Given:
        own = [report for report in reports if report["question"] == question]
        troubled = [(step, cell) for step, cell in done if cell.ending != "ok"]
        notes = [_trouble(c) for s, c in troubled if s.question == question and s.case is None][:3]
        calls = None
        last: dict[str, Any] = {}
        if question not in self._issued.hidden:
            last = next((report for report in reversed(own) if "answer" in report), {})
        elif any("function" in report for report in own):
            calls = {
                step.case: {"trouble": _trouble(cell).model_dump()}
                for step, cell in troubled
                if step.question == question and step.case is not None
            }
            for report in own:
                if report.get("case") in range(len(self._issued.hidden[question])):
                    calls[int(report["case"])] = {"answer": bounded(report.get("answer"))}
        if not last and calls is None:
            notes += [_trouble(cell) for step, cell in troubled if not step.question][:1]
        doubt = _doubt(question, troubled, answered=bool(last) or calls is not None)
        return Given(
            answer=bounded(last.get("answer")),
            typed_id=printable(str(last.get("student", ""))[:200]),
            calls=calls,
            notes=(*notes, *([doubt] if doubt else [])),
            in_doubt=doubt is not None,
        )

    def _written(self, question: str, notebook: Repaired) -> Given:
        """The answer cell, its copies, and whatever else was added under the question."""
        questions = sections(notebook.cells, self._issued.cells)
        parts = [
            cell
            for cell, section in zip(notebook.cells, questions, strict=True)
            if question in (cell.claims, cell.copy_of) or (section == question and not cell.claims)
        ]
        texts = [
            part.source if part.cell_type == "markdown" else f"````\n{part.source}\n````"
            for part in parts
            if not self._is_untouched(part)
        ]
        lost = ("deleted-cell", question) in notebook.notes and not texts
        return Given(answer="\n\n".join(texts) or None, in_doubt=lost)


def is_mended(evidence: Evidence) -> bool:
    """Whether a package that the run lacked has been installed since."""
    notes = (one for given in evidence.given.values() for one in given.notes)
    lacked = {one.detail for one in notes if one.code == "missing-package"}
    return any(PathFinder.find_spec(name) for name in lacked)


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
