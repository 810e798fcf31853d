import shutil

import httpx
import pytest
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.practice.menu import Item
from shatterproof.practice.offering import offer
from support.practice_course import FUTURE, PAST, course_with_own_work, python_exercise
from support.practice_site import running_site


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return course_with_own_work(tmp_path_factory.mktemp("offering") / "course")


@pytest.fixture(scope="module")
def offered(course):
    return offer(course.root)


@pytest.fixture
def copy(course, tmp_path):
    return shutil.copytree(course.root, tmp_path / "course")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def names(items):
    return [item.exercise.name for item in items]


def test_own_work_is_held_back_with_its_reason(offered):
    not_due = ("one-variant", "typed-graded", "running.fixed")
    assert offered.held_back == {
        **dict.fromkeys(not_due, "its solutions are not due"),
        **dict.fromkeys(("on-a-draft", "on-no-sheet"), "on no assigned sheet"),
        "over.hidden": "not for practice",
    }
    assert not offered.held_back.keys() & set(names(offered.menu.everything.items))
    assert {"regardless", "was-graded", "is-graded", "over.one", "running.free"} <= {*offered.own}


def test_asking_for_what_is_held_back_gives_the_reason(offered):
    with pytest.raises(sp.ShatterproofError, match="held back: its solutions are not due"):
        offered.narrowed_to("running.fixed")


def test_a_running_sheet_lists_what_is_free_and_an_exam_nothing(offered):
    assert [sheet.name for sheet in offered.menu.sheets] == ["over", "running"]
    listed = names(offered.menu.narrowed_to("running").everything.items)
    assert listed == ["running.free", "is-graded", "sample-size"]


def test_no_seed_gives_a_graded_variant(course, offered):
    graded = {task.instance["n"] for task in course.issued("running").pool("varied").tasks()}
    (item,) = offered.menu.narrowed_to("is-graded").everything.items
    seeds = list(map(str, range(60)))
    assert graded & {Item(item.exercise).task(seed).instance["n"] for seed in seeds}
    with running_site(offered.menu) as address, httpx.Client(trust_env=False) as client:
        for seed in seeds:
            page = client.get(f"{address}is-graded?seed={seed}", timeout=120).text
            number = item.task(seed).instance["n"]
            assert number not in graded
            assert f"<mn>{number}</mn>" in page
        for name in offered.held_back:
            assert client.get(f"{address}{name}?seed=a").status_code == 404
            assert client.post(f"{address}api/{name}/solution?seed=a", json={}).status_code == 404


def test_the_quiz_says_what_it_offers_and_shows_no_key(course):
    arguments = ["quiz", "running", "--questions", "12", "--course", str(course.root)]
    output = CliRunner().invoke(app, arguments, input=":solution\n\n" * 12).output
    assert "this offers: is-graded, regardless" in output
    assert "six times seven" in output
    assert "4711" not in output
    assert "SECRET-fixed" not in output


def test_an_extension_takes_a_sheet_back_out(copy):
    (copy / "roster.csv").write_text("id\nada\n")
    CliRunner().invoke(app, ["roster", str(copy / "roster.csv"), "--course", str(copy)])
    sp.Course(copy).extend("over", "ada", until=FUTURE, reason="ill")
    assert offer(copy).held_back["over.number"] == "its solutions are not due"
    assert "was-graded" in offer(copy, as_files=True).held_back


def test_an_edit_of_practice_counts_at_once_and_one_of_the_deadline_does_not(copy):
    edit(copy / "sheets" / "over.yaml", "  - id: several\n", "  - id: several\n    practice: no\n")
    edit(copy / "sheets" / "running.yaml", FUTURE, PAST)
    assert {"over.several", "running.fixed"} <= offer(copy).held_back.keys()


@pytest.mark.parametrize("draft", ["questions: [{id: q1, exercise: %s}]", "questions: [%s: {"])
def test_an_exercise_that_a_draft_uses_again_is_not_published(copy, draft):
    (copy / "sheets" / "next.yaml").write_text(draft % "was-graded")
    assert "was-graded" in offer(copy, as_files=True).held_back


def test_an_exercise_may_hide_or_insist(copy):
    (copy / "exercises" / "was_graded.py").write_text(python_exercise("was-graded", practice=False))
    insisting = python_exercise("one-variant", top=1, practice=True)
    (copy / "exercises" / "one_variant.py").write_text(insisting)
    offered = offer(copy, as_files=True)
    assert "was-graded" not in names(offered.menu.narrowed_to("over").everything.items)
    assert offered.menu.narrowed_to("one-variant").everything.items[0].task("a").instance == {
        "n": 1
    }
