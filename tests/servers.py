"""Real PostgreSQL and Redis servers on private loopback ports."""

import os
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis

from benchmarks.installation import free_port


def program(name, needed_for):
    debian_folders = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *debian_folders]))
    return found or pytest.skip(f"{needed_for} is not installed (no {name} on PATH)")


@contextmanager
def postgres_server():
    initdb, control = program("initdb", "PostgreSQL"), program("pg_ctl", "PostgreSQL")
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run(
                [*command, "-D", folder], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        run(initdb, "--auth=trust", "--username=dojo", "--encoding=UTF8", "--locale=C", "--no-sync")
        run(control, "start", "-o", f"-h 127.0.0.1 -p {port} -k '' -c fsync=off")
        try:
            yield f"postgres://dojo@127.0.0.1:{port}/postgres"
        finally:
            run(control, "stop", "--mode=immediate")


def new_database(server_url):
    name = f"dojo_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server_url.rpartition('/')[0]}/{name}"


class RedisServer:
    def __init__(self):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        self.command = [
            program("redis-server", "Redis"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(port),
            "--save",
            "",
        ]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            try:
                return redis.Redis.from_url(self.url).ping()
            except redis.ConnectionError:
                time.sleep(0.02)
        raise RuntimeError("Redis did not start")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
