"""Verdicts from evidence, on a sheet that exists in memory alone."""

from pathlib import Path

import pytest

from shatterproof.course.evidence import Evidence
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.sheets import Sheet
from shatterproof.marking.judging import judge
from shatterproof.questions.given import Given, Identity, QuestionRecord, note
from shatterproof.questions.kinds.written import WrittenQuestion

ADA = Identity("ada", frozenset({"ada"}))


class Echo(WrittenQuestion):
    """The answer is the share that it earns."""

    def judge(self, given, pool, identity, language):
        share = float(given.answer or 0)
        return QuestionRecord(
            status="correct" if share == 1 else "partial",
            score=share,
            codes=("judged",),
            feedback=f"{identity.default} {language} {len(pool.instances)}",
            notes=(note("remark"),),
        )


def verdict(given=None, fault=None):
    sheet = Sheet.model_construct(name="week01", questions=(Echo(id="q1", written="Why?"),))
    issued = IssuedSheet(Path("nowhere"), sheet, "salt", "de", {"q1": [{}, {}]}, {}, ())
    return judge(issued, Evidence(fault=fault, given={"q1": given} if given else {}), ADA)["q1"]


def test_a_question_is_judged_with_its_pool_the_students_id_and_the_sheets_language():
    assert verdict(Given(answer=1)).feedback == "ada de 2"


def test_each_note_adds_its_code_once():
    found = verdict(Given(answer=1, notes=[note("repaired"), note("judged")]))
    assert [one.code for one in found.notes] == ["repaired", "judged", "remark"]
    assert found.codes == ("judged", "repaired", "remark")


@pytest.mark.parametrize(
    ("given", "fault", "expected"),
    [
        (Given(answer=0.5), None, ("partial", 0.5)),
        (None, None, ("partial", 0)),
        (Given(answer=0.5, in_doubt=True), None, ("needs-review", None)),
        (Given(answer=1, in_doubt=True), None, ("correct", 1)),
        (Given(answer=1), "needs-review", ("needs-review", None)),
        (Given(in_doubt=True), "invalid", ("needs-review", None)),
    ],
)
def test_a_doubt_holds_what_it_could_change(given, fault, expected):
    found = verdict(given, fault)
    assert (found.status, found.score) == expected


def test_an_unreadable_file_gets_no_feedback_on_answers():
    found = verdict(fault="invalid")
    assert (found.status, found.score, found.feedback) == ("invalid", 0, "")
    assert found.codes == ("unreadable-file", "remark")


def test_a_failing_grader_leaves_the_answer_to_a_person():
    found = verdict(Given(answer="x"))
    assert (found.status, found.score, found.answer) == ("needs-review", None, "x")
    cause = "ValueError: could not convert string to float: 'x'"
    assert found.notes == (note("grader-error", cause),)


def test_the_digest_follows_the_answer_and_the_calls_alone():
    answers = [Given(answer=1), Given(answer=0.5), Given(calls={0: 1}), Given(calls={0: 2})]
    digests = [verdict(one).answer_digest for one in answers]
    assert len(set(digests)) == 4
    assert verdict(Given(answer=1, typed_id="bob")).answer_digest == digests[0]
    # Logs store it, so another recipe would reopen manual scores. From sha256sum of "[1, null]".
    assert digests[0] == "a833885365632ac9"
