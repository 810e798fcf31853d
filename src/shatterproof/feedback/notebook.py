"""The graded notebook that formgrader shows, with the feedback in its test cells."""

from typing import Any

from shatterproof.course.evidence import Evidence
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Record
from shatterproof.feedback.handed_in import HandedIn
from shatterproof.feedback.scans import with_scans
from shatterproof.feedback.wording import describe, reasons, say
from shatterproof.marking.marks import auto_points
from shatterproof.notebooks.cells import NotebookCell, SheetCell, notebook, plain_cell
from shatterproof.questions.given import QuestionRecord
from shatterproof.rendering.svg import with_figure


def autograded_notebook(
    issued: IssuedSheet, evidence: Evidence, record: Record, beside: HandedIn
) -> dict[str, Any]:
    """An answer file is shown as the released notebook with the same feedback."""
    own = {cell.id: cell for cell in issued.cells}
    handed_in = {cell["claims"] for cell in evidence.cells}
    untouched = [{"claims": name, "source": None} for name in own if name not in handed_in]
    cells = []
    for number, given in enumerate([*evidence.cells, *untouched]):
        if given["claims"] in own:
            cell = _sheet_cell(issued, own[given["claims"]], given["source"], record)
        else:
            cell = plain_cell(f"own-cell-{number}", given["cell_type"], given["source"])
        if given.get("outputs") and cell["cell_type"] == "code":
            cell["outputs"] = given["outputs"]
        if given.get("attachments") and cell["cell_type"] == "markdown":
            cell["attachments"] = given["attachments"]
        cells.append(cell)
    cells = with_scans(cells, evidence, beside, issued.language)
    if record.notes:
        notes = "\n".join(f"- {describe(note, issued.language)}" for note in record.notes)
        cells.insert(0, plain_cell("grading-notes", "markdown", notes))
    return notebook(cells)


def _sheet_cell(
    issued: IssuedSheet,
    own: SheetCell,
    source: str | None,
    record: Record,
) -> NotebookCell:
    verdict = record.questions.get(own.question)
    if own.role == "written" and source is None and verdict:
        source = verdict.answer
    cell = own.as_cell(issued.points, source if own.is_editable and source else own.source)
    if own.role == "show" and verdict and verdict.variant is not None:
        posed = issued.posed(own.question, verdict.variant)
        cell["outputs"] = [_markdown(with_figure(posed.statement, posed.figure))]
    if own.role == "test" and verdict:
        points = auto_points(record, own.question, issued.points[own.question])
        cell["outputs"] = _test_outputs(verdict, points, issued.language)
    return cell


def _test_outputs(verdict: QuestionRecord, points: float | None, language: str) -> list[Any]:
    text = f"**{say(f'status {verdict.status}', language)}**\n\n{reasons(verdict, language)}"
    if verdict.typed_score is not None and verdict.own_score is not None:
        both = {"own": f"{verdict.own_score:.0%}", "typed": f"{verdict.typed_score:.0%}"}
        text += f"\n\n{say('both scores', language, **both)}"
    # nbgrader reads a test cell's result as its points, and gives full marks for anything else.
    result = {"text/plain": repr(float(points or 0))}
    score: dict[str, Any] = {
        "output_type": "execute_result",
        "execution_count": None,
        "metadata": {},
    }
    return [_markdown(text), {**score, "data": result}]


def _markdown(text: str) -> dict[str, Any]:
    return {"output_type": "display_data", "metadata": {}, "data": {"text/markdown": text}}
