"""The outcome of grading one answer: score, status, codes, and feedback in words."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from shatterproof.answers.problems import Problem
from shatterproof.answers.reader import Reading, shown
from shatterproof.core.texts import require_language
from shatterproof.core.verdict import Finding, Verdict

if TYPE_CHECKING:
    from shatterproof.core.task import Task

Status = Literal["correct", "partial", "wrong", "invalid", "missing", "needs-review"]


def status_of(score: float, full: float = 1) -> Status:
    return "correct" if score >= full else "partial" if score > 0 else "wrong"


@dataclass(frozen=True, repr=False)
class Result:
    task: "Task"
    reading: Reading
    verdict: Verdict

    def __repr__(self) -> str:
        return f"<Result {self.status}, score {self.score}, codes {self.codes}>"

    @property
    def score(self) -> float | None:
        """In [0, 1], or `None` under `needs-review`."""
        return None if self.verdict.score is None else float(self.verdict.score)

    @property
    def status(self) -> Status:
        """Under `invalid`, parts that are marked by themselves and could be read still count."""
        if self.score is None:
            return "needs-review"
        if self.reading.problems and self.score < 1:
            return "invalid"
        return status_of(self.score) if self.reading.values else "missing"

    @property
    def codes(self) -> list[str]:
        """Stable names for what the feedback says."""
        codes = [problem.code for problem in self.reading.problems]
        return list(dict.fromkeys(codes + [finding.code for finding in self._findings]))

    @property
    def as_read(self) -> dict[str, str]:
        """How each readable field was understood."""
        values = self.reading.values
        return {f.name: shown(f, values[f.name]) for f in self.task.fields if f.name in values}

    def feedback(self, language: str = "en") -> str:
        """Markdown with $maths$."""
        require_language(language)
        # What cannot be read is said in its part's place, if it has one, and else first.
        problems = [(one.field, self._problem_text(one, language)) for one in self.reading.problems]
        places = {finding.blank for finding in self.verdict.findings if finding.blank}
        paragraphs = [text for field, text in problems if field not in places]
        for finding in self._every_finding:
            instead = [text for field, text in problems if field and field == finding.blank]
            section = f"feedback {finding.code}"
            paragraphs += instead or [self.task.text(section, language, finding.facts)]
        return "\n\n".join(dict.fromkeys(paragraphs))

    def _problem_text(self, problem: Problem, language: str) -> str:
        sentence = replace(problem, field=None).message(language)
        facts = {"field": problem.field, "problem": sentence}
        return (
            self.task.text("feedback unreadable-part", language, facts)
            if problem.field
            else sentence
        )

    def figure(self) -> str | None:
        """The answer drawn into the statement's figure, as SVG."""
        from shatterproof.rendering.svg import plane_svg

        plane = self.task.plane(self.reading.values)
        return None if plane is None else plane_svg(plane)

    def _repr_markdown_(self) -> str:
        from shatterproof.rendering.svg import with_figure

        share = "" if self.score is None else f" ({self.score:.0%})"
        return with_figure(f"**{self.status}**{share}\n\n{self.feedback()}", self.figure())

    @cached_property
    def _findings(self) -> list[Finding]:
        unreadable = {problem.field for problem in self.reading.problems if problem.field}
        return [one for one in self._every_finding if one.blank not in unreadable]

    @property
    def _every_finding(self) -> list[Finding]:
        lead = [Finding(self.status, {})] if self.status in ("correct", "missing") else []
        return [*lead, *self.verdict.findings]
