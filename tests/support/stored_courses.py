"""The courses that releases have stored, as working copies."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import shatterproof as sp
from shatterproof.files.storage import load_json

STORED = Path(__file__).parents[1] / "compatibility"


def stored_course(version, folder):
    shutil.copytree(STORED / f"format-{version}", folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / "gradebook.db")) as gradebook:
        gradebook.executescript((folder / "gradebook.sql").read_text(encoding="utf-8"))
    return sp.Course(folder)


def stored_scores(version):
    """What each exercise's stored answer earns on its stored variant."""
    stored = load_json(STORED / f"format-{version}" / "catalogue.json")["tasks"]
    return {
        name: sp.exercise(name).restore(instance).grade(answer).score
        for name, (instance, answer) in stored.items()
    }


def outcomes(marks):
    return {student: (mark.status, mark.score) for student, mark in marks.items()}
