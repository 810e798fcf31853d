"""A question's commonest mistakes, counted by their real cause."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from shatterproof.core.result import Result
from shatterproof.questions.given import QuestionRecord
from shatterproof.questions.pools import Pool

MISTAKES_SHOWN = 3
# Findings that say why something was accepted are no mistakes either.
_NO_MISTAKE = re.compile(
    r"([a-z]-)?(correct|missing|part-missing|(no-)?follow-through)|follows-.+|.+-(follows|forgiven)"
)
_OF_A_CHOICE = re.compile(r"partly-right$|-option-\d+$")

Wording = Callable[[str], str]


@dataclass(frozen=True)
class CommonMistake:
    code: str
    count: int
    text: str
    """Markdown."""
    is_example: bool
    """The text is one student's, and differs for others with the same mistake."""

    @property
    def has_telling_code(self) -> bool:
        """That of an author's own mistake or option is only its number."""
        return not re.search(r"(?:mistake|option)-\d+$", self.code)


def common_mistakes(
    verdicts: Sequence[QuestionRecord], pool: Pool, language: str
) -> list[CommonMistake]:
    made: dict[tuple[str, str], list[Wording]] = defaultdict(list)
    failed = (one for one in verdicts if one.status in ("partial", "wrong", "invalid"))
    # The feedback with the fewest other remarks shows a mistake best.
    for verdict in sorted(failed, key=lambda one: len(one.codes)):
        if verdict.feedback and pool.instances:
            for cause, wording in dict(
                _causes(pool.answered(verdict).grade(verdict.answer))
            ).items():
                made[cause].append(wording)
    ranked = sorted(made.items(), key=lambda item: (-len(item[1]), item[0]))
    mistakes = []
    for (code, _), wordings in ranked[:MISTAKES_SHOWN]:
        text = wordings[0](language)
        differs = len(wordings) == 1 or any(other(language) != text for other in wordings)
        mistakes.append(CommonMistake(code, len(wordings), text, differs))
    return mistakes


def _causes(result: Result) -> Iterator[tuple[tuple[str, str], Wording]]:
    """Where a verdict names causes, they take the place of the findings that they explain."""
    task, verdict = result.task, result.verdict
    for problem in result.reading.problems:
        yield (problem.code, problem.field or ""), problem.message
    for cause in verdict.causes:
        yield (
            (cause.code, cause.which),
            partial(task.text, f"cause {cause.code}", facts=cause.facts),
        )
    explained = {cause.code for cause in verdict.causes}
    for finding in verdict.findings:
        is_told = finding.code in explained or (explained and _OF_A_CHOICE.search(finding.code))
        if not (is_told or _NO_MISTAKE.fullmatch(finding.code)):
            wording = partial(task.text, f"feedback {finding.code}", facts=finding.facts)
            yield (finding.code, str(finding.facts.get("field", ""))), wording
