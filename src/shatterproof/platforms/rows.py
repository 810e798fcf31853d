"""Whose each row of a platform's table is, with the help of what collecting has learnt."""

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, Person
from shatterproof.platforms.matching import Directory, Match, first_member, without_rivals
from shatterproof.platforms.names import unescaped


def identify_rows(listing: Listing, directory: Directory, ledger: Ledger) -> dict[Person, Match]:
    """Go by a row's own ids, then by the participant numbers that collecting learnt."""
    people = listing.people
    if listing.is_status_file and "logins" in listing.columns:
        return {one: _ilias_team(listing.cell(one, "logins"), directory) for one in people}
    # Groups' numbers that were taken for those of participants would lead to other people.
    participants = {} if listing.is_by_teams and not ledger.by_teams else ledger.participants
    matches = directory.identify_all([person.details for person in people])
    numbered = set(participants.values())
    if (
        "participant" in listing.columns
        and not any(person.participant in participants for person in people)
        and any(match.student and match.student.id in numbered for match in matches)
    ):
        raise ShatterproofError(
            f"{listing.path} has other participant numbers than the submissions collected for "
            "this sheet. Download the worksheet of the same assignment."
        )
    uploaders = {key.rpartition("_")[2]: one for key, one in ledger.placed_from("ILIAS").items()}
    for index, (person, match) in enumerate(zip(people, matches, strict=True)):
        learnt = participants.get(person.participant) or uploaders.get(
            listing.cell(person, "ilias_user")
        )
        if (known := directory.roster.get(learnt or "")) and (match.by_name or not match.student):
            matches[index] = Match(known)
    return {
        person: _blind(listing, person, directory)
        if person.is_anonymous and not match.student
        else match
        for person, match in zip(people, without_rivals(matches), strict=True)
    }


def students_of(rows: dict[Person, Match]) -> dict[Person, Student]:
    return {person: match.student for person, match in rows.items() if match.student}


def _blind(listing: Listing, person: Person, directory: Directory) -> Match:
    """Any member will do, since a team shares its mark."""
    team = directory.team(unescaped(listing.cell(person, "moodle_group")))
    return team if team.student else Match(doubt="has no name, because of blind marking")


def _ilias_team(logins: str, directory: Directory) -> Match:
    members = []
    for login in map(str.strip, logins.split(",")):
        if not (student := (match := directory.identify(Student("", login=login))).student):
            return Match(doubt=f"{login}: {match.reason}")
        members.append(student)
    if set(members) <= set(directory.roster.teammates(members[0].id)):
        return Match(first_member(members))
    return Match(doubt=f"{logins} are not one team in the roster")
