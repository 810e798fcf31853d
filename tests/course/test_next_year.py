from datetime import timedelta

import pytest

import shatterproof as sp
from shatterproof.errors import AuthorWarning, ShatterproofError
from support.simulated_class import edit_sheet, files_in
from support.week import answer, course

__all__ = ["course"]


def following(course, shift):
    return sp.Course.create_from(course.root.with_name("next"), course.root, shift=shift)


def test_it_has_what_the_instructor_wrote_a_new_seed_and_no_students(course):
    answer(course, "ada")
    course.grade("week01")
    course.override("week01", "ada", "q1", 1, reason="a slip")
    own = ["exercises/own.txt", "source/week01/data.csv", "source/ps1/p.ipynb", "data/f.cnf"]
    for name in (*own, "participants.csv"):
        (course.root / name).parent.mkdir(exist_ok=True)
        (course.root / name).write_text("p cnf 2 1\n1 2 0\n")
    edit_sheet(course, "points: 3}", "points: 3, instance: data/f.cnf}  # fixed")
    new = following(course, "5218w")
    names = {path.relative_to(new.root).as_posix() for path in files_in(new.root)}
    assert names == {*own, "course.yaml", "nbgrader_config.py", "sheets/week01.yaml"}
    assert new.settings.seed != course.settings.seed
    assert new.settings.model_copy(update={"seed": course.settings.seed}) == course.settings
    before, after = ((one.root / "sheets/week01.yaml").read_text() for one in (course, new))
    assert after == before.replace("2020-01-15", "2120-01-17")
    new.assign("week01")
    assert new.task("week01", "q1", "ada").instance != course.task("week01", "q1", "ada").instance


@pytest.mark.parametrize(
    ("old", "shift", "new"),
    [
        ("due: 2120-01-15  # Monday", "364d", "due: 2121-01-13  # Monday"),
        ('due: "15.1.2120, 12:00 Uhr"', "26 weeks", "due: 2120-07-15 12:00"),
        ("due: 2120-01-15\nsolutions: never", "-1w", "due: 2120-01-08\nsolutions: never"),
        ("due:\nsolutions: 2120-01-15 8:00", timedelta(1), "due:\nsolutions: 2120-01-16 08:00"),
    ],
)
def test_dates_move_on_the_wall_clock(course, old, shift, new):
    edit_sheet(course, "Test sheet\ndue: 2020-01-15 23:59", f"Übung ℋ 🎓\n{old}")
    assert f"\n{new}\n" in (following(course, shift).root / "sheets/week01.yaml").read_text()


@pytest.mark.parametrize(("shift", "said"), [(None, "--shift 52w"), ("1y", "weeks or days")])
def test_without_a_usable_shift_nothing_is_made(course, shift, said):
    with pytest.raises(ShatterproofError, match=said):
        following(course, shift)
    assert not course.root.with_name("next").exists()


def test_a_date_that_is_still_past_is_pointed_out(course):
    with pytest.warns(AuthorWarning, match="2021-01-13 is past"):
        following(course, "52w")
