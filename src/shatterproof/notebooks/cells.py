"""The cells that a sheet's notebook is made of, and their form in an nbgrader notebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from shatterproof.notebooks.wording import WORDING

Role = Literal["text", "id", "show", "answer", "written", "test"]
NotebookCell = dict[str, Any]

# If nbgrader runs without our configuration, nobody may get marks for nothing.
_HIDDEN_TEST = """
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS"""


@dataclass(frozen=True)
class SheetCell:
    id: str
    role: Role
    source: str
    """As released."""
    question: str = ""

    @property
    def cell_type(self) -> str:
        return "markdown" if self.role in ("text", "written") else "code"

    @property
    def is_editable(self) -> bool:
        return self.role in ("id", "answer", "written")

    def as_cell(self, points: Mapping[str, float], source: str | None = None) -> NotebookCell:
        """As it stands in `source/`, or with a student's own `source`."""
        if source is None:
            source = self.source + (_HIDDEN_TEST if self.role == "test" else "")
        is_graded = self.role in ("test", "written")
        cell = plain_cell(self.id, self.cell_type, source)
        cell["metadata"]["nbgrader"] = {
            "schema_version": 3,
            "grade_id": self.id,
            "grade": is_graded,
            "solution": self.is_editable,
            "locked": not self.is_editable,
            "task": False,
            **({"points": points[self.question]} if is_graded else {}),
        }
        if self.role == "test":
            # Run All goes on past a question that has no answer yet.
            cell["metadata"]["tags"] = ["raises-exception"]
        return cell


def plain_cell(cell_id: str, cell_type: str, source: str) -> NotebookCell:
    cell: NotebookCell = {"id": cell_id, "cell_type": cell_type, "metadata": {}, "source": source}
    return {**cell, "execution_count": None, "outputs": []} if cell_type == "code" else cell


def notebook(cells: Sequence[NotebookCell]) -> dict[str, Any]:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return {"cells": list(cells), "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def opening_lines(helper: str, questions: Sequence[str], student: str = "STUDENT") -> str:
    # With the names passed, a notebook still works after its sheet is reordered or added to.
    listed = f'"{" ".join(questions)}"'
    names = f"{', '.join(questions)} = " if questions else "_ = "
    return f"from {helper} import open_sheet\n{names}open_sheet({student}, {listed})"


def opening_cells(
    title: str, due: str, id_hint: str, helper: str, questions: Sequence[str], language: str
) -> list[SheetCell]:
    intro = WORDING.render("intro", language, {"title": title, "due": due, "helper": helper})
    comment = WORDING.render("id comment", language, {"id_hint": " ".join(id_hint.split())})
    # JupyterLite loads a package only if a cell imports it, and does not look into the helper.
    id_source = f'# {comment}\nSTUDENT = ""\n\n{opening_lines(helper, questions)}\nimport numpy'
    return [SheetCell("sheet-intro", "text", intro), SheetCell("student", "id", id_source)]


def _heading(name: str, title: str, points: float, language: str) -> str:
    return WORDING.render("heading", language, {"id": name, "title": title, "points": points})


def code_cells(name: str, title: str, points: float, stub: str, language: str) -> list[SheetCell]:
    test = f"# {WORDING.render('test comment', language, {'id': name})}\n{name}._require_answer()"
    heading = _heading(name, title, points, language)
    return [
        SheetCell(f"{name}-heading", "text", heading, name),
        SheetCell(f"{name}-show", "show", f"{name}.show()", name),
        SheetCell(name, "answer", stub, name),
        SheetCell(f"{name}-test", "test", test, name),
    ]


def written_cells(
    name: str, title: str, points: float, prompt: str, language: str
) -> list[SheetCell]:
    heading = _heading(name, title, points, language)
    return [
        SheetCell(f"{name}-heading", "text", f"{heading}\n\n{prompt.strip()}", name),
        SheetCell(name, "written", WORDING.render("written stub", language, {"id": name}), name),
    ]
