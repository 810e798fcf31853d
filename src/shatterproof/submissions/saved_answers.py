"""Reads the answers that a notebook's outputs hold, and tells which of them need no run.

A forged output is just another way to give an answer: it is judged on the id's own variant.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from shatterproof.answers.identity import canonical_id
from shatterproof.answers.plain import bounded
from shatterproof.answers.problems import printable
from shatterproof.course.evidence import StaleAnswer
from shatterproof.course.issued import IssuedSheet
from shatterproof.notebooks.outputs import saved_reports, were_throttled
from shatterproof.notebooks.repair import Repaired, StudentCell, is_untouched, typed_id
from shatterproof.notebooks.saving import code_digest, instance_digest
from shatterproof.questions.given import Given

_NO_CODE = re.compile(r"^[ \t]*#.*|^[\w, ]+= open_sheet\(.*", re.MULTILINE)
_RECEIVER = re.compile(r"\b(\w+)\s*\.\s*answer\b|[)\]]\s*\.\s*answer\b|%run\b|\bexec\(")
# Kept for later, in a function or under another name.
_DEFERRED = re.compile(r"\.answer\b(?!\s*\()|lambda\b.{0,200}\.answer\b")
_INDENTED = re.compile(r"^[ \t].*\.answer\b", re.MULTILINE)


@dataclass(frozen=True)
class SavedAnswers:
    current: dict[str, Given] = field(default_factory=dict)
    """For the questions that need no run, the unanswered ones among them."""
    stale: dict[str, StaleAnswer] = field(default_factory=dict)


@dataclass(frozen=True)
class _Report:
    position: int
    question: str
    student: str
    variant: object
    answer: Any
    ran: list[str]
    """Digests of the cells that the kernel had run, this one last."""


def saved_answers(issued: IssuedSheet, notebook: Repaired) -> SavedAnswers:
    cells, names = notebook.cells, issued.with_variants
    written = {
        at: _NO_CODE.sub("", cell.source)
        for at, cell in enumerate(cells)
        if cell.cell_type == "code" and not is_untouched(cell, issued.cells)
    }
    reports = [report for report in _reports(cells) if report.question in names]
    if not reports and any(cells[at].claims != "student" for at in written):
        return SavedAnswers()
    last = {report.question: report for report in reports}
    in_order = {q for q, one in last.items() if _ran_in_order(one, cells, [*written], issued)}
    seen_to = max((last[question].position for question in in_order), default=-1)
    typed, saved = typed_id(cells), SavedAnswers()
    for name in names:
        own = [report for report in reports if report.question == name]
        given = next((report for report in reversed(own) if report.answer is not None), None)
        is_current = (
            issued.sheet.run != "always"
            and (not own or name in in_order)
            and (not given or (name not in issued.hidden and _is_for(typed, given, issued)))
            and not _may_be_answered(name, names, written, own[-1].position if own else -1, seen_to)
        )
        if is_current:
            answer, student = (given.answer, given.student) if given else (None, "")
            saved.current[name] = Given(answer=bounded(answer), typed_id=student)
        elif given and name not in issued.hidden:
            saved.stale[name] = _stale(given, own, cells, issued)
    return saved


def _stale(
    lowest: _Report, own: Sequence[_Report], cells: Sequence[StudentCell], issued: IssuedSheet
) -> StaleAnswer:
    """A student who mends an answer in a cell higher up takes that for their last call."""

    def score(report: _Report) -> float:
        return issued.task(report.question, report.student).grade(report.answer).score or 0

    latest = max(reversed(own), key=lambda report: cells[report.position].count or 0)
    if latest is not lowest and score(latest) > score(lowest):
        return StaleAnswer(answer=bounded(latest.answer), typed_id=latest.student)
    is_unchanged = lowest.ran[-1:] == [code_digest(cells[lowest.position].source)]
    return StaleAnswer(
        answer=bounded(lowest.answer), typed_id=lowest.student, cell_is_unchanged=is_unchanged
    )


def _reports(cells: Sequence[StudentCell]) -> Iterator[_Report]:
    for position, cell in enumerate(cells):
        for text in saved_reports(cell.outputs):
            try:
                content = json.loads(text)
            except (ValueError, RecursionError):
                continue
            match content:
                case {"question": str(question), "student": str(student), "ran": str(ran)}:
                    variant, answer = content.get("variant"), content.get("answer")
                    student = printable(student[:200])
                    yield _Report(position, question, student, variant, answer, ran.split())


def _ran_in_order(
    report: _Report, cells: Sequence[StudentCell], written: Sequence[int], issued: IssuedSheet
) -> bool:
    """Whether the cells down to the report's last ran in order, as they now stand.

    Cells that are as we released them change nothing, so they need not have run.
    """
    own = cells[report.position]
    if were_throttled(own.outputs):
        return False
    down_to = [*(cells[at] for at in written if at < report.position), own]
    digests = [code_digest(cell.source) for cell in down_to]
    counts = [cell.count for cell in down_to if cell.count is not None]
    if not counts:  # Colab drops them on opening a notebook. Then nothing else may lie between.
        ours = {code_digest(cell.source) for cell in issued.cells} - {digests[-1]}
        return [digest for digest in report.ran if digest not in ours][-len(digests) :] == digests
    if len(counts) < len(digests) or any(a >= b for a, b in pairwise(counts)):
        return False
    by_count = dict(zip(range(counts[-1], 0, -1), reversed(report.ran), strict=False))
    return [by_count.get(count) for count in counts] == digests


def _is_for(typed: str, report: _Report, issued: IssuedSheet) -> bool:
    """Whether it answers the variant of the notebook's id. An empty id stood for the hub's user."""
    if typed and canonical_id(typed) != canonical_id(report.student):
        return False
    return report.variant == instance_digest(issued.task(report.question, report.student).instance)


def _may_be_answered(
    question: str, names: Sequence[str], written: dict[int, str], after: int, seen_to: int
) -> bool:
    """Whether a later cell could give an answer that has left no output. The last call counts.

    The cells down to `seen_to` are known to have run, so only a plain call there is in doubt.
    """
    is_deferred = any(
        _DEFERRED.search(code) or ("def " in code and _INDENTED.search(code))
        for code in written.values()
    )
    for position, code in written.items():
        if position <= after:
            continue
        receivers = set(_RECEIVER.findall(code))
        is_passed_on = re.search(rf"\b{question}\b(?!\s*\.)", code)
        could = is_deferred or is_passed_on or receivers.difference(names)
        if question in receivers or (position > seen_to and could):
            return True
    return False
