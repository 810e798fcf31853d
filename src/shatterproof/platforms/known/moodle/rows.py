"""Whose each row of a grading worksheet is, with the help of what collecting has learnt."""

from shatterproof.errors import ShatterproofError
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, Person, students_of
from shatterproof.platforms.matching import Directory, Match
from shatterproof.platforms.names import unescaped

BLIND = Match(doubt="has no name, because of blind marking")


def is_by_teams(listing: Listing) -> bool:
    """The worksheet has a column of groups only if they hand in together."""
    return "participant" in listing.columns and "moodle_group" in listing.columns


def group_of(listing: Listing, person: Person) -> str:
    return unescaped(listing.cell(person, "moodle_group"))


def identify_rows(listing: Listing, directory: Directory, ledger: Ledger) -> dict[Person, Match]:
    """Go by a row's own ids, then by the participant numbers that collecting learnt."""
    # Groups' numbers that were taken for those of participants would lead to other people.
    participants = {} if is_by_teams(listing) and not ledger.by_teams else ledger.participants
    rows = listing.matched(directory, lambda person: participants.get(person.participant))
    numbered = set(participants.values())
    if (
        "participant" in listing.columns
        and not any(person.participant in participants for person in rows)
        and any(student.id in numbered for student in students_of(rows).values())
    ):
        raise ShatterproofError(
            f"{listing.path} has other participant numbers than the submissions collected for "
            "this sheet. Download the worksheet of the same assignment."
        )
    for person, match in rows.items():
        if person.is_anonymous and not match.student:
            # Any member will do, since a team shares its mark.
            team = directory.team(group_of(listing, person))
            rows[person] = team if team.student else BLIND
    return rows
