"""What a packet holds, as the data that its scripts read."""

import base64
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from pathlib import PurePosixPath
from typing import Any

from shatterproof.core.documents import in_language
from shatterproof.course.decisions import Seen
from shatterproof.course.evidence import Document
from shatterproof.course.records import Record
from shatterproof.feedback.wording import describe, reasons
from shatterproof.feedback.wording import say as say_to_student
from shatterproof.feedback.written import ShownFiles, documents_for, text_html, written_html
from shatterproof.marking.marks import QuestionMark, SheetMark
from shatterproof.packets.wording import say
from shatterproof.questions.base import Posed, Question
from shatterproof.questions.rubrics import starting_points
from shatterproof.register.reading import Register
from shatterproof.rendering.markdown import to_html, to_inline_html
from shatterproof.submissions.parties import Party

Data = dict[str, Any]


def question_data(register: Register, question: Question) -> Data:
    issued, language = register.issued, register.issued.language
    rubric = question.marking_scheme()
    data = {
        "id": question.id,
        "title": issued.posed(question.id).title,
        "points": question.points,
        "start": starting_points(rubric, question.points),
        "rubric": [
            {
                "id": one.id,
                "points": one.points,
                "html": to_inline_html(in_language(one.text, language)),
            }
            for one in rubric
        ],
    }
    if issued.pool(question.id).instances:
        return data
    solution = to_html(question.model_solution(language))
    return {**data, "statement": _posed_html(issued.posed(question.id)), "key": solution}


@dataclass
class Work:
    """One student's or one team's."""

    register: Register
    party: Party
    mark: SheetMark
    blobs: dict[str, str] = field(default_factory=dict)
    """Pages and files in base64. They stay out of the data, which is parsed at once."""

    def data(self, questions: list[Question]) -> Data:
        party, language = self.party, self.register.issued.language
        attempt = self.register.counting(self.mark)
        names = ", ".join(one.name for one in party.members if one.name)
        return {
            "id": party.members[0].id,
            "label": f"{names} ({party.default_id})" if names else party.default_id,
            "sortKey": (party.members[0].last_name or party.default_id).casefold(),
            "handedIn": attempt is not None,
            "notes": [to_inline_html(describe(one, language)) for one in self.mark.notes],
            "answers": {one.id: self._answer(one, attempt) for one in questions},
        }

    def _answer(self, question: Question, attempt: Record | None) -> Data:
        mark = self.mark.questions[question.id]
        verdict = attempt.questions[question.id] if attempt else None
        seen = (
            Seen(work=attempt.version, answer=verdict.answer_digest)
            if attempt and verdict
            else Seen()
        )
        html, documents = self._given(question, attempt) if attempt else ("", [])
        texts = {one: text for one in documents if (text := text_html(one, self._files))}
        return {
            "seen": seen.model_dump(),
            # Beside the key of the own variant, a right answer under a mistyped id looks wrong.
            "waiting": mark.status == "needs-review" and "foreign-id" not in mark.codes,
            "blank": verdict is None or verdict.status == "missing",
            "automatic": None if mark.manual else mark.score,
            "mark": _manual(mark),
            "comment": mark.comment,
            "html": "".join([html, *texts.values()]),
            "documents": [self._document(one) for one in documents if one not in texts],
            **self._variant(question, verdict.variant if verdict else None),
        }

    def _given(self, question: Question, attempt: Record) -> tuple[str, list[Document]]:
        if question.is_prose:
            return written_html(attempt, question.id, self._files)
        verdict, language = attempt.questions[question.id], self.register.issued.language
        # The files are shown themselves, and their names may give the student away.
        notes = tuple(one for one in verdict.notes if one.code != "other-documents")
        html = to_html(reasons(verdict.but(notes=notes), language))
        if (
            verdict.status != "missing"
            and attempt.file.lower().endswith(".ipynb")
            and (code := self._files.cell(question.id))
        ):
            html = f"<pre>{escape(code)}</pre>{html}"
        return html, documents_for(attempt, question.id)

    def _variant(self, question: Question, variant: int | None) -> Data:
        issued, pool = self.register.issued, self.register.issued.pool(question.id)
        if not pool.instances:
            return {}
        variant = pool.variant_of(self.party.default_id) if variant is None else variant
        task, posed = pool.task(variant), issued.posed(question.id, variant)
        values = task.grade(task.solution()).as_read if posed.fields else {}
        at_a_glance = "".join(f"<pre>{escape(f'{k} = {v}')}</pre>" for k, v in values.items())
        worked = _posed_html(question.solved(task, issued.language))
        return {"variant": _posed_html(posed), "key": at_a_glance + worked}

    def _document(self, document: Document) -> Data:
        index, language = self._files.index, self.register.issued.language
        pages = [
            self._blob(f"{document.digest}-{number}", page)
            for number, page in enumerate(self._files.pages(document))
        ]
        data = {"name": PurePosixPath(document.name).name, "pages": pages}
        trouble = index.troubles.get(document.digest)
        if pages and not trouble:
            return data
        place = index.places.get(document.digest)
        content = self._files.read(place) if place else None
        cause = say("no preview" if content else "not in packet", language)
        return {
            **data,
            "file": self._blob(document.digest, content) if content else None,
            "trouble": say_to_student(f"scan {trouble}", language) if trouble else cause,
        }

    def _blob(self, name: str, content: bytes) -> str:
        self.blobs.setdefault(name, base64.b64encode(content).decode())
        return name

    @cached_property
    def _files(self) -> ShownFiles:
        return ShownFiles.of(self.register, self.mark.student.id)


def _manual(mark: QuestionMark) -> Data | None:
    if not mark.manual:
        return None
    if mark.items:
        return {"items": mark.items, "adjustment": mark.adjustment, "by": mark.marked_by}
    return {"points": mark.score, "by": mark.marked_by}


def _posed_html(posed: Posed) -> str:
    return to_html(posed.statement) + (f"<figure>{posed.figure}</figure>" if posed.figure else "")
