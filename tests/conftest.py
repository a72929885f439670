import io
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from benchmarks.installation import Installation
from tests.servers import RedisServer, new_database, postgres_server

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis_settings.load_profile("seeded")

CASES = Path(__file__).parent / "cases"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")
    parser.addoption("--packaging", action="store_true", help="Also build and install Dojo, which is slow.")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_packaging.py" and not config.getoption("--packaging"):
        return True
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", str(report.longrepr)
    return report


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active in the thread that made it."""
    translation.activate("en")


# The cast: Mika owns the things under test, the stranger owns none of them, and the editor changes cards.


@pytest.fixture
def player(django_user_model):
    return django_user_model.objects.create_user("mika")


@pytest.fixture
def stranger(django_user_model):
    return django_user_model.objects.create_user("stranger")


@pytest.fixture
def editor(django_user_model):
    return django_user_model.objects.create_user("editor", is_catalog_editor=True)


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def as_player(player):
    return client_of(player)


@pytest.fixture
def as_stranger(stranger):
    return client_of(stranger)


@pytest.fixture
def as_editor(editor):
    return client_of(editor)


@pytest.fixture
def catalog(db):
    """The made-up test cards."""
    from cards.catalog import current_catalog

    call_command("import_cards", CASES / "cards.csv", stdout=io.StringIO(), stderr=io.StringIO())
    return current_catalog()


@pytest.fixture(scope="session")
def postgres():
    """The address of a PostgreSQL server."""
    with ExitStack() as stack:
        yield os.environ.get("DOJO_TEST_DATABASE_URL") or stack.enter_context(postgres_server())


@pytest.fixture
def redis_server():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    """Makes a new, empty Dojo, on PostgreSQL and Redis when the whole suite is."""
    with ExitStack() as stack:

        def new_installation():
            services = {}
            if server := os.environ.get("DOJO_TEST_DATABASE_URL"):
                redis_url = stack.enter_context(RedisServer()).url
                services = {"DATABASE_URL": new_database(server), "REDIS_URL": redis_url}
            return Installation(tmp_path_factory.mktemp("dojo"), **services)

        yield new_installation


@pytest.fixture(scope="session")
def site(install):
    """A running site and worker, with the test cards. Tests share it, so each should act as a new user."""
    dojo = install()
    dojo.output("import_cards", CASES / "cards.csv")
    with dojo.serving():
        yield dojo
