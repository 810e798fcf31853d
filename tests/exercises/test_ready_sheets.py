import pytest

import shatterproof as sp
from shatterproof.course.sheets import READY_SHEETS, read_sheet, sheet_files
from shatterproof.rendering.markdown import markdown_faults

FILES = sheet_files(READY_SHEETS)
SHEETS = {name: read_sheet(path)[0] for name, path in FILES.items()}


def copying(sheet, variants):
    """The share of the auto-graded points that the previous variant's solutions earn."""
    questions = [question for question in sheet.marked if question.exercise_in(None)]
    earned = 0
    for question in questions:
        exercise = question.exercise_in(None)
        tasks = [exercise.generate(f"copy {n}", **question.settings) for n in range(variants)]
        scores = [task.grade(tasks[n - 1].solution()).score for n, task in enumerate(tasks)]
        earned += question.points * sum(scores) / variants
    return earned / sum(question.points for question in questions)


def test_the_sheets_name_built_in_exercises_and_repeat_none():
    found = (one.exercise_in(None) for sheet in SHEETS.values() for one in sheet.marked)
    used = [exercise.name for exercise in found if exercise]
    assert sorted(used) == sorted(one.name for one in sp.catalogue() if one.name in used)


def test_the_first_sheet_needs_no_marking_by_hand():
    assert all(question.exercise_in(None) for question in SHEETS["week01"].marked)


@pytest.mark.parametrize("name", SHEETS)
def test_all_wording_is_in_both_languages_and_typesets(name):
    sheet = SHEETS[name]
    texts = [getattr(one, key, None) for one in sheet.questions for key in ("text", "written")]
    assert any(texts)
    for wording in filter(None, [sheet.title, *texts]):
        assert wording["en"] != wording["de"]
        assert markdown_faults(wording["en"]) == markdown_faults(wording["de"]) == []


@pytest.mark.parametrize("name", SHEETS)
def test_there_is_no_deadline_until_its_line_is_uncommented(name, tmp_path):
    assert SHEETS[name].due is None
    edited = tmp_path / FILES[name].name
    edited.write_text(FILES[name].read_text("utf-8").replace("# due:", "due:"), "utf-8")
    assert read_sheet(edited)[0].due.endswith("23:59")


@pytest.mark.parametrize("name", SHEETS)
def test_copying_earns_at_most_a_tenth(name):
    assert copying(SHEETS[name], variants=30) <= 0.1
