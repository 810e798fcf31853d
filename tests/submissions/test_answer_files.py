import itertools
import json
from fractions import Fraction

import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.submissions.answer_files import read_answer_file
from support.courses import hand_in
from support.week import answer, course, page_of

__all__ = ["course"]
SHEET = Sheet(
    name="week01",
    questions=[
        {"id": "q1", "exercise": "separating-hyperplane"},
        {"id": "q2", "exercise": "sample-size"},
        {"id": "q3", "written": "Why?"},
    ],
)
PLANE, SIZE = (Field("w", "number", (2,)), Field("u", "number")), (Field("n", "integer"),)
CLEAN = "student: 0429\nq1:\n  w: [1.5, -2]\n  u: 0.5\nq2:\n  n: 29300\nq3: Größe\n"
DATA = {"student": "0429", "q1": {"w": [1.5, -2], "u": 0.5}, "q2": {"n": 29300}, "q3": "Größe"}
JSON = json.dumps(DATA, indent=1, ensure_ascii=False)


def given(content):
    content = content if isinstance(content, bytes) else content.encode()
    return read_answer_file(content, "answers.yaml", SHEET).given


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("  ", "\t").replace(": ", ":\t"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("w: ", "w:").replace("u: ", "u:").replace("n: ", "n:"),
        CLEAN.replace("q", "Q ").replace("w:", "W:"),
        CLEAN.replace("[1.5, -2]", "[1,5; \u22122]").replace("0.5", "0,5"),
        CLEAN.replace("[1.5, -2]", "[1,5, -2]").replace("29300", "29.300"),
        CLEAN.replace("[1.5, -2]", "\n  - 3/2\n  - -2").replace("29300", "29,300"),
        f"```yaml\n{CLEAN}```\n",
        "student: '0429'\nq1:{w: (1.5, -2), u: 0,5}\nq2: 2.93e4\nq3: Größe",
        JSON,
        JSON.replace('"0429"', "0429").replace("0.5", "0,5"),
        JSON.replace(' "q1', ' // mine\n "q1').replace('ße"', 'ße",'),
        JSON.replace('"', "'"),
        JSON.replace('"q1"', "“q1”"),
        f"```json\n{JSON}\n```",
    ],
    ids=itertools.count(),
)
def test_files_as_people_save_them_give_the_clean_result(content):
    answers = given(content)
    half = Fraction(1, 2)
    assert read_answer(PLANE, answers["q1"].answer).values == {"w": (3 * half, -2), "u": half}
    assert read_answer(SIZE, answers["q2"].answer).values == {"n": 29300}
    assert (answers["q1"].typed_id, answers["q3"].answer) == ("0429", "Größe")


@pytest.mark.parametrize(
    ("typed", "value"),
    [("0429", 429), ("010", 10), ("1e-3", Fraction(1, 1000)), ("0,5", Fraction(1, 2))],
)
@pytest.mark.parametrize("layout", ["q1: {{u: {}}}", "q1:\n  u: {}", '{{"q1": {{"u": {}}}}}'])
def test_numbers_mean_what_they_look_like(layout, typed, value):
    assert read_answer(PLANE, given(layout.format(typed))["q1"].answer).values == {"u": value}


@pytest.mark.parametrize("typed", ["no", "1:30", ".nan", "0x10"])
def test_yaml_makes_no_number_of_other_text(typed):
    reading = read_answer(SIZE, given(f"q2: {typed}")["q2"].answer)
    assert reading.values in ({}, {"n": Fraction(1, 30)})
    assert reading.problems


def test_the_field_decides_what_a_comma_means():
    typed = given("q1: {w: [0,5]}")["q1"].answer
    assert read_answer(PLANE, typed).values == {"w": (0, 5)}
    assert read_answer([Field("w", "number", (1,))], typed).values == {"w": (Fraction(1, 2),)}


@pytest.mark.parametrize("layout", ["q2: 1\nq2: {}\nq3: a", '{{"q2": 1, "q2": {}, "q3": "a"}}'])
def test_a_repeated_question_is_in_doubt_if_the_answers_differ(layout):
    assert not given(layout.format(1))["q2"].in_doubt
    assert [one.in_doubt for one in given(layout.format(2)).values()] == [False, True, False]


@pytest.mark.parametrize("content", ["q2: {n: 1, n: 2}", '{"q2": {"n": 1, "n": 2}}'])
def test_a_repeated_field_is_not_guessed(content):
    (problem,) = read_answer(SIZE, given(content)["q2"].answer).problems
    assert problem.code == "repeated-field"


def test_written_text_is_not_mended():
    text = "ratio:1\n\tn:2\n// so\n“quoted”\n"
    block = "".join(f"  {line}\n" for line in text.splitlines())
    assert given(f"q3: |\n{block}")["q3"].answer == text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("- 1\n- 2", "a line such as 'q1: ...'"),
        ("# mine\nq1: {w: [1, 2}", "line 2"),
        ("q1: " + "1" * 600_000, "larger than 512 kB"),
        ('{"q1": ' + "[" * 100_000, "nested at most 12"),
    ],
    ids=itertools.count(),
)
def test_unreadable_files_name_the_cause(content, message):
    with pytest.raises(ShatterproofError, match=message):
        given(content)


def test_a_broken_file_waits_and_tells_the_student_why(course):
    hand_in(course, "ada", "q1: {w: [1, 2}", "answers.yaml")
    answer(course, "bob", q3=json.loads("[" * 10 + "1" + "]" * 10))
    marks = course.grade("week01").marks
    assert (marks["ada"].status, marks["bob"].questions["q3"].status) == ("needs-review", "invalid")
    assert marks["bob"].score == 7
    assert "answers.yaml, line 1" in page_of(course, "ada")


@pytest.mark.parametrize("start", ["q3: |\n", "q3:\n", "q3: ", "Q3: >\n"])
@pytest.mark.parametrize(
    "proof",
    ["Beweis: Jede Dichotomie\nFall 1: klar", "We show it.\nCase x < 0: no\nSo it holds."],
)
def test_a_proof_that_is_not_indented_is_read_whole(start, proof):
    text = f"q1: {{w: [1, 2], u: 0}}\n{start}{proof}\nq2: 5\n"
    evidence = read_answer_file(text.encode(), "answers.yaml", SHEET)
    assert [evidence.given[name].answer for name in ("q3", "q2")] == [proof, "5"]
    assert "unknown-question" not in [note.code for note in evidence.notes]


def test_the_feedback_names_a_photo_that_came_with_the_answers(course):
    answer(course, "ada")
    hand_in(course, "ada", b"%PDF", "<b>proof.pdf")
    course.grade("week01")
    assert "Also received: &lt;b&gt;proof.pdf" in page_of(course, "ada")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("q3:\nname: Cem\nMatrikelnummer: 7\n", None),
        ("q3: ...\nGruppe: Mo\n", None),
        ("q3: one\nq3:\nfoo: x\n", "one"),
        ("q3:\nCase 1: a\nq3: two\n", "two"),
    ],
)
def test_other_lines_do_not_become_the_proof_or_replace_it(text, read):
    assert given(text)["q3"].answer == read


@pytest.mark.parametrize(
    "proof", ["First: by induction", "Matrix: rank 2", "Comment: so it holds for all n"]
)
def test_a_proof_s_line_is_not_taken_for_one_about_the_student(proof):
    assert given(f"q3: |\n{proof}\n")["q3"].answer == proof
