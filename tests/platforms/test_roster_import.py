import unicodedata

import openpyxl
import pytest

from shatterproof.course.roster import Roster, Student, load_roster, save_roster
from shatterproof.errors import ShatterproofError
from shatterproof.platforms import import_roster
from support.courses import hand_in, solutions
from support.platform_files import awkward_class, canvas_gradebook, class_list, moodle_worksheet


@pytest.fixture
def take(course, tmp_path):
    def take(text, **options):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return import_roster(course, tmp_path / "list.csv", **options)

    return take


def ids(course):
    return [student.id for student in load_roster(course.root).students]


@pytest.mark.parametrize(
    ("text", "column", "student"),
    [
        (
            "First name,Last name,ID number,Email address,Groups\nAda,Eze,007,a@x.example,Mon\n",
            "ID number",
            Student("007", "Ada", "Eze", "a@x.example", "007", group="Mon"),
        ),
        (
            "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Aufgabe:\u00a0A\nAda,Eze,,a@x.example,2.5\n",
            "E-Mail-Adresse",
            Student("a@x.example", "Ada", "Eze", "a@x.example"),
        ),
        (
            "First Name,Last Name,SID,Email,Role\nAda,Eze,007S,a@x.example,Student\n"
            "Bo,Li,,b@x.example,TA\n",
            "SID",
            Student("007S", "Ada", "Eze", "a@x.example", "007S"),
        ),
        (
            "assignment,student_id,last_name,first_name,email,score\nps1,ada,,,,1\nps2,ada,,,,2\n",
            "student_id",
            Student("ada"),
        ),
        ("student,status,score\nada,correct,1\n", "student", Student("ada")),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0429,#ae,Eze,Ada,#",
            "OrgDefinedId",
            Student("0429", "Ada", "Eze", number="0429", login="ae"),
        ),
        (
            "Status;Anrede;Vorname;Nachname;Nutzernamen;E-Mail\ndozent;Herr;Bo;Li;bl;b@x\n"
            "autor;Frau;Ada;Eze;ae;a@x\ntutor;;Cem;Öz;co;c@x\n",
            "Nutzernamen",
            Student("ae", "Ada", "Eze", "a@x", login="ae"),
        ),
        ("Matrikelnummer,email\n#N/A,mailto:a@x\n", "email", Student("a@x", email="a@x")),
        ("id\nAD\\bob\n", "id", Student("AD\\bob")),
        ("login,name\nJo\u0308rg,'=1+1\n", "login", Student("Jörg", "", "=1+1", login="Jörg")),
        (
            "Teilnehmerliste, Winter;;\n;;\nName;Vorname;Matr.-Nr.;Team\nEze;Ada;0429;-\nGesamt: 1",
            "Matr.-Nr.",
            Student("0429", "Ada", "Eze", number="0429"),
        ),
    ],
)
def test_formats(course, take, text, column, student):
    assert take(text).id_column == column
    assert load_roster(course.root).students == (student,)


@pytest.mark.parametrize(
    ("write", "column", "field"),
    [
        (class_list, "Student number", "number"),
        (canvas_gradebook, "SIS User ID", "number"),
        (moodle_worksheet, "Email address", "email"),
        (lambda *given: moodle_worksheet(*given, language="de"), "E-Mail-Adresse", "email"),
    ],
)
def test_awkward_names_are_kept(course, tmp_path, write, column, field):
    people = awkward_class()
    report = import_roster(course, write(tmp_path / "list.csv", people))
    assert report.id_column == column
    assert ids(course) == [getattr(person, field) for person in people]
    for person, student in zip(people, report.roster.students, strict=True):
        words = unicodedata.normalize("NFC", person.name).replace(",", "").split()
        assert sorted(student.name.replace(",", "").split()) == sorted(words)


def test_canvas_id_is_taken_when_logins_repeat(course, take):
    report = take(
        "LastName,FirstName,ID,SIS Login ID,Section\nPoints Possible,,,,\n"
        'Eze,Ada,6,x,-\nLi,"=""=Bo""",4,x,-\n'
    )
    assert (report.id_column, ids(course)) == ("ID", ["6", "4"])
    assert report.roster.get("4").name == "=Bo Li"
    assert "not unique" in report.notes[0]


def test_workbook_with_two_lists_asks_which(course, tmp_path):
    workbook = openpyxl.Workbook()
    for title, number in [("Monday", 429), ("Friday", 430)]:
        tab = workbook.create_sheet(title)
        tab.append(["Matrikelnummer"])
        tab.append([number])
        tab["A2"].number_format = "0000"
    workbook.save(tmp_path / "list.xlsx")
    with pytest.raises(ShatterproofError, match=r"Monday, Friday.*--tab"):
        import_roster(course, tmp_path / "list.xlsx")
    import_roster(course, tmp_path / "list.xlsx", tab="Friday")
    assert ids(course) == ["0430"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,email\nada,a@x\nbob,b@x\nADA,c@x\n", r"ada is listed more than once: line 2.*line 4"),
        ("id,name,email\n1,A B,a@x\n2,A B,a@x\n", r"a@x is listed more than once: line 2.*line 3"),
        ("id,name\nada,Ada Eze\n,Bo Li\n", r"line 3 \(Bo Li\) has no id"),
        ("id\n../x\n", "cannot be the name of a folder"),
        ("id\n..\n", "cannot be the name of a folder"),
        ("id\na*\n", "cannot be the name of a folder"),
        ("id;name\n1,23457E+11;A\n", "a spreadsheet has turned"),
        ("name,id\nEze, Ada,7\n", "line 2: more cells than the header"),
        ("name,Kürzel\nAda Eze,ae\n", "--id-column: name, Kürzel"),
        ("ada\nbob\n", "no header row"),
        ("", "no header row"),
        ("Ada,Eze,a@x\nBo,Li,b@x\n", "no header row"),
        ("a@x\nbob\nc@x\n", "no header row"),
        ("Identifier,Status\nParticipant 1,\n", "blind marking"),
        ("id,name\n", "no students"),
    ],
)
def test_faults_are_refused_by_name(course, take, text, message):
    with pytest.raises(ShatterproofError, match=message):
        take(text)
    assert ids(course) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a@x.example\n\nb@x.example\nc@x.example", ""),
        ("My class\na@x.example;\nb@x.example;\nc@x.example;\n", ""),
        ("a@x.example, b@x.example, c@x.example\n", ""),
        ("a@x.example b@x.example\tc@x.example\n", ""),
        ("Ada Eze <a@x.example>, b@x.example,\n<c@x.example>", "Ada Eze"),
        ("Eze, Ada <a@x.example>; Li, Bo <b@x.example>; c@x.example", "Ada Eze"),
        ('"Eze, Ada" <a@x.example>\n"Li, Bo" <b@x.example>\nc@x.example', "Ada Eze"),
    ],
)
def test_bare_list_of_addresses(course, take, text, name):
    assert take(text).roster.students[0].name == name
    assert ids(course) == ["a@x.example", "b@x.example", "c@x.example"]


@pytest.mark.parametrize(
    ("heading", "student", "staff"),
    [
        ("Roles", "Student", "Non-editing teacher"),
        ("Roles", "Teacher, Student", "Course creator"),
        ("Rollen", "Teilnehmer/in", "Trainer/in ohne Bearbeitungsrecht"),
        ("Rolle", "Studierende", "Studentische Hilfskraft"),
        ("Rolle/Status", "Kursmitglied", "Kursadministrator"),
        ("Role Name", "Learner", "Teaching Assistant"),
        ("role", "StudentEnrollment", "TaEnrollment"),
        ("role", "", "TA"),
    ],
)
def test_staff_are_left_out_and_named(course, take, heading, student, staff):
    report = take(f'id,{heading}\nada,"{student}"\ntina,{staff}\nbob,\n')
    assert ids(course) == ["ada", "bob"]
    assert report.notes == (f"Line 3 is no student: tina {staff}",)


def test_row_without_a_number_changes_nobody_elses_id(course, take):
    header = "First name,ID number,Email address\n"
    report = take(header + "Ada,07,a@x\nTina,,t@x\nBo,08,b@x\n")
    assert (report.id_column, ids(course)) == ("ID number", ["07", "t@x", "08"])
    assert "line 3 (Tina) has the id t@x" in report.notes[0]
    assert take(header + "Cem,09,c@x\n").added == ("09",)


def test_number_that_few_have_is_not_the_id(take):
    assert take("ID number,email\n07,a@x\n,b@x\n,c@x\n").added == ("a@x", "b@x", "c@x")


def test_id_that_was_stored_with_its_pound_sign_is_the_same_student(course, take):
    save_roster(course.root, Roster([Student("#ae", login="#ae")]))
    assert take("Username\n#ae\n").roster.students == (Student("#ae", login="ae"),)


def test_id_column_may_be_any_column(course, take):
    with pytest.raises(ShatterproofError, match="Did you mean 'Kürzel'"):
        take("name,Kürzel\nAda Eze,ae\n", id_column="Kürzl")
    take("name,Kürzel\nAda Eze,ae\n", id_column="kürzel")
    assert ids(course) == ["ae"]


def test_groups_are_teams_only_on_request(take):
    text = "id,Gruppe\nada,G1\nbob,G1\ncem,\n"
    report = take(text)
    assert len(report.roster.teammates("ada")) == 1
    assert "--team-column Gruppe" in report.notes[0]
    report = take(text, team_column="Gruppe")
    assert [student.id for student in report.roster.teammates("ada")] == ["ada", "bob"]
    assert take("id,team\nbob,\n").changes == ("bob: team G1 -> (none)",)


def groups(report):
    return [(student.group, student.team) for student in report.roster.students]


@pytest.mark.parametrize("heading", ["Group", "GRUPPE", "Groups", "Tutorium", "Übungsgruppe"])
def test_groups_are_tutorials(take, heading):
    report = take(f"id;{heading}\nada;Mo 10\nbob;mo 10\ncem;-\ndan;01\n")
    assert report.group_column == heading
    assert [student.id for student in report.roster.group("Mo 10")] == ["ada", "bob"]
    assert groups(report)[2:] == [("", ""), ("01", "")]


@pytest.mark.parametrize(
    ("header", "options", "expected"),
    [
        ("Gruppe,Tutorium", {}, ("b", "")),
        ("Gruppe,Tutorium", {"team_column": "Gruppe"}, ("b", "a")),
        ("Gruppe,Raum", {"team_column": "Gruppe"}, ("", "a")),
        ("Gruppe,Raum", {"group_column": "raum"}, ("b", "")),
        ("Team,Group", {}, ("b", "a")),
        ("Team,Raum", {"group_column": "Team"}, ("a", "a")),
    ],
)
def test_group_and_team_columns(take, header, options, expected):
    assert groups(take(f"id,{header}\nada,a,b\n", **options)) == [expected]


def test_groups_change_only_by_a_list_of_tutorials(take):
    take("email,Tutorium\na@x,Mon\nb@x,Mon\n")
    take("email,Groups\na@x,\nb@x,\n")
    report = take("Identifier,Email address,Group\nParticipant 1,a@x,Team 1\n")
    assert groups(report) == [("Mon", ""), ("Mon", "")]
    report = take("email,Tutorium\na@x,Fri\nb@x,\n")
    assert report.changes == ("a@x: group Mon -> Fri", "b@x: group Mon -> (none)")


@pytest.mark.parametrize(
    "cell",
    [
        "Not a member of any group, so unable to make submissions.",
        "Member of more than one group, so unable to make submissions.",
        "Kein Mitglied einer Gruppe. Die Abgabe von Aufgaben ist nicht möglich.",
        "Default group",
        "Standard-Gruppe",
        "No groups",
        "ohne Gruppe",
    ],
)
def test_students_without_a_group_are_no_team(take, cell):
    text = f"id;Group\nada;{cell}\nbob;{cell}\ncem;Dr. No\n"
    report = take(text, team_column="Group", group_column="Group")
    assert groups(report) == [("", ""), ("", ""), ("Dr. No", "Dr. No")]


def test_late_enrolment_keeps_everyone_and_their_kind_of_id(course, take):
    take("email\na@x\n")
    report = take("Matrikelnummer,email\n2,b@x\n")
    assert (report.added, ids(course)) == (("b@x",), ["a@x", "b@x"])
    assert take("Matrikelnummer,email\n2,b@x\n").added == ()


def test_worksheet_completes_a_list_but_does_not_choose_between_namesakes(course, take, tmp_path):
    take("Matrikelnummer,Name\n1,Anna Schmidt\n2,Anna Schmidt\n3,Seán O'Brien\n")
    people = awkward_class()
    report = import_roster(course, moodle_worksheet(tmp_path / "w.csv", [*people[:2], people[10]]))
    assert [student.email for student in report.roster.students] == ["", "", people[10].email]
    assert [line[-15:] for line in report.left_out] == ["could be 1 or 2"] * 2


def test_namesake_with_another_id_is_another_student(course, take):
    take("id,name\nanna1,Anna Schmidt\n")
    take("id,name\nanna2,Anna Schmidt\n")
    assert ids(course) == ["anna1", "anna2"]


def test_newcomer_does_not_take_over_a_students_id(course, take):
    take("id,name,email\n1,Anna Schmidt,a@x\n")
    assert "shares an id with Anna Schmidt" in take("id,name,email\n1,Bo Li,b@x\n").left_out[0]
    assert take("id,name,email\n1,Anna Li,c@x\n").changes == (
        "1: last name Schmidt -> Li",
        "1: email a@x -> c@x",
    )


def test_last_student_is_not_taken_for_a_total(course, take):
    take("Last name,First name,id\nEze,Ada,1\n---,---,---\nSum,Wing,2\n")
    assert ids(course) == ["1", "2"]


def test_lost_leading_zero_is_reported_not_guessed(course, take):
    take("Matrikelnummer,email\n0429,a@x\n")
    assert "429 differs only in leading zeros from 0429" in take("id\n429\n").left_out[0]
    assert take("Matrikelnummer,email\n429,a@x\n").changes == (
        "0429: number stays 0429; the file has 429",
    )
    take("Matrikelnummer,email\n429,a@x\n", id_column="Matrikelnummer")
    assert load_roster(course.root).students == (Student("0429", email="a@x", number="0429"),)


def test_another_id_can_be_chosen_until_work_is_handed_in(course, take):
    text = "Matrikelnummer,login\n1,ada\n"
    take(text)
    assert take(text, id_column="login").changes == ("1: id 1 -> ada",)
    take(text)
    (course.root / "submitted/ada/week01").mkdir(parents=True)
    with pytest.raises(ShatterproofError, match="ada has handed in work"):
        take(text, id_column="Matrikelnummer")
    assert ids(course) == ["ada"]


def test_work_under_a_login_keeps_its_student_in_the_roster(course, take):
    take("id,login\n7001,aeze\n7002,bberg\n")
    (course.root / "submitted/aeze/week01").mkdir(parents=True)
    with pytest.raises(ShatterproofError, match="7001 has handed in work"):
        take("id\n7002\n", remove_others=True)


def test_a_team_gets_no_work_from_a_student_whose_id_is_its_name(course, take):
    (note,) = take("id,team\n1,1\n2,1\n3,2\n4,2\n").notes
    assert "both a student's id and another's team: 2." in note
    hand_in(course, "2", solutions(course, "1"), "answers.json")
    marks = course.grade("week01").marks
    assert [marks[one].score for one in "1234"] == [9, 9, None, None]


def test_others_are_removed_only_on_request_and_without_work(course, take):
    take("id\nada\nbob\ncem\n")
    (course.root / "submitted/bob").mkdir(parents=True)
    with pytest.raises(ShatterproofError, match="bob has handed in work"):
        take("id\nada\n", remove_others=True)
    assert take("id\nada\nbob\n", remove_others=True).changes == ("cem: removed",)
    assert ids(course) == ["ada", "bob"]
