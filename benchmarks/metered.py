"""The site's settings, with meters for queries, processor time and memory, and a cap on memory. Linux only.

A reply carries its readings in a header, and a command prints them last on standard error.
"""

import atexit
import os
import re
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

MIDDLEWARE.insert(0, f"{__name__}.meter")
if cap := os.environ.get("MEMORY_CAP_MB"):
    resource.setrlimit(resource.RLIMIT_DATA, (int(cap) * 10**6,) * 2)

query_count = 0


def counted(execute: Callable[..., object], *arguments: object) -> object:
    global query_count
    query_count += 1
    return execute(*arguments)


@receiver(connection_created)
def count_queries(connection: Any, **signal: object) -> None:
    connection.execute_wrappers[:] = [counted]


def readings(since_seconds: float = 0, since_queries: int = 0) -> str:
    seconds = time.process_time() - since_seconds
    peak_kb = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return f"{1000 * seconds} {query_count - since_queries} {int(peak_kb) // 1000}"


def meter(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def metered(request: HttpRequest) -> HttpResponse:
        Path("/proc/self/clear_refs").write_text("5")  # Forgets the peak so far.
        started = time.process_time(), query_count
        reply = respond(request)
        reply["Readings"] = readings(*started)
        return reply

    return metered


if os.environ.get("PRINT_READINGS"):
    atexit.register(lambda: print(readings(), file=sys.stderr))
