"""What people and platforms write above the columns of a table of students, and under its rows."""

import re
from collections.abc import Collection

from shatterproof.files.spelling import folded

# Headings without case, spaces and punctuation. Of two in one table, the earlier here is taken.
HEADINGS = {
    "id": "studentid id identifier userid kennung student studentin studentenid studierendenid",
    "number": "matrikelnummer matrikelnr matrnr matnr matrikel mtknr matriculationnumber "
    "matriculation studentnumber studentno idnumber idnummer sisuserid sid orgdefinedid "
    "studentnr studentennummer studierendennummer studentennr studierendennr matrnummer",
    "login": "login username benutzername anmeldename sisloginid loginid benutzerkennung netid "
    "nutzername nutzernamen benutzernamen user account benutzer nutzer nutzerkennung",
    "email": "email emailaddress emailadresse mail mailadresse emailid emails emailaddresses "
    "emailadressen",
    "first_name": "firstname vorname givenname forename first",
    "last_name": "lastname nachname surname familyname familienname last",
    "name": "fullname vollstaendigername name studentname",
    "team": "team teamid teamname teamnumber teamnummer teamnr",
    "group": "tutorium tutoriumsgruppe tutorial tutorialgroup uebungsgruppe group groups gruppe "
    "gruppen",
    "role": "role roles rolle rollen rolename courserole kursrolle rollestatus enrollmenttype",
    "assignment": "assignment",
    "update": "update",
    "mark": "mark",
    "ilias_user": "usrid",
    "logins": "logins",
    "status": "status",
    "grade": "grade bewertung",
    "maximum": "maximumgrade bestwertung",
    "changeable": "gradecanbechanged bewertungkanngeaendertwerden",
    "comment": "feedbackcomments feedbackalskommentar comment",
    "due": "duedate faelligkeitsdatum abgabetermin",
    "submitted": "lastmodifiedsubmission zuletztgeaendertabgabe submitted submittedat "
    "submissiontime lastsubmission letzteabgabe abgabezeit",
}
ID_KINDS = ("id", "number", "login", "email", "canvas_id")
_KINDS = {word: kind for kind, words in HEADINGS.items() for word in words.split()}
_TOTAL = re.compile(
    r"(totals?|sums?|summen?|anzahl|averages?|avg|means?|median|mittel|schnitt|[ø∅σ∑]|"
    r"(gesamt|durchschnitt|mittelwert)[^\W\d]*)(?![\w@]|\.\w)",
    re.IGNORECASE,
)


def kind_of_column(heading: str) -> str | None:
    word = folded(heading)
    return _KINDS.get(word, "number" if re.fullmatch(r"matr(?!ix|ice|ize)\D*", word) else None)


def is_from_canvas(headings: Collection[str]) -> bool:
    """Then `ID` is Canvas's own count of its users, which may equal someone else's number."""
    return bool({"sisloginid", "sisuserid"}.intersection(map(folded, headings)))


def is_total(label: str) -> bool:
    return bool(_TOTAL.match(label))
