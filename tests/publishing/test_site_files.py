import json
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import shatterproof as sp
from shatterproof.practice.dials import dials
from shatterproof.publishing import site
from shatterproof.publishing.contents import CAPS, site_contents
from support.practice_course import FUTURE, PAST, python_exercise
from support.simulated_class import files_in


@pytest.fixture(autouse=True)
def small_engine(monkeypatch):
    monkeypatch.setattr(site, "engine_files", lambda runtime: {"python.bin": b"engine"})


def test_publishing_again_removes_the_old_site_and_nothing_else(tmp_path):
    (tmp_path / "notes.pdf").write_text("mine")
    sp.publish(tmp_path, only="sample-size")
    (old,) = tmp_path.glob("site-*")
    shell = (tmp_path / "index.html").read_text("utf-8")
    sp.publish(tmp_path, only="sample-size")
    assert (tmp_path / "index.html").read_text("utf-8") == shell
    sp.publish(tmp_path, only="sauer-bound")
    (new,) = tmp_path.glob("site-*")
    assert new != old
    assert new.name in (tmp_path / "offline.js").read_text()
    assert (tmp_path / "notes.pdf").read_text() == "mine"


def test_a_full_disk_leaves_the_published_site_whole(tmp_path):
    resource = pytest.importorskip("resource")
    sp.publish(tmp_path, only="sample-size")
    before, limits = files_in(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(sp.ShatterproofError, match="Cannot write"):
            sp.publish(tmp_path, only="sauer-bound")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert before.items() <= files_in(tmp_path).items()


def is_whole(folder):
    """Whether the page names just the versions that are there, and each has its main file."""
    named = set(re.findall(r"(?:site|engine)-[0-9a-f]{12}", (folder / "index.html").read_text()))
    main_files = [*folder.glob("site-*/contents.bin"), *folder.glob("engine-*/python.bin")]
    return len(named) == 2 and named <= {path.parent.name for path in main_files}


def test_two_who_publish_at_once_leave_a_whole_site(tmp_path, monkeypatch):
    write, both_have_written = site.write_files, threading.Barrier(2)

    def write_and_wait(folder, files):
        write(folder, files)
        with suppress(threading.BrokenBarrierError):
            both_have_written.wait(timeout=2)

    monkeypatch.setattr(site, "write_files", write_and_wait)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda only: sp.publish(tmp_path, only=only), ["sample-size", "sauer-bound"]))
    assert is_whole(tmp_path)


@pytest.mark.parametrize(
    ("file", "arguments", "message"),
    [
        ("index.html", {}, "would be lost"),
        ("course.yaml", {}, "is a course folder"),
        ("notes.pdf", {"only": "bonds"}, "Did you mean 'bounds'"),
        ("notes.pdf", {"scorm": "bounds"}, r"ends in \.zip"),
    ],
)
def test_a_refusal_leaves_the_folder_as_it_was(tmp_path, file, arguments, message):
    (tmp_path / file).write_text("mine")
    with pytest.raises(sp.ShatterproofError, match=message):
        sp.publish(tmp_path, **arguments)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(file, "mine")]


def test_files_travel_only_with_their_folder_and_never_with_graded_work(tmp_path):
    reads = "from pathlib import Path; Path(__file__).with_name('data.txt').read_text()"
    computed = "questions: [{id: q1, draw: {k: [2, 3]}, compute: keys.py, ask: Cube, number: cube}]"
    course = sp.Course.create(tmp_path, sheets=[])
    files = {
        "sheets/keys.py": "def cube(k):\n    return k**3\n",
        "sheets/over.yaml": f"due: {PAST}\nvariants: 1\n{computed}",
        "sheets/running.yaml": f"due: {FUTURE}\n{computed}",
        "exercises/data.txt": "",
        "exercises/loose.py": python_exercise("loose", practice=True, imports=reads),
        "exercises/tidy/__init__.py": python_exercise("tidy", practice=True, imports=reads),
        "exercises/tidy/en.md": "",
        "exercises/tidy/data.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    course.assign("over")
    offered, contents = site_contents(tmp_path, None)
    assert list(contents["own"]) == offered.own == ["tidy"]
    assert "shares keys.py" in offered.held_back["over.q1"]
    assert "make it a folder" in offered.held_back["loose"]
    assert "over" not in json.dumps(list(contents["outline"]["groups"]))


def needs_numpy(exercise, settings):
    try:
        task = exercise.generate("without numpy", **settings)
        task.worked_solution()
        return "grader-error" in task.grade(task.solution()).codes
    except ImportError:
        return True
    except sp.ShatterproofError:  # These settings do not go together.
        return False


@pytest.mark.parametrize("exercise", sp.catalogue(), ids=lambda one: one.name)
def test_the_caps_are_where_numpy_begins(exercise, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    monkeypatch.setitem(sys.modules, "scipy", None)
    caps = CAPS.get(exercise.name, {})
    for name, dial in dials(exercise, caps).items():
        for value in dial.choices or [dial.high]:
            assert not needs_numpy(exercise, {name: value}), f"lower {name} in CAPS"
    for name, most in caps.items():
        assert needs_numpy(exercise, {name: most + 1})
