"""What a grader returns: a score, stable codes and facts, but no prose."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any


@dataclass(frozen=True)
class Finding:
    """One thing to tell the student. The text `feedback <code>` is filled in with the facts."""

    code: str
    facts: Mapping[str, Any]
    blank: str | None = None
    """The field whose absence this is about. It is not said of a field that was unreadable."""


@dataclass(frozen=True)
class Cause:
    """One of several things that a code may stand for. Only the report shows `cause <code>`."""

    code: str
    which: str
    """The same in all variants, unlike the number of a step or the letter of an option."""
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Verdict:
    score: Fraction | None
    """Between 0 and 1, or `None` if a person must look at the answer."""
    findings: tuple[Finding, ...] = ()
    causes: tuple[Cause, ...] = ()

    @classmethod
    def right(cls) -> "Verdict":
        return cls(Fraction(1))

    @classmethod
    def wrong(cls, code: str, /, **facts: Any) -> "Verdict":
        return cls.partial(Fraction(0), code, **facts)

    @classmethod
    def partial(cls, score: Fraction, code: str, /, **facts: Any) -> "Verdict":
        return cls(score, (Finding(code, facts),))

    @classmethod
    def review(cls, code: str, /, **facts: Any) -> "Verdict":
        """Our data or our code may be at fault, so no mark is given."""
        return cls(None, (Finding(code, facts),))

    @classmethod
    def blank(cls, field: str, code: str = "part-missing") -> "Verdict":
        """For an optional field that arrived as `None`."""
        return cls(Fraction(0), (Finding(code, {"field": field}, blank=field),))

    @classmethod
    def weighted(cls, *parts: "tuple[int | Fraction, Verdict]") -> "Verdict":
        """Join the verdicts on an exercise's parts, each given with its weight."""
        findings = tuple(finding for _, part in parts for finding in part.findings)
        causes = tuple(cause for _, part in parts for cause in part.causes)
        if any(part.score is None for _, part in parts):
            return cls(None, findings, causes)
        earned = sum((weight * Fraction(part.score or 0) for weight, part in parts), Fraction(0))
        return cls(earned / sum(weight for weight, _ in parts), findings, causes)

    def noting(self, code: str, /, **facts: Any) -> "Verdict":
        """The same score with one more finding."""
        return Verdict(self.score, (*self.findings, Finding(code, facts)), self.causes)

    def because(self, code: str, which: str, /, **facts: Any) -> "Verdict":
        """The same, with one more cause for the report to count."""
        return Verdict(self.score, self.findings, (*self.causes, Cause(code, which, facts)))
