"""The Celery app and its broker: Redis if there is one, or else a SQLite file in the data folder.

A message says only that there is work, so losing one, or getting one twice, does no harm.
"""

import sqlite3
from contextlib import closing

from celery import Celery
from django.conf import settings
from filelock import FileLock
from kombu import Connection
from kombu.exceptions import OperationalError

TASK = "dojo.run_chunks"
BROKER_FILE = settings.DATA_FOLDER / "broker.sqlite3"
POLLING_SECONDS = 0.1
# Without these, sending to a frozen Redis blocks for good.
IMPATIENT = {"max_retries": 0} | (
    {"socket_timeout": 1, "socket_connect_timeout": 1} if settings.REDIS_URL else {}
)

# Celery's Django fix-up would import every view in every worker process.
app = Celery("dojo", broker=settings.REDIS_URL or f"sqla+sqlite:///{BROKER_FILE}", fixups=[])
app.conf.update(
    task_default_queue="dojo",
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
)
if not settings.REDIS_URL:
    from kombu.transport.sqlalchemy import Transport

    # As a transport option, this would be passed on to SQLAlchemy, which refuses it.
    Transport.polling_interval = POLLING_SECONDS


class BrokerError(Exception):
    pass


def connect() -> Connection:
    return app.connection_for_write(transport_options=IMPATIENT)


def send_wake_ups(count: int) -> None:
    connection = connect()
    troubles: tuple[type[BaseException], ...] = (OperationalError, *connection.connection_errors)
    try:
        with connection:
            for _ in range(count):
                app.send_task(TASK, connection=connection)
    except troubles as error:
        raise BrokerError(error) from error


def create_embedded_broker() -> None:
    """Two first uses at once would race. Nothing is sent until a worker has done this and reported in."""
    if settings.REDIS_URL:
        return
    with FileLock(BROKER_FILE.with_suffix(".lock")):
        with closing(sqlite3.connect(BROKER_FILE)) as database:
            database.execute("PRAGMA journal_mode=WAL")
        with connect() as connection:
            app.amqp.queues[app.conf.task_default_queue](connection.default_channel).declare()
        # The transport would keep its connection, which a forked process must not share.
        for engine, _ in Transport.Channel._engines.values():
            engine.dispose()


def prune_embedded_broker() -> None:
    """The SQLite transport only hides a message that it has delivered."""
    if not settings.REDIS_URL:
        with closing(sqlite3.connect(BROKER_FILE)) as database, database:
            database.execute("DELETE FROM kombu_message WHERE NOT visible")
