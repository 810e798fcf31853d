import re
from pathlib import Path

from shatterproof import answers
from shatterproof.answers.wording import phrases

FOLDER = Path(answers.__file__).parent


def found(pattern, files):
    return [x for file in FOLDER.rglob(files) for x in re.findall(pattern, file.read_text("utf-8"))]


def test_both_languages_fill_the_same_gaps():
    def gaps(language):
        return {name: set(re.findall(r"{\w+}", text)) for name, text in phrases(language).items()}

    assert gaps("en") == gaps("de")


def test_each_problem_has_one_sentence():
    sections = found(r"(?m)^@@ (.+)", "*.en.md")
    codes = set(found(r'UnreadableError\(\s*"([\w-]+)"', "*.py"))
    assert "not-an-option" in codes
    assert codes <= set(sections)
    assert len(sections) == len(set(sections))
