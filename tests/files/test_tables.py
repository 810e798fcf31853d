import csv
import io

import openpyxl
import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.files.tables import csv_text, read_table, read_tables, write_table

CLEAN = [("id", "name"), ("0429", "Jörg"), ("7", "Doe, Jr.")]
COMMAS = 'id,name\n0429,Jörg\n7,"Doe, Jr."\n'
SEMICOLONS = "id;name\r\n0429;Jörg\r\n7;Doe, Jr.\r\n"


def cells(table):
    return [row.cells for row in table.rows]


def saved(tmp_path, data):
    (tmp_path / "table.csv").write_bytes(data)
    return tmp_path / "table.csv"


@pytest.mark.parametrize(
    ("data", "delimiter"),
    [
        (COMMAS.encode(), ","),
        (COMMAS.encode("utf-8-sig"), ","),
        (COMMAS.replace("\n", "\r").encode(), ","),
        (SEMICOLONS.encode("cp1252"), ";"),
        (SEMICOLONS.replace(";", "\t").encode("utf-16"), "\t"),
        (f"sep=;\r\n{SEMICOLONS}".encode(), ";"),
        (";;\n;id;name;\n\n;0429 ;Jörg\u00a0\n;7;Doe, Jr.\n;;\n".encode(), ";"),
        ('id, name\n0429\u200b, Jörg\n7, "Doe, Jr."'.encode(), ","),
    ],
)
def test_every_way_of_saving_reads_as_the_clean_file(tmp_path, data, delimiter):
    table = read_table(saved(tmp_path, data))
    assert (cells(table), table.delimiter) == (CLEAN, delimiter)


def test_decimal_commas_are_no_delimiters(tmp_path):
    table = read_table(saved(tmp_path, b"0,5;1,5;1\n2,5;-1,5;-1\n"))
    assert cells(table) == [("0,5", "1,5", "1"), ("2,5", "-1,5", "-1")]


def test_lines_count_as_in_an_editor(tmp_path):
    table = read_table(saved(tmp_path, b'sep=,\na,b\n\n"two\nlines",c\nd,e\n'))
    assert [row.line for row in table.rows] == [2, 4, 6]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'a,b\nc,"d\ne,f\n', "line 2: a quotation mark is never closed"),
        (b"\xd0\xcf\x11\xe0\0\0\0\0", "neither CSV nor"),
        (b"PK\x03\x04 cut off", "neither CSV nor"),
    ],
)
def test_unreadable_files_name_the_cause(tmp_path, data, message):
    with pytest.raises(ShatterproofError, match=message):
        read_table(saved(tmp_path, data))


def test_workbook_cells_read_as_they_are_shown(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["A note"])
    data = workbook.create_sheet("Data")
    for row in [[], [None, 429, 0.25, 3.0], [None, 1234567, "x", -1]]:
        data.append(row)
    data["B2"].number_format = "0000"
    workbook.create_sheet("Hidden").sheet_state = "hidden"
    workbook.save(tmp_path / "book.xlsx")
    table = read_table(tmp_path / "book.xlsx")
    assert cells(table) == [("0429", "0.25", "3"), ("1234567", "x", "-1")]
    assert [row.line for row in table.rows] == [2, 3]
    assert [table.tab for table in read_tables(tmp_path / "book.xlsx")] == ["Sheet", "Data"]


AWKWARD = ["=1+1", "+x", "-x", "@x", "<b>", "0429", 'a;=1 "b"']


def test_csv_guards_text_and_leaves_numbers():
    text = csv_text(["h"], [[*AWKWARD, -1.5, 0, None]])
    assert list(csv.reader(io.StringIO(text)))[1] == [
        *["'=1+1", "'+x", "'-x", "'@x", "<b>", "0429", 'a;=1 "b"'],
        *["-1.5", "0", ""],
    ]
    assert '"a;=1 ""b"""' in text


def test_xlsx_holds_text_and_numbers_but_no_formula(tmp_path):
    write_table(tmp_path / "out.xlsx", ["h"], [[*AWKWARD, "bell\a", -1.5]])
    row = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in row] == [
        *((text, "s") for text in [*AWKWARD, "bell "]),
        (-1.5, "n"),
    ]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_what_is_written_reads_back(tmp_path, suffix):
    write_table(tmp_path / f"out{suffix}", list("abcdefg"), [AWKWARD])
    assert cells(read_table(tmp_path / f"out{suffix}"))[1] == tuple(AWKWARD)


def test_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(ShatterproofError, match=r"\.xlsx"):
        write_table(tmp_path / "out.ods", ["a"], [])
