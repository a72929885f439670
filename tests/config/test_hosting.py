"""Dojo as docs/hosting.md sets it up."""

import re
import subprocess
import time
from contextlib import ExitStack

import httpx
import pytest

from benchmarks.installation import Installation
from tests.conftest import CASES
from tests.decks.building import LEGAL_LIST
from tests.servers import RedisServer, new_database, postgres_server

ADDRESS = "https://dojo.example.org"
FROM_THE_PROXY = {"Host": "dojo.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def services(postgres):
    with RedisServer() as redis:
        yield {"DATABASE_URL": new_database(postgres), "REDIS_URL": redis.url}


@pytest.fixture(scope="module")
def web(services, tmp_path_factory):
    dojo = Installation(tmp_path_factory.mktemp("web"), DOJO_URL=ADDRESS, **services)
    with dojo.serving("--processes=2", "--no-worker"):
        yield dojo


def test_the_deployment_check_is_clean(web):
    assert "no issues" in web.output("check", "--deploy", "--fail-level=WARNING")


def test_signing_in_and_saving_work_behind_an_https_proxy(web):
    assert web.first_link.startswith(ADDRESS)
    plain = httpx.get(f"{web.url}/decks/")
    assert plain.headers["Location"] == f"{ADDRESS}/decks/"
    assert httpx.get(f"{web.url}/", headers=FROM_THE_PROXY | {"Host": "other.example.org"}).status_code == 400

    entry = httpx.get(web.first_link.replace(ADDRESS, web.url), headers=FROM_THE_PROXY)
    assert all("Secure" in cookie for cookie in entry.headers.get_list("Set-Cookie"))
    browser = FROM_THE_PROXY | {"Cookie": "; ".join(map("=".join, entry.cookies.items()))}
    page = httpx.get(f"{web.url}/decks/", headers=browser)
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert "Strict-Transport-Security" in page.headers

    form = {"csrfmiddlewaretoken": re.search(r'"csrfmiddlewaretoken" value="(\w+)"', page.text)[1]}
    for origin, status in [(ADDRESS, 302), ("https://other.example.org", 403)]:
        reply = httpx.post(f"{web.url}/decks/new/", data=form, headers=browser | {"Origin": origin})
        assert reply.status_code == status


def test_a_lost_database_fails_the_health_check_and_the_api_says_so_in_json(tmp_path):
    with ExitStack() as database:
        dojo = Installation(tmp_path, DATABASE_URL=database.enter_context(postgres_server()))
        with dojo.serving("--no-worker"), dojo.api() as api:
            assert {api.get("/healthz").status_code for _ in range(8)} == {200}
            database.close()
            assert {api.get("/healthz").status_code for _ in range(8)} == {503}
            failure = api.get("/api/decks/")
    assert (failure.status_code, list(failure.json())) == (500, ["error"])


def test_a_worker_needs_only_the_database_and_redis(web, services, tmp_path):
    # Every web process must notice cards that arrive after it has started.
    web.output("import_cards", CASES / "cards.csv")
    with web.api() as api:
        api.headers.update(FROM_THE_PROXY)
        deck = api.post("/api/decks/", json={"text": LEGAL_LIST}).raise_for_status().json()
        run = api.post("/api/simulations/", json={"deck": deck["id"], "games": 100, "seed": 1}).json()
        assert run["no_worker"]

        elsewhere = Installation(tmp_path, **services)
        with subprocess.Popen([elsewhere.program, "worker", "--jobs=1"], env=elsewhere.environment) as worker:
            try:
                while run["status"] in ("queued", "running") and worker.poll() is None:
                    time.sleep(0.1)
                    run = api.get(f"/api/simulations/{run['id']}/").json()
            finally:
                worker.terminate()
    assert run["result"]["games"] == 100
