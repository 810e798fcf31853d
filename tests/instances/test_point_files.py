import openpyxl
import pytest

from shatterproof import ShatterproofError
from shatterproof.instances.point_files import read_points

SAMPLE = {"points": [[1.5, 2], [-3, 0.25], [4, 7]], "labels": [1, -1, 1]}


def read(tmp_path, text):
    path = tmp_path / "points.csv"
    path.write_text(text, encoding="utf-8")
    return read_points(path)


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2,1\n-3,0.25,-1\n4,7,+1\n",
        "x1,x2,y\n1.5,2,1.0\n-3,1/4,-1.0\n\n4,7,1.0",
        "y,x2,x1\n1,2,1.5\n0,0.25,-3\n1,7,4\n",
        "x,y,class\n1.5,2,+\n−3,.25,-\n4,7,+\n",
        "Blatt 3\n\nNr.;Klasse;Länge;Breite\n;;cm;cm\n1;1;1,5;2\n2;-1;-3;0,25\n3;1;4;7\n",
        "Week,3\n1.5,2,1\n-3,0.25,-1\n4,7,1\n",
        ",0,1,label\n0,1.5,2,1\n1,-3,0.25,-1\n2,4,7,1\n",
        "a,b,id,label,note\n1.5,2,7,1,checked\n-3,0.25,8,-1\n4,7,9,1\n",
        "# label,x,y\n1,1.5,2\n# a remark\n-1,-3,0.25\n1,4,7\n",
        "A,1.5,2,1\nB,-3,0.25,-1\nC,4,7,1\n",
        "1.5e+00 2.0e+00 1.0e+00\n-3.0e+00 2.5e-01 -1.0e+00\n4.0e+00 7.0e+00 1.0e+00\n",
    ],
)
def test_layouts_give_the_same_sample(tmp_path, text):
    assert read(tmp_path, text) == SAMPLE


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["My points"], [], ["x1", "x2", "Label"], [1.5, 2, 1], [-3, 0.25, -1], [4, 7, 1]]:
        workbook.active.append(row)
    workbook.save(tmp_path / "points.xlsx")
    assert read_points(tmp_path / "points.xlsx") == SAMPLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x1,x2,label\n", "holds no points"),
        ("x1,x2,label\n#DIV/0!,2,1\n3,4,-1\n", "line 2, column 1: '#DIV/0!' is not a number"),
        ("NaN,NaN,NaN,1\n1,2,3,-1\n", "line 1, column 1: 'NaN'"),
        ("1,2,1\n(3),4,-1\n", r"line 2, column 1: '\(3\)'"),
        ("1,2,1\n3,,-1\n", "line 2, column 2: the cell is empty"),
        ("1,2,1\n3,4,2\n", "line 2, column 3: '2' is not a label"),
        ("5,2,1\n3,4,0\n6,6,-1\n", "line 2: the label is 0, but line 3 has -1"),
        ("1,2,1\n3,-1\n5,5,1\n", "line 2: the number of cells is 2"),
        ("x1,x2,label\n1,5,2,5,1\n", "line 2: .*decimal commas"),
        ("1,5,5,1\n2,0,3,-1\n3,7,7,1\n4,1,0,-1\n", "index or a coordinate"),
        ("1.5;2;1\n1,250;3;-1\n", "line 2: in '1,250'"),
        ("x,class,label\n1,1,1\n", "both 'class' and 'label'"),
    ],
)
def test_faults_name_their_place(tmp_path, text, message):
    with pytest.raises(ShatterproofError, match=message):
        read(tmp_path, text)
