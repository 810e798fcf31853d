"""Invented classes, and the files that Moodle, ILIAS and Canvas would give a TA for them.

Nothing here uses shatterproof. `work` maps a person to their files, {name: text or bytes};
`times` maps a person to the wall-clock time of handing in.
"""

import csv
import io
import re
import unicodedata
import zipfile
from dataclasses import dataclass
from datetime import datetime

DOWNLOADED = datetime(2027, 1, 20, 9, 0)


@dataclass(frozen=True)
class Person:
    first_name: str
    last_name: str
    number: str
    login: str
    email: str
    participant: int
    platform_id: int
    team: str = ""

    @property
    def name(self):
        return f"{self.first_name} {self.last_name}".strip()


def person(index, first_name, last_name, team=""):
    """Numbers have leading zeros, logins have underscores, and no two kinds of id coincide."""
    login = f"st_{index}x"
    email = f"{login}@uni.example"
    return Person(
        first_name, last_name, f"{429 + index:06}", login, email, 7100 + index, 50 + index, team
    )


AWKWARD_NAMES = [
    ("Anna", "Schmidt"),
    ("Anna", "Schmidt"),
    ("Jörg", "Müller"),
    ("Joerg", "Mueller"),
    (unicodedata.normalize("NFD", "Zoë"), unicodedata.normalize("NFD", "Brontë")),
    ("John", "Doe, Jr."),
    ("=1+1", "Formula"),
    ("+Plus", "-Minus"),
    ("At", "@SUM(A1)"),
    ("<b>", "Bold</b>"),
    ("Seán", "O'Brien"),
    ('Robert "Bob"', "Tables;--"),
    ("Under_score", "Two_2_Parts"),
    ("María José", "de la Cruz García"),
    ("伟", "王"),
    ("محمد", "علي"),
    ("Ольга", "Иванова"),
    ("Łukasz", "Dvořák"),
    ("İpek", "Işık"),
    ("Thị Hồng", "Nguyễn"),
    ("", "Mononym"),
    ("Dot", "../../Dot"),
    ("Back\\", "Slash"),
    ("Ben", "LATE"),
    ("Käthe", "Weiß-Groß"),
    ("Null", "None"),
]


def awkward_class(size=60):
    """Its first two share a name, and the next two share it in ASCII."""
    firsts = ["Ada", "Björn", "Chloé", "Dara", "Emeka", "Farid", "Greta"]
    lasts = ["Adler", "van den Berg", "Çelik", "Dubois", "Eze"]
    names = AWKWARD_NAMES + [(first, last) for last in lasts for first in firsts]
    return [person(index, *name) for index, name in enumerate(names[:size])]


def write_zip(path, files, downloaded=DOWNLOADED):
    """All three platforms date every file with the time of the download."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            info = zipfile.ZipInfo(name, downloaded.timetuple()[:6])
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return path


def write_csv(path, rows, delimiter=",", encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as stream:
        csv.writer(stream, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return path


def read_csv(path, delimiter=","):
    text = path.read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def class_list(path, people):
    """A spreadsheet whose id is the student number."""
    header = ["Student number", "First name", "Last name", "Email", "Login", "Team"]
    rows = [[p.number, p.first_name, p.last_name, p.email, p.login, p.team] for p in people]
    return write_csv(path, [header, *rows])


def moodle_zip(path, work, *, joint="/", downloaded=DOWNLOADED):
    """`joint` is "/" since Moodle 4.1, "_/" before, and "_" for a download without folders."""
    files = {}
    for p, own in work.items():
        name = re.sub(r"""[&<>"`|':\\/]""", "", p.name.replace("_", " "))
        for file, content in own.items():
            files[f"{name}_{p.participant}_assignsubmission_file{joint}{file}"] = content
    return write_zip(path, files, downloaded)


_WORKSHEET_HEADERS = {
    "en": "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments",
    "de": "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,"
    "Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"
    "Feedback als Kommentar",
}
_GERMAN_DAYS = "Montag,Dienstag,Mittwoch,Donnerstag,Freitag,Samstag,Sonntag"
_GERMAN_MONTHS = (
    "Januar,Februar,März,April,Mai,Juni,Juli,August,September,Oktober,November,Dezember"
)


def _moodle_time(time, language):
    if language == "en":
        return f"{time:%A}, {time.day} {time:%B %Y}, {time.hour % 12 or 12}:{time:%M %p}"
    day, month = _GERMAN_DAYS.split(",")[time.weekday()], _GERMAN_MONTHS.split(",")[time.month - 1]
    return f"{day}, {time.day}. {month} {time:%Y, %H:%M}"


def moodle_worksheet(path, people, times=None, *, language="en", maximum=100):
    """Quoted as PHP does it: whatever holds a space, too."""
    prefix, submitted, nothing, yes, separator = {
        "en": ("Participant ", "Submitted for grading", "No submission", "Yes", "."),
        "de": ("Teilnehmer/in", "Zur Bewertung abgegeben", "Keine Abgabe", "Ja", ","),
    }[language]
    rows = [_WORKSHEET_HEADERS[language].split(",")]
    for p in people:
        time = (times or {}).get(p)
        rows.append(
            [
                *[f"{prefix}{p.participant}", p.name, p.email, submitted if time else nothing, ""],
                *[f"{maximum:.2f}".replace(".", separator), yes],
                *[_moodle_time(time, language) if time else "-", "-", ""],
            ]
        )

    def quoted(cell):
        return '"' + cell.replace('"', '""') + '"' if re.search(r'[ ,"\\]', cell) else cell

    path.write_bytes("".join(",".join(map(quoted, row)) + "\n" for row in rows).encode("utf-8-sig"))
    return path


def _ilias_ascii(text):
    text = unicodedata.normalize("NFC", text)
    for letter, plain in zip("äöüÄÖÜß", ["ae", "oe", "ue", "Ae", "Oe", "Ue", "ss"], strict=True):
        text = text.replace(letter, plain)
    text = text.translate(str.maketrans("áéëíÇ<>&", "aeeiClga"))
    return re.sub(rb'[\x7f-\xff:\\/*?"|]', b"_", text.encode()).decode()


def ilias_zip(path, work, *, late=(), within="Blatt 1/Abgaben/", downloaded=DOWNLOADED):
    files = {}
    for p, own in work.items():
        folder = _ilias_ascii(f"{p.last_name}_{p.first_name}_{p.login}_{p.platform_id}")
        for file, content in own.items():
            files[f"{within}{folder}/{'Late Submission - ' if p in late else ''}{file}"] = content
    return write_zip(path, files, downloaded)


def canvas_zip(path, work, *, late=(), first_upload=9000, downloaded=DOWNLOADED):
    files = {}
    for p, own in work.items():
        name = re.sub(r"_(\d+)_", r"\1", unicodedata.normalize("NFC", p.last_name + p.first_name))
        prefix = re.sub(r"\W", "", name.lower()) + ("_LATE" if p in late else "")
        for file, content in own.items():
            files[f"{prefix}_{p.platform_id}_{first_upload + len(files)}_{file}"] = content
    return write_zip(path, files, downloaded)


def canvas_gradebook(path, people, *, assignment="Week 1", maximum=10, delimiter=","):
    """Its column to fill is f"{assignment} (812)". With semicolons, numbers have commas."""
    separator = "," if delimiter == ";" else "."
    points, quiz = f"{maximum:.2f}".replace(".", separator), f"5{separator}00"
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    rows = [
        [*header, "Quiz (811)", f"{assignment} (812)", "Current Score"],
        [*[""] * 6, "Manual Posting", ""],
        ["    Points Possible", *[""] * 4, quiz, points, "(read only)"],
    ]
    for p in people:
        name = ", ".join(filter(None, [p.last_name, p.first_name]))
        rows.append([name, p.platform_id, p.number, p.login, "Learning Theory", quiz, "", "100"])
    rows.append(["Student, Test", 999, "", "0f3a9c", "Learning Theory", "", "", ""])
    return write_csv(path, rows, delimiter)


def times_table(path, times):
    """What a TA makes for ILIAS or Canvas, whose zips hold no times."""
    rows = [[p.number, f"{time:%Y-%m-%d %H:%M}"] for p, time in times.items()]
    return write_csv(path, [["id", "submitted"], *rows])
