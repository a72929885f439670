"""The Celery worker: a process for each core, each replaced if it dies.

They use Celery's solo pool, which runs on every system. Its prefork pool shares a lock between its
processes when the broker is SQLite, and one that is killed while holding it stalls the rest.
"""

import os
import signal
import sys
import threading
from multiprocessing import Process

import psutil
from django.db import connections

from play.jobs.broker import app, create_embedded_broker
from play.jobs.local import prepare_process

REPLACE_SECONDS = 0.5
GRACE_SECONDS = 2
# Not the lowest priority, because a starved worker that holds SQLite's write lock would keep pages waiting.
NICENESS = 5


def run_worker(process_count: int) -> None:
    create_embedded_broker()
    connections.close_all()  # A forked process must not share them.
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())

    processes = [start_process() for _ in range(process_count)]
    while not stopping.wait(REPLACE_SECONDS):
        processes = [each if each.is_alive() else start_process() for each in processes]
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(GRACE_SECONDS)
        process.kill()


def start_process() -> Process:
    process = Process(target=consume)
    process.start()
    return process


def consume() -> None:
    prepare_process()
    # Where processes are spawned rather than forked, models can be imported only now.
    from play.jobs.tasks import stopping
    from play.jobs.watch import Watch

    give_way_to_pages()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())
    watch = Watch()
    watch.start()
    app.WorkController(
        ready_callback=watch.note_listening,
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()


def give_way_to_pages() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)
