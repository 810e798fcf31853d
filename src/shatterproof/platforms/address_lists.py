"""A class list that is nothing but e-mail addresses, as copied from a mail program."""

import re

from shatterproof.files.tables import Row, Table

_ADDRESS = r"""[^\s<>,;:"@]+@[^\s<>,;:"@]+"""
_RECIPIENT = re.compile(
    rf"[\s,;]*+(?:(?:mailto:)?(?P<bare>{_ADDRESS})"
    rf"|(?P<name>[^<>@]*)<(?:mailto:)?(?P<address>{_ADDRESS})>)[\s,;]*"
)


def bare_address(cell: str) -> str:
    """`a@x` for `Ada Eze <a@x>` or `mailto:a@x`."""
    found = _RECIPIENT.fullmatch(cell)
    return (found["bare"] or found["address"]) if found else cell


def address_table(table: Table) -> Table | None:
    """With a header and a row for each address. `None` if the table holds anything else."""
    rows = [Row(0, ("email", "name"))]
    for row in table.rows:
        line, position = ", ".join(filter(None, row.cells)), 0
        if "@" not in line and len(rows) == 1:  # a title
            continue
        while position < len(line):
            if not (found := _RECIPIENT.match(line, position)):
                return None
            name = (found["name"] or "").strip("\"' ")
            rows.append(Row(row.line, (found["bare"] or found["address"], name)))
            position = found.end()
    return Table(tuple(rows), table.delimiter, table.tab) if len(rows) > 1 else None
