import pytest

from shatterproof import ShatterproofError
from shatterproof.instances.dimacs import read_dimacs

CLEAN = "c three clauses\np cnf 4 3\n1 -2 0\n-3 2 0\n1 -2 0\n"
FORMULA = {"variables": 4, "clauses": [[1, -2], [-3, 2], [1, -2]]}


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "formula.cnf"
    path.write_bytes(text.encode(encoding))
    return read_dimacs(path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "p wcnf 4 3\n1 1 -2 0\n1 -3 2 0\n1 1 -2 0\n",
        "p wcnf 4 3 99\n1 1 -2 0 1 -3 2 0\n1\n1 -2",
        "p cnf 4 3\n1 -2 0 -3\n2\n0 1 -2 0",
        "p cnf 4 3\n1 -2 0\n-3 2 0\n1 -2",
        "p  cnf\t4   3 \n\n 1 -2 0\nc between\n-3\nc within\n+2 0\n1 -2 0\n",
        CLEAN + "%\n0\n\n",
        CLEAN + "0\n",
        CLEAN + "\x1a",
        CLEAN.upper(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("-", "−").replace(" ", "\u00a0").replace("1", "\u200b1"),
        "c\nc% 5 0\nc page\fbreak\n" + CLEAN,
    ],
)
def test_layouts_give_the_same_formula(tmp_path, text):
    assert read(tmp_path, text) == FORMULA


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_give_the_same_formula(tmp_path, encoding):
    assert read(tmp_path, "c Übung\n" + CLEAN, encoding) == FORMULA


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c only\n", "holds no formula"),
        ("c\n1 2 0\n", "line 2: expected the header"),
        ("p cnf 3\n1 2 0\n", "line 1: expected the header"),
        ("p wcnf 2 1\n5 1 2 0\n", "line 2: a clause has the weight 5"),
        ("p wcnf 2 1 1\n1 1 2 0\n", "line 1: the top weight makes every clause hard"),
        ("p wcnf 2 1 9\nh 1 2 0\n", "line 2: a clause is hard"),
        ("p cnf 900000 1\n1 2 0\n", "line 1: use at most 5000 variables"),
        ("p cnf 3 0\n", "line 1: .* no clauses"),
        ("p cnf 3 2\n1 2 0\n1 -2\n3 0\n%\n0\n", r"line 3: clause 2 \(1 -2 3\) has 3 literals"),
        ("p cnf 3 2\n1 2\n2 3\n", "line 2: .* End each clause with 0"),
        ("p cnf 3 1\n\n2 0\n", "line 3: .* has 1 literal,"),
        ("p cnf 3 2\n1 2 0\n0\n2 3 0\n", "line 3: clause 2 .* has 0 literals"),
        ("p cnf 3 1\n2 -2 0\n", "line 2: .* variable 2 twice"),
        ("p cnf 3 1\n1 -4 0\n", "line 2: .* uses variable 4"),
        ("p cnf 3 1\n1 x2 0\n", "line 2: 'x2' is no literal"),
        ("p cnf 3 1\n1 2 0\np cnf 3 1\n", "line 3: 'p' is no literal"),
        ("p cnf 3 2\n1 2 0\n", "line 1: the header announces 2 clauses, but the file holds 1"),
        ("p cnf 3 1\n1 2 0\n2 3 0\n", "line 1: .* the file holds 2"),
    ],
)
def test_faults_name_file_and_line(tmp_path, text, message):
    with pytest.raises(ShatterproofError, match=rf"formula\.cnf.*{message}"):
        read(tmp_path, text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ShatterproofError, match=r"Cannot read .*none\.cnf"):
        read_dimacs(tmp_path / "none.cnf")


def test_a_wcnf_file_needs_no_header(tmp_path):
    path = tmp_path / "formula.wcnf"
    path.write_text("c since 2022\n1 1 -2 0\n1 -3 2 0\n")
    assert read_dimacs(path) == {"variables": 3, "clauses": [[1, -2], [-3, 2]]}
