import pytest

from shatterproof.files.typed_text import parse_by_blocks, parse_typed
from shatterproof.files.yaml_files import YamlSyntaxError


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("{q1: Why?}", "Why?"),
        ("q1: {a, c}", "{a, c}"),
        ("q1: {N \\choose 2}", "{N \\choose 2}"),
        ("q1: {w:[1,2], u:0,5}", {"w": "[1,2]", "u": "0,5"}),
        ("q1: {a: x1=1, x2=0, u=3}", {"a": "x1=1, x2=0", "u": "3"}),
        ('{"q1": "\\ud83d\\ude00",}', "\ud83d\ude00"),
    ],
)
def test_slips_keep_the_answer(text, answer):
    assert parse_typed(text, "f") == {"q1": answer}


@pytest.mark.parametrize("answer", ["1\t2\n  3\t4", "[!x1, x2, !x3]"])
def test_what_libyaml_would_mangle_reaches_the_reader_as_typed(answer):
    text = f"q1: {answer}\nq2: 5"
    with pytest.raises(YamlSyntaxError):
        parse_typed(text, "f")
    assert parse_by_blocks(text, "f", ["q1", "q2"]) == {"q1": answer, "q2": "5"}
