"""Whatever is killed, a job ends with exactly the result of an undisturbed run."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import httpx
import psutil
import pytest
import redis

from tests.play.jobs.club import GAMES, Club, eventually, family_of, has_ended, kill
from tests.servers import RedisServer, new_database

NO_WORKER = "No worker is running"


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    with Club(tmp_path_factory.mktemp("embedded")) as club:
        yield club


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, postgres):
    with RedisServer() as server:
        services = {"DATABASE_URL": new_database(postgres), "REDIS_URL": server.url}
        with Club(tmp_path_factory.mktemp("hosted"), **services) as club:
            club.redis = server
            yield club


@pytest.fixture(params=["embedded", "hosted"])
def club(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def undisturbed(club):
    result, cards = club.start_run().outcome()
    assert result["games"] == GAMES
    return result, cards


@pytest.fixture
def run(club, undisturbed, tmp_path):
    """A run that is half done."""
    run = club.start_held_run(tmp_path)
    assert run.state()["status"] == "running"
    yield run
    run.release()


only_hosted = pytest.mark.parametrize("club", ["hosted"], indirect=True)


def test_killed_worker_processes_are_replaced_and_their_leases_run_out(run, undisturbed):
    kill(psutil.Process(pid) for _, pid in run.holders())
    run.release()
    assert run.outcome() == undisturbed


def test_pages_say_when_the_worker_has_been_killed_and_a_new_one_carries_on(club, run, undisturbed):
    eventually(lambda: NO_WORKER not in run.page())
    parent, *children = family_of(club.workers[-1])
    parent.kill()
    eventually(lambda: all(map(has_ended, children)))
    run.release()
    club.skip_a_minute()
    assert NO_WORKER in run.page()
    club.start_worker()
    assert run.outcome() == undisturbed


def test_killing_the_whole_site_loses_no_game_and_no_acknowledged_edit(club, run, undisturbed):
    saved = []

    def keep_editing():
        with suppress(httpx.TransportError):
            for number in count():
                club.api.patch(f"/api/decks/{club.deck}/", json={"notes": str(number)}).raise_for_status()
                saved.append(number)

    with ThreadPoolExecutor() as threads:
        editing = threads.submit(keep_editing)
        eventually(lambda: len(saved) > 3 or editing.done())
        kill(family_of(club.site.server) + family_of(club.workers[-1]))
    editing.result()
    club.site.stop()
    run.release()
    club.skip_a_minute()
    club.site.start("--no-worker")
    club.start_worker()
    assert int(club.api.get(f"/api/decks/{club.deck}/").json()["notes"]) >= saved[-1]
    assert run.outcome() == undisturbed


def test_a_chunk_that_is_delivered_to_two_workers_is_counted_once(club, run, undisturbed):
    club.skip_a_minute()
    second = club.start_worker(processes=1)
    eventually(run.has_a_chunk_twice)
    run.release()
    assert run.outcome() == undisturbed
    second.terminate()
    assert club.workers.pop().wait() == 0


def test_a_chunk_that_always_fails_ends_its_job_with_the_reason(run):
    (run.gate / "broken").touch()
    run.release()
    assert run.ended()["status"] == "failed"
    assert "broken on purpose" in run.page()


def test_workers_give_way_to_pages(embedded):
    embedded.start_run().ended()
    pages = max(each.nice() for each in family_of(embedded.site.server))
    _, *players = family_of(embedded.workers[-1])
    assert players
    eventually(lambda: all(each.nice() > pages for each in players))


def test_the_embedded_broker_keeps_no_delivered_message(embedded):
    embedded.start_run().ended()
    with closing(sqlite3.connect(embedded.site.folder / "data" / "broker.sqlite3")) as broker:
        assert broker.execute("SELECT seq FROM sqlite_sequence WHERE name = 'kombu_message'").fetchone()
        eventually(lambda: not broker.execute("SELECT * FROM kombu_message").fetchall())


@only_hosted
def test_jobs_outlast_a_stopped_redis(club, run, undisturbed):
    club.redis.stop()
    try:
        run.release()
        assert run.outcome() == undisturbed
        later = club.start_run()
        later.page()
    finally:
        club.redis.start()
    assert later.outcome() == undisturbed


@only_hosted
def test_jobs_outlast_a_frozen_redis_and_pages_keep_answering(club, run, undisturbed):
    club.redis.process.send_signal(signal.SIGSTOP)
    try:
        run.release()
        assert run.outcome() == undisturbed
        later = eventually(lambda: stranded(club.start_run()))
    finally:
        club.redis.process.send_signal(signal.SIGCONT)
    assert later.outcome() == undisturbed


def stranded(run):
    """The run, once its page says that it has no worker. One that was still awake may finish it instead."""
    eventually(lambda: NO_WORKER in run.page() or run.state()["status"] == "done")
    return run if run.state()["status"] != "done" else None


@only_hosted
def test_jobs_outlast_an_emptied_redis(club, run, undisturbed):
    with redis.Redis.from_url(club.redis.url) as server:
        server.flushall()
        run.release()
        assert run.outcome() == undisturbed
        server.flushall()
    assert club.start_run().outcome() == undisturbed
