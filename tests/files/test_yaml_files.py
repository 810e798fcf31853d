import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import parse_yaml

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(500))
LONG_ALIASES = f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 1000}]"


def read(text, **options):
    return parse_yaml(text, "f.yaml", **options).data


@pytest.mark.parametrize("typed_answers", [False, True])
@pytest.mark.parametrize(
    "text", ["0429", "010", "no", "on", "1e-3", "1:30", "0x1F", "1_000", "1.10", "2027-01-15"]
)
def test_what_yaml_would_convert_stays_as_typed(text, typed_answers):
    assert read(f"key: {text}", typed_answers=typed_answers) == {"key": text}


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: 12\nb: -0.5\nc:\nd: '7'", {"a": 12, "b": -0.5, "c": None, "d": "7"}),
        ("{u: 0,5, n: 1}", {"u": "0,5", "n": 1}),
        ("{id: q4, written: Why?}", {"id": "q4", "written": "Why?"}),
        ("é: 😀\r\nb: {u:0,5, w:(1, 2)}", {"é": "😀", "b": {"u": "0,5", "w": "(1, 2)"}}),
        ("{w:[1, 2], u:0.5}", {"w": [1, 2], "u": 0.5}),
        ("a: &x 1\nb: &x 2\nc: *x", {"a": 1, "b": 2, "c": 2}),
        ("\u200ba\u2060: Lern\u00adrate\ud800", {"a": "Lern\u00adrate"}),
        ("a:\t1", {"a": 1}),
        ("a: &a {x: 1}\nb: {<<: *a, y: 2}", {"a": {"x": 1}, "b": {"x": 1, "y": 2}}),
        ("a:\n\u00a0\u00a0b: 1", {"a": {"b": 1}}),
        ("a:\n\tb:\n\t\tc: 1\n\td: 2", {"a": {"b": {"c": 1}, "d": 2}}),
        ("a: |\n  one\n  \ttwo\n", {"a": "one\n\ttwo\n"}),
        ("```yaml\na: 1\n```\n", {"a": 1}),
        ("a: |\n  ```\n  x\n  ```\n", {"a": "```\nx\n```\n"}),
        ("---\na: 1\n---\n", {"a": 1}),
        ("a: !!python/object/apply:os.getcwd []", {"a": []}),
    ],
)
def test_files_are_read_as_meant(text, data):
    assert read(text) == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is given twice"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("```\na: 1\nb: c: d\n```", "line 3: .*quote text"),
        ("a:\n  b: 1\n\tc: 2", "line 3: .*not tabs"),
        ("a: {b: Why?}\nc: d: e", "line 2: mapping values"),
        ("a: {b:[1]}\nc: d: e", "line 2: mapping values"),
        ("a: 1\nb: *bold*", "line 2: "),
        ("a: &a [*a]", "line 1: "),
        ("a: 1\nb: \x00", "line 2: there is a control character"),
        ("? [a]\n: 1", "line 1: expected a name"),
        pytest.param(LAUGHS, "the limit is", id="laughs"),
        pytest.param(CHAIN, "the limit is", id="chain of aliases"),
        pytest.param(LONG_ALIASES, "the limit is", id="aliases of long text"),
        pytest.param("a: " + "[" * 50_000, "the limit is", id="deep"),
        pytest.param("[" * 200_000 + "]" * 200_000, "the limit is", id="deep and closed"),
        pytest.param("- " * 200_000, "the limit is", id="deep without brackets"),
    ],
)
def test_faults_name_file_line_and_cause(text, message):
    with pytest.raises(ShatterproofError, match=rf"f\.yaml, .*{message}"):
        read(text)


def test_twelve_levels_are_read_and_thirteen_are_not():
    assert str(read("[" * 12 + "1" + "]" * 12)) == "[" * 12 + "1" + "]" * 12
    with pytest.raises(ShatterproofError, match="12 deep"):
        read("[" * 13 + "1" + "]" * 13)


def test_a_place_has_its_line_or_that_of_the_nearest_value_around_it():
    document = parse_yaml("# ä\nquestions:\n  - id: q1\n  - id: q2\n    points:\n      3", "f")
    places = [["questions", 1, "points"], ["questions", 1, "mode"], ["title"]]
    assert [document.where(place) for place in places] == ["f, line 5", "f, line 4", "f, line 1"]
