from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.platforms import collect, import_roster
from support import platform_files as files

PEOPLE = files.awkward_class()
ANNA, OTHER_ANNA = PEOPLE[:2]
ADA, BO, CEM = PEOPLE[26], PEOPLE[27], PEOPLE[28]
DUE = datetime(2027, 1, 15, 23, 59)


def work_of(people):
    return {person: {"week01.ipynb": person.login} for person in people}


def reasons(report):
    return {item.entry: item.reason for item in report.unmatched}


@pytest.mark.parametrize(("joint", "language"), [("/", "en"), ("_/", "de"), ("_", "en")])
def test_moodle_with_worksheet(course, enrol, handed_in, tmp_path, joint, language):
    enrol(PEOPLE)
    times = {person: DUE - timedelta(minutes=59 - i) for i, person in enumerate(PEOPLE[:-1])}
    report = collect(
        course,
        "week01",
        files.moodle_zip(tmp_path / "a.zip", work_of(times), joint=joint),
        worksheet=files.moodle_worksheet(tmp_path / "w.csv", PEOPLE, times, language=language),
    )
    assert (report.unmatched, report.missing, report.notes) == ((), (PEOPLE[-1].number,), ())
    for minute, person in enumerate(times):
        assert handed_in(person.number) == {
            "week01.ipynb": person.login,
            "timestamp.txt": f"2027-01-15 22:{minute:02}:00.000000 UTC",
        }


@pytest.mark.parametrize("write", [files.ilias_zip, files.canvas_zip])
def test_ilias_and_canvas_keep_lateness_and_invent_no_time(course, handed_in, tmp_path, write):
    import_roster(course, files.canvas_gradebook(tmp_path / "g.csv", PEOPLE))
    archive = write(tmp_path / "a.zip", work_of(PEOPLE), late=[BO])
    report = collect(course, "week01", archive)
    assert reasons(report) == {}
    assert [item.student for item in report.collected if item.late] == [BO.number]
    for person in PEOPLE:
        own = handed_in(person.number)
        assert own.pop("week01.ipynb") == person.login
        assert list(own) == (["late.txt"] if person == BO else [])

    times = files.times_table(tmp_path / "t.csv", {BO: DUE + timedelta(days=1)})
    report = collect(course, "week01", archive, worksheet=times)
    assert [item.student for item in report.collected if item.outcome == "updated"] == [BO.number]
    assert handed_in(BO.number)["timestamp.txt"] == "2027-01-16 22:59:00.000000 UTC"


def test_moodle_without_worksheet_never_chooses_between_namesakes(
    course, enrol, handed_in, tmp_path
):
    enrol(PEOPLE)
    report = collect(course, "week01", files.moodle_zip(tmp_path / "a.zip", work_of(PEOPLE)))
    assert set(reasons(report)) == {f"{p.name}_{p.participant}" for p in PEOPLE[:4]}
    assert reasons(report)["Anna Schmidt_7100"] == "could be 000429 or 000430"
    assert (report.unmatched[0].kept_in / "week01.ipynb").read_text() == ANNA.login
    for person in PEOPLE[4:]:
        assert handed_in(person.number) == {"week01.ipynb": person.login}


def test_namesake_outside_the_roster_is_not_taken_for_the_student(course, enrol, tmp_path):
    enrol([ANNA])
    both = files.moodle_zip(tmp_path / "a.zip", work_of([ANNA, OTHER_ANNA]))
    assert len(collect(course, "week01", both).unmatched) == 2
    collect(course, "week01", files.moodle_zip(tmp_path / "b.zip", work_of([ANNA])))
    other = files.moodle_zip(tmp_path / "c.zip", work_of([OTHER_ANNA]))
    assert "another number" in reasons(collect(course, "week01", other))["Anna Schmidt_7101"]
    worksheet = files.moodle_worksheet(tmp_path / "w.csv", [OTHER_ANNA])
    report = collect(course, "week01", other, worksheet=worksheet)
    assert reasons(report) == {"Anna Schmidt_7101": "not in the roster"}


def test_participant_numbers_serve_a_later_download(course, enrol, handed_in, tmp_path):
    enrol(PEOPLE[:2])
    worksheet = files.moodle_worksheet(tmp_path / "w.csv", PEOPLE[:2], {ANNA: DUE})
    first = files.moodle_zip(tmp_path / "a.zip", work_of([ANNA]))
    collect(course, "week01", first, worksheet=worksheet)
    collect(course, "week01", files.moodle_zip(tmp_path / "b.zip", work_of(PEOPLE[:2])))
    assert handed_in(OTHER_ANNA.number) == {"week01.ipynb": OTHER_ANNA.login}
    assert "timestamp.txt" in handed_in(ANNA.number)


def test_choice_by_hand_is_remembered_and_can_be_corrected(course, enrol, handed_in, tmp_path):
    enrol(PEOPLE[:2])
    archive = files.moodle_zip(tmp_path / "a.zip", work_of([ANNA]))
    (unmatched,) = collect(course, "week01", archive).unmatched
    collect(course, "week01", archive, assign={unmatched.entry: OTHER_ANNA.email})
    assert not unmatched.kept_in.exists()
    assert handed_in(OTHER_ANNA.number) == {"week01.ipynb": ANNA.login}

    folder = "Anna Schmidt_7100_assignsubmission_file/"
    report = collect(course, "week01", archive, assign={folder: ANNA.number})
    assert report.missing == (OTHER_ANNA.number,)
    later = files.moodle_zip(tmp_path / "b.zip", {ANNA: {"new.ipynb": "again"}})
    collect(course, "week01", later)
    assert (handed_in(ANNA.number), handed_in(OTHER_ANNA.number)) == ({"new.ipynb": "again"}, {})


def test_choice_for_a_loose_file_holds_only_for_that_file(course, enrol, tmp_path):
    enrol([ADA])
    first = files.write_zip(tmp_path / "a.zip", {"week01.ipynb": "Ada's"})
    collect(course, "week01", first, assign={"week01.ipynb": ADA.number})
    assert collect(course, "week01", first).unmatched == ()
    second = files.write_zip(tmp_path / "b.zip", {"week01.ipynb": "someone else's"})
    assert list(reasons(collect(course, "week01", second))) == ["week01.ipynb"]


@pytest.mark.parametrize(
    ("assign", "message"),
    [({"zed": ADA.number}, "no single entry 'zed'"), ({"x.txt": "455"}, "'455' is not in the")],
)
def test_wrong_choice_is_refused(course, enrol, tmp_path, assign, message):
    enrol([ADA])
    with pytest.raises(ShatterproofError, match=message):
        collect(course, "week01", files.write_zip(tmp_path / "a.zip", {"x.txt": ""}), assign=assign)


def test_plain_folder(course, enrol, handed_in, tmp_path):
    enrol([ADA, BO, CEM, ANNA])
    for name in [
        f"{ADA.login}/week01/answers.yaml",
        f"week01_{BO.email}.ipynb",
        "Adler, Chloé/a.ipynb",
        "429/a.ipynb",
        f"stranger/{ADA.number}.ipynb",
    ]:
        (path := tmp_path / "inbox/all" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("x")
    report = collect(course, "week01", tmp_path / "inbox")
    assert [list(handed_in(person.number)) for person in (ADA, BO, CEM, ANNA)] == [
        ["answers.yaml"],
        [f"week01_{BO.email}.ipynb"],
        ["a.ipynb"],
        [],
    ]
    assert list(reasons(report)) == ["all/429", "all/stranger"]
    assert "leading zeros" in reasons(report)["all/429"]


def test_ilias_logins_and_numbers_are_not_mistaken(course, tmp_path):
    (tmp_path / "r.csv").write_text("login,name\nsmith,Bo Smith\n77,Cem Li\nnn,Nora Null\n")
    import_roster(course, tmp_path / "r.csv")
    names = ["Smith_Anna_a_smith_5/a", "Doe_Jo_jd_77/a", "Team 3/Null_Nora_nn_6/a"]
    report = collect(
        course, "week01", files.write_zip(tmp_path / "a.zip", dict.fromkeys(names, ""))
    )
    assert [item.student for item in report.collected] == ["nn"]
    assert set(reasons(report)) == {"Smith_Anna_a_smith_5", "Doe_Jo_jd_77"}


def test_canvas_text_entries_and_anonymous_uploads(course, handed_in, tmp_path):
    import_roster(course, files.canvas_gradebook(tmp_path / "g.csv", [ADA, BO]))
    names = ["adlerada_76_text.html", "adlerada_76_5_2_b-1.ipynb", "LATE_anon_Ab3xZ_6_a.ipynb"]
    archive = files.write_zip(tmp_path / "a.zip", dict.fromkeys(names, ""))
    collect(course, "week01", archive, assign={"anon_Ab3xZ": BO.number})
    assert set(handed_in(ADA.number)) == {"text.html", "2_b-1.ipynb"}
    assert set(handed_in(BO.number)) == {"a.ipynb", "late.txt"}


def test_moodle_group_number_is_no_participant_number(course, enrol, handed_in, tmp_path):
    enrol([replace(ADA, team="T1"), replace(BO, team="T1"), CEM])
    rows = [
        [f"Participant {p.participant}", p.name, p.email, group, "2027-01-15 12:00"]
        for p, group in [(ADA, "Red"), (BO, "Red"), (CEM, "")]
    ]
    header = ["Identifier", "Full name", "Email address", "Group", "Last modified (submission)"]
    archive = files.write_zip(
        tmp_path / "a.zip", {f"Red_{CEM.participant}_assignsubmission_file/a.ipynb": "ours"}
    )
    worksheet = files.write_csv(tmp_path / "w.csv", [header, *rows])
    assert collect(course, "week01", archive, worksheet=worksheet).missing == (CEM.number,)
    assert set(handed_in(ADA.number)) == {"a.ipynb", "timestamp.txt"}


def test_worksheet_of_another_assignment_is_refused(course, enrol, tmp_path):
    enrol([ADA])
    worksheet = files.moodle_worksheet(tmp_path / "w.csv", [replace(ADA, participant=1)])
    archive = files.moodle_zip(tmp_path / "a.zip", work_of([ADA]))
    with pytest.raises(ShatterproofError, match="worksheet of the same assignment"):
        collect(course, "week01", archive, worksheet=worksheet)


def test_worksheet_that_disagrees_with_a_folder_is_not_overruled(course, enrol, tmp_path):
    enrol([ADA, BO, CEM])
    listed = [ADA, replace(CEM, participant=BO.participant)]
    worksheet = files.moodle_worksheet(tmp_path / "w.csv", listed)
    archive = files.moodle_zip(tmp_path / "a.zip", work_of([ADA, BO]))
    assert reasons(collect(course, "week01", archive, worksheet=worksheet)) == {
        "Björn Adler_7127": "the worksheet has that number on line 3 (Chloé Adler)"
    }


def test_unreadable_time_is_refused(course, enrol, tmp_path):
    enrol([ADA])
    (tmp_path / "t.csv").write_text(f"id,submitted\n{ADA.number},01/02/2027 10:00\n")
    archive = files.ilias_zip(tmp_path / "a.zip", work_of([ADA]))
    with pytest.raises(ShatterproofError, match=r"line 2.*01/02/2027"):
        collect(course, "week01", archive, worksheet=tmp_path / "t.csv")


def test_roster_comes_first(course, tmp_path):
    with pytest.raises(ShatterproofError, match="shatterproof roster FILE"):
        collect(course, "week01", files.moodle_zip(tmp_path / "a.zip", work_of([ADA])))


def test_a_canvas_id_that_is_a_students_number_files_nothing_under_it(course, enrol, tmp_path):
    ada, stranger = files.person(1, "Ada", "Eze"), files.person(2, "Bo", "Lind")
    enrol([replace(ada, number=str(stranger.platform_id))])
    archive = files.canvas_zip(tmp_path / "a.zip", {stranger: {"a.ipynb": ""}})
    report = collect(course, "week01", archive)
    assert (report.collected, len(report.unmatched)) == ((), 1)


def test_blind_marking_is_named_and_waits_for_the_names(course, enrol, handed_in, tmp_path):
    enrol([ADA, BO])
    hidden = [replace(p, first_name="", last_name="Participant") for p in (ADA, BO)]
    archive = files.moodle_zip(tmp_path / "a.zip", work_of(hidden))
    rows = [[f"Participant {p.participant}", "2027-01-15 12:00"] for p in hidden]
    blind = files.write_csv(tmp_path / "b.csv", [["Identifier", "submitted"], *rows])
    report = collect(course, "week01", archive, worksheet=blind)
    assert set(reasons(report).values()) == {"has no name, because of blind marking"}
    assert "Reveal the identities" in report.notes[0]
    named = files.moodle_worksheet(tmp_path / "w.csv", [ADA, BO])
    for worksheet in (named, blind, None):
        assert collect(course, "week01", archive, worksheet=worksheet).unmatched == ()
    assert handed_in(BO.number)["week01.ipynb"] == BO.login


def test_work_that_came_through_the_exchange_is_not_missing(course, enrol, tmp_path):
    enrol([ADA, BO, CEM])
    (course.root / "submitted" / BO.login / "week01").mkdir(parents=True)
    archive = files.moodle_zip(tmp_path / "a.zip", work_of([ADA]))
    assert collect(course, "week01", archive).missing == (CEM.number,)


def test_a_time_that_fits_no_entry_is_named(course, tmp_path):
    (tmp_path / "class.csv").write_text("id,team\nada,T1\nbob,T1\ncem,\n")
    import_roster(course, tmp_path / "class.csv")
    (tmp_path / "work/ada").mkdir(parents=True)
    (tmp_path / "work/ada/answers.yaml").write_text("q1: 1")
    times = "".join(f"{one},2027-01-16 10:00\n" for one in ("bob", "T1", "cem"))
    (tmp_path / "t.csv").write_text(f"id,submitted\n{times}")
    notes = collect(course, "week01", tmp_path / "work", worksheet=tmp_path / "t.csv").notes
    assert [note.rpartition(" ")[2] for note in notes] == ["uploaded", "uploaded", "archive"]
