"""What students and their editors do to a notebook, and a sheet to do it to."""

import copy
import csv
import io
import uuid

from shatterproof.demo import answer_cell
from shatterproof.execution.host.runner import isolation_problem
from support.courses import SETTINGS, notebook_for, solutions

ISOLATED = isolation_problem() is None
MIXED_SHEET = """\
title: Mixed sheet
due: 2020-01-15 23:59
variants: 24
questions:
  - {id: q1, exercise: separating-hyperplane, points: 4, settings: {dimension: 2}}
  - {id: q2, exercise: max-e2-sat, points: 3}
  - {text: The rest is about bounds.}
  - {id: essay, written: Explain the ghost sample., points: 1}
  - {id: q3, exercise: sample-size, points: 2}
  - {id: extra, exercise: sample-size, points: 0}
"""
TIGHT_LIMITS = SETTINGS.replace("{seconds: 30}", "{seconds: 1.5, memory_mb: 512}")


class Notebook:
    """A student's solved notebook. Each edit returns it again."""

    def __init__(self, course, student):
        self.course = course
        self.student = student
        self.document = notebook_for(course, student)
        self.cells = self.document["cells"]
        self.right = {q: answer_cell(q, a) for q, a in solutions(course, student).items()}

    def at(self, name):
        return [cell["id"] for cell in self.cells].index(name)

    def cell(self, name):
        return self.cells[self.at(name)]

    def write(self, name, source):
        self.cell(name)["source"] = source
        return self

    def prepend(self, name, source):
        return self.write(name, f"{source}\n{self.cell(name)['source']}")

    def append(self, name, source):
        return self.write(name, f"{self.cell(name)['source']}\n{source}")

    def type_id(self, typed):
        source = self.cell("student")["source"]
        return self.write("student", source.replace(repr(self.student), repr(typed)))

    def add(self, source, *, after, kind="code"):
        cell = {"id": uuid.uuid4().hex[:8], "cell_type": kind, "metadata": {}, "source": source}
        extra = {"outputs": [], "execution_count": None} if kind == "code" else {}
        self.cells.insert(self.at(after) + 1, cell | extra)
        return self

    def copy(self, name, source=None, *, after=None, same_id=False):
        cell = copy.deepcopy(self.cell(name))
        cell["id"] = name if same_id else uuid.uuid4().hex[:8]
        cell["source"] = cell["source"] if source is None else source
        self.cells.insert(self.at(after or name) + 1, cell)
        return self

    def delete(self, *names):
        for name in names:
            del self.cells[self.at(name)]
        return self

    def move(self, name, *, after):
        cell = self.cells.pop(self.at(name))
        self.cells.insert(self.at(after) + 1, cell)
        return self

    def retype(self, name, kind):
        cell = self.cell(name)
        cell.pop("outputs", None)
        cell.pop("execution_count", None)
        cell["cell_type"] = kind
        if kind == "code":
            cell.update(outputs=[], execution_count=None)
        return self

    def update(self, name, **content):
        self.cell(name).update(content)
        return self

    def without_ids(self):
        self.document["nbformat_minor"] = 2
        for cell in self.cells:
            del cell["id"]
        return self

    def stripped(self):
        self.document["metadata"] = {"colab": {"provenance": []}}
        for number, cell in enumerate(self.cells):
            cell["metadata"] = {"id": f"colab{number}"}
        return self.without_ids()


def points(mark):
    return {name: question.score for name, question in mark.questions.items()}


def codes(mark):
    """Those of the whole submission and those of its questions."""
    of_questions = (code for question in mark.questions.values() for code in question.codes)
    return {*(note.code for note in mark.notes), *of_questions}


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def feedback(course, student):
    return (course.root / "feedback" / student / "week01" / "week01.html").read_text("utf-8")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
