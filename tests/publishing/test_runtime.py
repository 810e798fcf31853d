import hashlib
import sys

import pytest

import shatterproof as sp
from shatterproof.publishing.runtime import PYODIDE, WHEELS, Pin, obtain

PIN = Pin("some-thing-1.2.3.tgz", hashlib.sha256(b"genuine").hexdigest())


@pytest.fixture(autouse=True)
def tools(tmp_path, monkeypatch):
    """An empty cache, and a PATH with nothing on it."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin"


def install_npm(tools, code):
    (tools / "npm").write_text(f"#!{sys.executable}\nimport sys\n{code}")
    (tools / "npm").chmod(0o755)


def test_a_file_is_fetched_once(tools):
    install_npm(
        tools,
        "assert sys.argv[1:] == ['pack', 'some-thing@1.2.3']\n"
        f"open('{PIN.file}', 'w').write('genuine')",
    )
    assert obtain(PIN) == b"genuine"
    (tools / "npm").unlink()
    assert obtain(PIN) == b"genuine"


def test_a_file_from_a_folder_is_kept_and_mends_a_damaged_cache(tmp_path):
    (tmp_path / "cache" / "shatterproof").mkdir(parents=True)
    (tmp_path / "cache" / "shatterproof" / PIN.file).write_text("genu")
    (tmp_path / PIN.file).write_text("genuine")
    assert obtain(PIN, tmp_path) == obtain(PIN) == b"genuine"


def test_an_altered_file_is_refused_from_any_source(tools, tmp_path):
    install_npm(tools, f"open('{PIN.file}', 'w').write('altered')")
    (tmp_path / PIN.file).write_text("altered")
    for folder in (None, tmp_path):
        with pytest.raises(sp.ShatterproofError, match="damaged or altered"):
            obtain(PIN, folder)
    assert not (tmp_path / "cache").exists()


def test_a_failing_npm_is_quoted(tools):
    install_npm(tools, "sys.exit('no network')")
    with pytest.raises(sp.ShatterproofError, match=r"(?s)no network.*--runtime"):
        obtain(PIN)


def test_without_npm_there_are_steps_and_no_half_site(tmp_path):
    with pytest.raises(
        sp.ShatterproofError, match=r"(?s)Install Node.*npm pack pyodide@.*--runtime"
    ):
        sp.publish(tmp_path / "site", only="sample-size")
    assert not (tmp_path / "site").exists()


def test_each_command_names_its_version():
    assert PYODIDE.command[-1] == "pyodide@314.0.8"
    assert WHEELS[1].command[-1] == "pydantic==2.14.4"
