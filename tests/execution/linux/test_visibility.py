import sys

import pytest

from shatterproof.execution.launch import PACKAGE
from shatterproof.execution.linux.visibility import readable_paths

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

FILES = ("module.py", "shatterproof/solver.py", "a/data", "a/course/seed", "a/course/env/tool.py")


@pytest.fixture
def library(tmp_path, monkeypatch):
    folder = tmp_path.resolve() / "library"
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    monkeypatch.syspath_prepend(folder)
    return folder


def readable(library, hidden):
    """Landlock applies a rule to the target of a link, and to all below it."""
    rules = [path.resolve() for path in readable_paths(hidden)]
    return {name for name in FILES if any((library / name).is_relative_to(r) for r in rules)}


def test_all_of_a_library_folder_is_readable_but_shatterproof(library):
    assert readable(library, []) == set(FILES) - {"shatterproof/solver.py"}
    assert not any(PACKAGE.resolve().is_relative_to(path) for path in readable_paths([]))


def test_a_hidden_folder_is_closed_and_its_neighbours_are_not(library):
    assert readable(library, [library / "a/course"]) == {"module.py", "a/data"}


def test_links_neither_open_a_hidden_folder_nor_disguise_it(library):
    (library / "shortcut").symlink_to(library / "a/course")
    assert readable(library, [library / "shortcut"]) == {"module.py", "a/data"}


def test_an_environment_inside_a_hidden_folder_stays_readable(library, monkeypatch):
    monkeypatch.syspath_prepend(library / "a/course/env")
    expected = {"module.py", "a/data", "a/course/env/tool.py"}
    assert readable(library, [library / "a/course"]) == expected
