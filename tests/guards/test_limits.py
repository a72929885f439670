from contextlib import closing

import httpx
import psutil
import pytest

from benchmarks.excesses import CAPPED, DEEP_JSON, EXCESSES, MEMORY_CAP_MB, zip_bomb


@pytest.fixture(scope="module")
def capped(install):
    dojo = install()
    dojo.environment |= CAPPED
    with dojo.serving("--no-worker"):
        yield dojo


@pytest.fixture(scope="module")
def owner(capped):
    with closing(capped.pages()) as client:
        yield client


def test_every_process_is_under_the_cap(capped):
    processes = psutil.Process(capped.server.pid).children(recursive=True)
    assert {each.rlimit(psutil.RLIMIT_DATA)[0] for each in processes} == {MEMORY_CAP_MB * 10**6}


@pytest.mark.parametrize("excess", EXCESSES, ids=lambda excess: excess.name)
def test_the_site_refuses_in_words(owner, excess):
    reply = owner.send(excess.request(owner), follow_redirects=True)
    assert reply.status_code < 500
    assert excess.refusal in reply.text


def test_only_catalog_editors_may_send_as_much_as_a_pack(capped):
    reply = httpx.post(f"{capped.url}/sign-in/", files={"file": bytes(41_000_000)}, trust_env=False)
    assert reply.status_code == 413
    assert "(40 MB)" in reply.text


@pytest.mark.parametrize(
    ("command", "content", "refusal"),
    [
        ("import_cards", None, "larger than the limit"),
        ("import_pack", lambda: zip_bomb("pack.json", {}), "Unpacked, the file is larger"),
        ("validate_deck", None, "larger than the limit"),
        ("replay", DEEP_JSON.encode, "levels deep"),
    ],
)
def test_a_command_refuses_in_words(capped, tmp_path, command, content, refusal):
    path = tmp_path / "input"
    with path.open("wb") as file:
        if content:
            file.write(content())
        else:
            file.truncate(5 * 10**9)
    finished = capped.run(command, path)
    assert finished.returncode == 2
    assert refusal in finished.stderr
