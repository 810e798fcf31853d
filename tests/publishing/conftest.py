"""These tests need the pinned runtime, which npm and pip fetch into the user's cache once."""

import os
import shutil

import pytest

import shatterproof as sp
from shatterproof.errors import AuthorWarning
from support.browser import browser, page  # noqa: F401
from support.practice_course import course_with_own_work


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    if not shutil.which("npm"):
        required = os.environ.get("SHATTERPROOF_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("npm is not installed")
    return course_with_own_work(tmp_path_factory.mktemp("course") / "course")


@pytest.fixture(scope="session")
def web_root(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="session")
def publication(course, web_root):
    with pytest.warns(AuthorWarning, match="max-e2-sat with at most 11 variables"):
        return sp.publish(web_root / "any" / "old path", course.root)
