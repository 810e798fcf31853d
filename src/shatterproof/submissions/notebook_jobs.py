"""Turns a repaired notebook into a job for the runner."""

import hashlib
import importlib.util
import json
import marshal
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from shatterproof.answers.problems import printable
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.settings import RunLimits
from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import Cell, Job, Limits
from shatterproof.files.archives import COPY_NUMBER, is_packed
from shatterproof.notebooks.bundle import helper_name
from shatterproof.notebooks.cells import notebook as as_document
from shatterproof.notebooks.cells import opening_lines, plain_cell
from shatterproof.notebooks.helper import DATA_SUFFIX
from shatterproof.notebooks.repair import Repaired, is_untouched, read_cells, sections, typed_id
from shatterproof.notebooks.saving import SAVED_TYPE
from shatterproof.submissions.parties import MAX_FILE_BYTES, MAX_SUBMISSION_BYTES, digest_of

CALL_SECONDS = 5
_COPY_NUMBER = re.compile(rf"{COPY_NUMBER}(?=\.\w+$)")


@dataclass(frozen=True)
class Step:
    """One cell of a job: a student's own, or one of ours that calls their function."""

    cell: Cell
    question: str = ""
    position: int | None = None
    case: int | None = None


class NotebookJobs:
    def __init__(self, issued: IssuedSheet, limits: RunLimits) -> None:
        self._issued = issued
        self.limits = Limits(seconds=limits.seconds, memory_mb=limits.memory_mb)
        self._helper = helper_name(issued.name)

    @cached_property
    def key(self) -> str:
        """Covers what a run depends on, apart from the submission."""
        issued = self._issued
        files = issued.companion_files()
        added = {name: files[name] for name in files if PurePosixPath(name).stem != self._helper}
        inputs = [issued.salt, issued.pools, issued.hidden, digest_of(added), self.limits.seconds]
        inputs += [self.limits.memory_mb, *([issued.sheet.run] if self.saves_answers else [])]
        return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()

    @cached_property
    def saves_answers(self) -> bool:
        """The helper of 1.0.0 does not, so its sheets are always run."""
        return SAVED_TYPE.encode() in self._issued.companion_files().get(f"{self._helper}.py", b"")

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
        asked, student = self._issued.with_variants, typed_id(notebook.cells) or student
        # This defines the questions even if the student's own id cell is gone or broken.
        steps = [Step(Cell(opening_lines(self._helper, asked, repr(student)), "start"))]
        questions = sections(notebook.cells, self._issued.cells)
        for position, (cell, question) in enumerate(zip(notebook.cells, questions, strict=True)):
            sets_id = cell.claims == "student" and ("deleted-cell", "student") not in notebook.notes
            if sets_id or (cell.cell_type == "code" and not is_untouched(cell, self._issued.cells)):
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

    def _call(self, question: str, case: int, instance: Mapping[str, Any]) -> Step:
        arguments = f"{question!r}, {case}, {json.dumps(instance)!r}"
        source = f"__import__({self._helper!r}).call_on_hidden_instance({arguments})"
        seconds = max(self.limits.seconds / 6, min(CALL_SECONDS, self.limits.seconds))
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
        own, room = {}, MAX_SUBMISSION_BYTES
        for path, content in sorted(files.items(), key=lambda file: len(file[1] or b"")):
            if content is None or path == name or folder not in PurePosixPath(path).parents:
                continue
            relative = PurePosixPath(path).relative_to(folder)
            content = _code_alone(content) if relative.suffix == ".ipynb" else content
            # The members of an archive stay in it: a file and a folder cannot share a name.
            stays_packed = is_packed(PurePosixPath(path), folder, files)
            is_short = len(str(relative).encode(errors="replace")) < 256
            fits = is_short and len(content) <= min(MAX_FILE_BYTES, room)
            if fits and not stays_packed and relative.parts[0] not in ours:
                own[printable(str(relative))] = content
                room -= len(content)
        cells = tuple(step.cell for step in steps)
        own = _under_first_names(own, "\n".join(cell.source for cell in cells)) | own
        environment = {"JUPYTERHUB_USER": student}
        return Job(key, cells, {**own, **self._pristine_files}, environment, self.limits)


def _code_alone(notebook: bytes) -> bytes:
    """Enough for `%run`."""
    with suppress(ShatterproofError):
        code = [cell.source for cell in read_cells(notebook, "") if cell.cell_type == "code"]
        cells = [plain_cell(f"cell-{at}", "code", source) for at, source in enumerate(code)]
        return json.dumps(as_document(cells)).encode()
    return notebook


def _under_first_names(files: Mapping[str, bytes], code: str) -> dict[str, bytes]:
    """`tools-1.py` as `tools.py` too, if any code speaks of `tools`. The last upload counts."""
    modules = [content for name, content in files.items() if name.endswith((".py", ".ipynb"))]
    words = set(re.findall(r"\w+", code + b"\n".join(modules).decode(errors="replace")))
    copies = sorted(
        (int(found[found.lastindex or 0]), _COPY_NUMBER.sub("", name), name)
        for name in files
        if (found := _COPY_NUMBER.search(name))
    )
    return {
        first: files[name]
        for _, first, name in copies
        if words.issuperset(re.findall(r"\w+", PurePosixPath(first).stem))
    }
