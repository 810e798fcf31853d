import base64
import html
import math
import re
from dataclasses import replace
from fractions import Fraction
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

import shatterproof as sp
from shatterproof.authoring import (
    Exercise,
    Field,
    Instance,
    Mistake,
    Plane,
    Point,
    Settings,
    Texts,
    Verdict,
)
from shatterproof.printing import write_moodle_xml
from shatterproof.printing.cloze import UnfaithfulError, gaps
from shatterproof.printing.moodle import cloze_question
from support.moodle_cloze import mark, read_gaps

GUIDE = (Path(__file__).parents[2] / "docs" / "printing.md").read_text("utf-8")
EXPORTED = re.findall("`(.+?)`", re.search(r"can be exported:\n(.+?)\n\n", GUIDE, re.DOTALL)[1])
AWKWARD = r"Not $\{a^{b}\} \# x~y < z$, `&amp; #1 ~=2}` or 50%\\"


def imported(task, language="en"):
    question = ElementTree.fromstring(ElementTree.tostring(cloze_question(task, "q", language)))
    return read_gaps(question.findtext("questiontext/text"))


def typed(value):
    if isinstance(value, tuple):
        return str(list(value))
    return repr(float(value)) if isinstance(value, Fraction) else str(value)


def agreed(task, cloze, answer):
    """Moodle's marks and feedback, after checking that the grader gives the same marks."""
    values = task.read(answer).values
    responses = {one.name: typed(values.get(one.name, "")) for one in task.fields}
    score, feedback = mark(cloze, responses.values())
    assert score == pytest.approx(task.grade(responses).score), responses
    return score, feedback


def letters(text):
    return re.sub(r"[\W_]", "", html.unescape(re.sub("<[^>]*>", "", text)))


def own_task(field, right, wrong=None, statement="Say it."):
    """An exercise with one field, which is compared exactly."""
    texts = f"@@ title\nT\n@@ statement\n{statement}\n@@ solution\nS\n@@ feedback no\n{AWKWARD}"
    return Exercise(
        name="own",
        topic="own",
        texts=Texts(en=texts),
        instance=Instance,
        settings=Settings,
        generator=lambda source, settings: Instance(),
        fields=lambda given: [field],
        solver=lambda given: {"a": right},
        grader=lambda given, a: Verdict.right() if a == right else Verdict.wrong("no"),
        mistakes=[] if wrong is None else [Mistake("no", lambda given: {"a": wrong})],
        figure=lambda given, answer: Plane(points=(Point(1, 2, 1),)),
        closed_form={"a": 1},
    ).generate()


def test_the_guide_lists_exactly_the_exercises_that_can_be_exported():
    def exportable(exercise):
        try:
            return bool(exercise.closed_form and gaps(exercise.generate(0), "en"))
        except UnfaithfulError:
            return False

    assert [one.name for one in sp.catalogue() if exportable(one)] == EXPORTED


@pytest.mark.parametrize("name", EXPORTED)
def test_moodle_agrees_with_the_grader(name):
    for seed in range(2):
        task, language = sp.exercise(name).generate(seed), ("en", "de")[seed % 2]
        cloze, solution = imported(task, language), task.read(task.solution()).values
        assert agreed(task, cloze, solution) == (1, " " * (len(cloze) - 1))
        for mistake in task.exercise.mistakes:
            if (answer := mistake.answer(task.model)) is not None:
                score, feedback = agreed(task, cloze, answer)
                assert score < 1
                sizes = [abs(x) for x in task.read(answer).values.values() if type(x) is Fraction]
                if all(not size or 1e-20 < size < 1e300 for size in sizes):
                    assert letters(feedback) == letters(task.grade(answer).feedback(language))
        for field in task.fields:
            right = solution[field.name]
            if field.shape:
                others = product((0, 1), repeat=len(right))
            elif field.kind == "integer":
                edge = right // 1000
                others = [right + sign * off for sign in (1, -1) for off in (1, edge, edge + 1)]
            else:
                shares = ("0.999", "1.001", "0.998999", "1.001001", "-1", "0")
                others = [right * Fraction(share) for share in shares]
            scores = {agreed(task, cloze, {**solution, field.name: one})[0] for one in others}
            assert min(scores) < 1


def test_a_slip_is_recognised_when_it_is_rounded():
    task = sp.exercise("generalization-bound").generate(0)
    slip = next(one for one in task.exercise.mistakes if one.code == "log-base-10")
    value = float(slip.answer(task.model)["epsilon"])
    cloze = imported(task)
    assert mark(cloze, [f"{value:.4g}".replace(".", ",")]) == mark(cloze, [repr(value)]) != (0, "")


def test_a_probability_bound_above_one_may_be_given_as_one():
    data = {"n": 100, "vc_dimension": 1, "epsilon": 0.1}
    task = sp.exercise("failure-probability").from_instance(data)
    answers = [task.solution()["delta"], 1, "1.0009", "1.002"]
    assert [agreed(task, imported(task), {"delta": one})[0] for one in answers] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        (Field("a", "integer"), 0, 1),
        (Field("a", "integer"), 10**12 - 1, 10**12 - 2),
        (Field("a", "integer"), 2**70, 2**70 + 1),
        (Field("a", "integer", infinite=True), math.inf, 3),
        (Field("a", "integer", infinite=True), 3, math.inf),
        (Field("a"), Fraction(-3, 8), Fraction(3, 8)),
        (Field("a", "label"), -1, 1),
        (Field("a", "bit"), 0, 1),
        (Field("a", "label", (3,)), (1, -1, 1), (1, 1, 1)),
        (Field("a", "choice", options=("=a}", "%5%b#~")), "%5%b#~", "=a}"),
    ],
)
def test_each_kind_of_field_is_marked_faithfully_and_feedback_survives(field, right, wrong):
    task = own_task(field, right, wrong)
    cloze = imported(task)
    assert agreed(task, cloze, {"a": right})[0] == 1
    score, feedback = agreed(task, cloze, {"a": wrong})
    assert score == 0
    assert feedback.replace("&#126;", "~") == (
        r"<p>Not \(\{a^{b}\} \# x~y &lt; z\), <code>&amp;amp; #1 ~=2}</code> or 50%\</p>"
    )


@pytest.mark.parametrize(
    ("field", "right", "reason"),
    [
        (Field("a"), Fraction(1, 3), "neither fractions"),
        (Field("a", rounding="decimals"), Fraction(1, 3), "four decimals"),
        (Field("a", rounding="significant"), Fraction(1, 10**30), "too small or too large"),
        (Field("a", rounding="significant"), Fraction(10**400), "too small or too large"),
        (Field("a", rounding="significant"), Fraction(1, 2), "tolerance of 0.1%"),
        (Field("a", infinite=True), math.inf, "∞"),
        (Field("a", shape=(2,)), (1, 2), "marked as a whole"),
        (Field("a", "bit", (7,)), (1,) * 7, "marked as a whole"),
    ],
)
def test_what_moodle_would_mark_differently_is_refused(field, right, reason):
    with pytest.raises(UnfaithfulError, match=reason):
        gaps(own_task(field, right), "en")


def test_follow_through_marks_are_refused_even_if_declared_as_closed_form():
    exercise = replace(sp.exercise("classify-points"), closed_form={"predictions": 3, "error": 1})
    with pytest.raises(UnfaithfulError, match="follow-through"):
        gaps(exercise.generate(0), "en")


def test_the_statement_has_mathjax_delimiters_the_figure_and_no_accidental_gap():
    statement = "Is ${1:SA:x} < {#1}$ <b>?\n\n$$\\frac{1}{2}$$"
    question = cloze_question(own_task(Field("a"), 1, statement=statement), "q", "en")
    text, file = question.findtext("questiontext/text"), question.find("questiontext/file")
    assert len(read_gaps(text)) == 1
    assert "{#" not in text
    assert "<b>" not in text
    assert r"\({1:SA:x} < {#1}\)" in html.unescape(text)
    assert r"\[\frac{1}{2}\]" in text
    assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in text
    assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("svg")


def test_the_bank_has_a_category_per_question_and_names_the_rest(course, tmp_path):
    bank = write_moodle_xml(course, "mixed", variants=3, language="de", output=tmp_path)
    questions = ElementTree.parse(bank.path).getroot()
    kinds = [one.get("type") for one in questions]
    assert kinds == ["category", "cloze", "cloze", "cloze", "category", "cloze"]
    assert questions[0].findtext("category/text") == "$course$/top/mixed/q2 sample-size"
    assert bank.variants == {"q2": 3, "q3": 1}
    assert list(bank.left_out) == ["q1", "q4", "q5"]
    assert "runs no code" in bank.left_out["q4"]
    fixed = questions[-1].findtext("questiontext/text")
    assert "Dezimalzahlen" in fixed
    assert [mark(read_gaps(fixed), [text])[0] for text in ("0,848", "0.85")] == [1, 0]
    assert "0.848" in questions[-1].findtext("generalfeedback/text")


def test_a_sheet_without_any_such_question_writes_nothing(course, tmp_path):
    (course.root / "sheets" / "essay.yaml").write_text("questions: [{id: q1, written: Why}]")
    with pytest.raises(sp.ShatterproofError, match=r"no question of essay:\s+q1, written"):
        write_moodle_xml(course, "essay", output=tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_bank_is_kept_out_of_the_release(course):
    with pytest.raises(sp.ShatterproofError, match="students receive"):
        write_moodle_xml(course, "mixed", output=course.root / "release")


def test_a_gaps_feedback_does_not_praise_the_other_parts(course, tmp_path):
    (course.root / "sheets" / "parts.yaml").write_text("""
questions:
  - id: q1
    draw: {k: {from: 3, to: 90}}
    tolerance: 0
    parts:
      - {ask: Double << k >>., number: 2k}
      - {ask: Square it., number: k^2, mistakes: [{number: k, feedback: Not squared.}]}
""")
    bank = write_moodle_xml(course, "parts", variants=1, output=tmp_path).path.read_text("utf-8")
    assert "Not squared." in bank
    assert "Correct." not in bank
