"""Our steps inside stock nbgrader commands. Ordinary assignments take the stock ones."""

import atexit
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import HTMLExporter
from nbgrader.converters import Autograde, GenerateAssignment
from nbgrader.plugins import ExportPlugin
from nbgrader.preprocessors import ClearSolutions, NbGraderPreprocessor
from traitlets import Bool, HasTraits, List, import_item
from traitlets.config.loader import LazyConfigValue

from shatterproof.answers.identity import canonical_id
from shatterproof.api import Course
from shatterproof.course.issued import issued_path
from shatterproof.course.nbgrader_config import unheeded
from shatterproof.course.settings import SETTINGS_FILE
from shatterproof.errors import warn_author
from shatterproof.feedback.folders import note_solutions
from shatterproof.feedback.page import feedback_page
from shatterproof.files.storage import write_atomically
from shatterproof.files.tables import csv_text
from shatterproof.grading import grade_sheet
from shatterproof.nbgrader.export import export_rows
from shatterproof.nbgrader.releasing import require_no_exam
from shatterproof.notebooks.cells import notebook
from shatterproof.register.reading import read_register
from shatterproof.submissions.runners import RunnerOnDemand


def _our_course(step: Any, resources: Any) -> Course | None:
    """The course, if this notebook is one of its sheets."""
    root, names = Path(step.config.CourseDirectory.root), resources["nbgrader"]
    if (
        names["notebook"] != names["assignment"]
        or not issued_path(root, names["notebook"]).exists()
    ):
        return None
    return _opened(root, (root / SETTINGS_FILE).read_bytes())


@lru_cache(maxsize=1)
def _opened(root: Path, settings: bytes) -> Course:
    """Keeps the pools loaded from one student to the next, until course.yaml changes."""
    return Course(root)


@cache
def _runner(root: Path, isolation: bool) -> RunnerOnDemand:
    """nbgrader makes new steps for every student, but the warm server should stay."""
    runner = RunnerOnDemand(root, isolation=isolation)
    atexit.register(runner.close)
    return runner


class _InPlaceOfStock(NbGraderPreprocessor):
    stock_steps: Any = List(help="What ordinary assignments pass through instead.").tag(config=True)

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        if course := _our_course(self, resources):
            return self.for_sheet(course, nb, resources["nbgrader"]), resources
        for step in self.stock_steps:
            nb, resources = self._made(step)(nb, resources)
        return nb, resources

    def _made(self, step: Any) -> Any:
        """nbconvert takes a step as a function, a class, or a class's name."""
        step = import_item(step) if isinstance(step, str) else step
        if not isinstance(step, type):
            return step
        return step(parent=self.parent) if issubclass(step, HasTraits) else step()

    def for_sheet(self, course: Course, nb: Any, names: dict[str, str]) -> Any:
        raise NotImplementedError


class KeepAnswerStubs(ClearSolutions):
    def preprocess(self, nb: Any, resources: Any) -> Any:
        course = _our_course(self, resources)
        if course is None:
            return super().preprocess(nb, resources)
        # Older points from source/ would go into the gradebook, and scores be rescaled twice.
        issued = course.issued(resources["nbgrader"]["assignment"])
        require_no_exam(course, issued.name)
        questions = {cell.id: cell.question for cell in issued.cells}
        for marking in (cell.metadata.get("nbgrader", {}) for cell in nb.cells):
            if marking.get("grade") and marking["grade_id"] in questions:
                marking["points"] = issued.points[questions[marking["grade_id"]]]
        return nb, resources


class SanitizeSheet(_InPlaceOfStock):
    """`GradeSheet` reads the submission itself, so nothing in it can stop nbgrader here."""

    def for_sheet(self, course: Course, nb: Any, names: dict[str, str]) -> Any:
        return nbformat.from_dict(notebook([]))


class GradeSheet(_InPlaceOfStock):
    isolation = Bool(True, help="False is the same as shatterproof's --no-isolation.").tag(
        config=True
    )

    def for_sheet(self, course: Course, nb: Any, names: dict[str, str]) -> Any:
        sheet, student = names["assignment"], names["student"]
        for sentence in unheeded(_lateness_settings(self.config), course.settings.id):
            warn_author(sentence)
        report = grade_sheet(
            course, sheet, _runner(course.root, self.isolation), students=[student]
        )
        graded = next((s for s in report.marks if canonical_id(s) == canonical_id(student)), None)
        graded = graded or next(iter(report.marks))
        mark = report.marks[graded]
        self.log.info("%s: %s, score %s of %s", student, mark.status, mark.score, mark.max_score)
        path = course.autograded(sheet, graded) / f"{sheet}.ipynb"
        return nbformat.from_dict(json.loads(path.read_bytes()))


def _lateness_settings(config: Any) -> dict[str, Any]:
    """They may also come from the command line, or from a file outside the course."""
    owners = ("AssignLatePenalties", "LateSubmissionPlugin")
    return {f"{owner}.{key}": value for owner in owners for key, value in config[owner].items()}


class FeedbackExporter(HTMLExporter):
    """Gives `generate_feedback` the page that `shatterproof grade` writes."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        converter: Any = self.parent
        # Grading has left a page, which nbgrader would keep although it lacks formgrader's marks.
        if issued_path(Path(converter.coursedir.root), converter.coursedir.assignment_id).exists():
            converter.force = True

    def from_notebook_node(self, nb: Any, resources: Any = None, **options: Any) -> Any:
        if course := _our_course(self, resources):
            names = resources["nbgrader"]
            register = read_register(course, names["assignment"], [names["student"]])
            student = register.student_called(names["student"])
            mark = register.marks()[student]
            if record := register.counting(mark):
                with course.lock():
                    note_solutions(register)
                page = feedback_page(register, record, mark)
                return page, {**resources, "output_extension": ".html"}
        return super().from_notebook_node(nb, resources, **options)


class StatusExport(ExportPlugin):
    """nbgrader's CSV, quoted, with a status, and with no zero for work that is not marked."""

    def export(self, gradebook: Any) -> None:
        course = Course(self.config.CourseDirectory.root)
        header, rows = export_rows(course, gradebook, self.assignment, self.student)
        self.log.info("Exporting grades to %s", self.to or "grades.csv")
        write_atomically(Path(self.to or "grades.csv"), csv_text(header, rows))


def install_steps(config: Any) -> None:
    for name, ours in (("sanitize", SanitizeSheet), ("autograde", GradeSheet)):
        key = f"{name}_preprocessors"
        present = _configured(config, Autograde, key)
        if ours not in present:
            config[ours.__name__].stock_steps = present
            config.Autograde[key] = [ours]
    steps = _configured(config, GenerateAssignment, "preprocessors")
    config.GenerateAssignment.preprocessors = [
        KeepAnswerStubs if step is ClearSolutions else step for step in steps
    ]
    config.GenerateFeedback.exporter_class = FeedbackExporter
    config.ExportApp.setdefault("plugin_class", StatusExport)


def _configured(config: Any, owner: Any, key: str) -> list[Any]:
    """What the instructor has set above our line, or else nbgrader's default."""
    default = list(getattr(owner, key).default())
    value = config[owner.__name__].get(key, default)
    return list(value.get_value(default) if isinstance(value, LazyConfigValue) else value)
