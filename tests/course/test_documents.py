import pytest

import shatterproof as sp
from shatterproof.course.sheets import read_sheet
from shatterproof.errors import ShatterproofError
from support.courses import SETTINGS

SHEET = """\
title: Übung
due: 2027-01-15 23:59
questions:
  - id: q1
    exercise: separating-hyperplane
    points: 1.5
    settings:
      dimension: 2
  - {id: q2, written: Why, points: 2}
"""


@pytest.fixture
def save(tmp_path):
    def save(sheet=SHEET, settings=SETTINGS, encoding="utf-8"):
        (tmp_path / "sheets").mkdir(exist_ok=True)
        (tmp_path / "sheets" / "week01.yaml").write_bytes(sheet.encode(encoding))
        (tmp_path / "course.yaml").write_bytes(settings.encode(encoding))
        return sp.Course(tmp_path)

    return save


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("\n", "\r\n", "cp1252"),
        ("\n", "  \n", "utf-16"),
        (" ", "\u00a0", "utf-8-sig"),
        ("1.5", "1,5", "utf-8"),
        ("points: 2}", "points: 2,0}", "utf-8"),
        ("10%", "10 %", "utf-8"),
        ("format: 1", 'format: "1"', "utf-8"),
        ("id: theory", "id: theory\nlanguage: EN\nstudent_id:", "utf-8"),
        ("title: Übung", "title: {en: Übung, de: }", "utf-8"),
    ],
)
def test_files_as_people_save_them_give_the_clean_result(save, old, new, encoding):
    def content(course):
        return course.settings, read_sheet(course.sheet_file("week01"))[0]

    clean = content(save())
    assert content(save(SHEET.replace(old, new), SETTINGS.replace(old, new), encoding)) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("due:", "deu:", "line 2: 'deu' is unknown. Did you mean 'due'"),
        ("questions:", "Questions:", "line 3: .*Did you mean 'questions'"),
        ("exercise:", "exercize:", "line 5: .*Did you mean 'exercise'"),
        ("points: 2", "point: 2", "line 9: .*Did you mean 'points'"),
        ("dimension:", "dimensions:", "line 8: .*Did you mean 'dimension'"),
        ("dimension: 2", "dimension: 0", "line 7: .*dimension"),
        ("-hyperplane", "-hyperplan", "line 5: .*Did you mean 'separating-hyperplane'"),
        ("title: Übung", "name: Übung", "line 1: 'name' is unknown"),
        ("2027-01-15", "01/05/2027", "line 2: .*like 2027-01-15 23:59"),
        ("23:59", "11:59 PM", "line 2: .*24-hour"),
        ("23:59", "23.59", "line 2: .*like 23:59"),
        ("1.5", "no", "line 6: .*'no' is not a number"),
        ("1.5", "-1", "line 6: .*points"),
        ("id: q2", "id: Q1", "line 3: .*'q1' is used twice"),
        ("id: q2", "id: 2", "line 9: .*such as q1"),
        ("Übung", "Übung 1: Ebenen", "line 1: .*quote text"),
    ],
)
def test_a_fault_in_a_sheet_gets_file_line_and_remedy(save, old, new, message):
    with pytest.raises(ShatterproofError, match=rf"week01\.yaml, {message}"):
        save(SHEET.replace(old, new)).assign("week01")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("timezone:", "time_zone:", "line 4: .*Did you mean 'timezone'"),
        ("Europe/Berlin", "berlin", "line 4: .*Did you mean 'Europe/Berlin'"),
        ("grace_minutes", "grace_minute", "line 5: .*Did you mean 'grace_minutes'"),
        ("10%", "0.1", "line 5: .*such as 10%"),
        ("50%", "150%", "line 6: .*more than 100%"),
        ("format: 1", "format: one", "line 1: write 'format: 1'"),
    ],
)
def test_a_fault_in_course_yaml_gets_line_and_remedy(save, old, new, message):
    with pytest.raises(ShatterproofError, match=rf"course\.yaml, {message}"):
        save(settings=SETTINGS.replace(old, new))


@pytest.mark.parametrize("seed", ["0429", "010", "no", "1e-3", "1:30", "12", "1.50"])
def test_a_seed_stays_as_typed(save, seed):
    assert save(settings=SETTINGS.replace("fixed-for-tests", seed)).settings.seed == seed
