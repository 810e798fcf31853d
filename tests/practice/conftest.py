import pytest

from shatterproof.practice.offering import offer
from support.browser import browser, page  # noqa: F401
from support.practice_site import running_site


@pytest.fixture(scope="session")
def menu():
    return offer(None).menu


@pytest.fixture(scope="module")
def site(menu):
    with running_site(menu) as address:
        yield address
