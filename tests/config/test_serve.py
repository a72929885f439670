import signal

import httpx
import psutil
import pytest


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_serve_leaves_no_process_behind(install, ending):
    dojo = install()
    with dojo.serving():
        assert httpx.get(f"{dojo.url}/healthz").status_code == 200
        children = psutil.Process(dojo.server.pid).children(recursive=True)
        assert len(children) >= 4
        dojo.server.send_signal(ending)
        _, alive = psutil.wait_procs(children, timeout=10)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_the_printed_link_signs_the_owner_in_once(install):
    with install().serving() as dojo:
        assert httpx.get(dojo.first_link, follow_redirects=True).url.path == "/"
        again = httpx.get(dojo.first_link, follow_redirects=True)
        assert again.url.path == "/sign-in/"
        assert "has been used" in again.text


def test_a_port_in_use_is_named(install):
    with install().serving() as dojo:
        second = dojo.run("serve", "--no-browser", "--port", dojo.port)
    assert second.returncode == 2
    assert f"Port {dojo.port} cannot be used" in second.stderr
