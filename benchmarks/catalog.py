"""Importing and exporting a large catalog, and searching it through a running site."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import httpx
import psutil

from benchmarks.installation import Installation
from benchmarks.made_up import installation_with, write_card_table
from benchmarks.measuring import print_table, timing

SIZES = (1_250, 2_500, 5_000, 10_000)
SEARCHED_CARDS = 5_000
REPEATS = 50
COST_HEADINGS = ("seconds", "CPU seconds", "peak MB")
SEARCHES = (
    "",
    "B-04321",
    "spark moon",
    "くない",
    "t:battle c:red at>=3 df<5",
    "(icon:chain or icon:heavy) -c:blue sort:-at",
    "set:1 owned=0",
    "sprak",
)

COUNT_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from accounts.models import User
client = Client(SERVER_NAME="127.0.0.1")
client.force_login(User.objects.owner())
client.get("/cards/")
for query in {searches!r}:
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/cards/", {{"q": query}}).status_code == 200
    print(len(queries))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def cost(dojo: Installation, *arguments: object) -> Cost:
    """Of a whole command, start-up included."""
    started = time.perf_counter()
    command = [str(dojo.program), *map(str, arguments)]
    with subprocess.Popen(command, env=dojo.environment, stdout=subprocess.DEVNULL) as process:
        _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"dojo {arguments} failed")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def server_seconds(dojo: Installation) -> float:
    """The CPU time that the site's processes have used so far."""
    processes = psutil.Process(dojo.server.pid).children(recursive=True)
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def command_rows() -> Iterator[tuple[object, ...]]:
    for count in SIZES:
        with installation_with() as dojo:
            table = write_card_table(dojo.folder / "cards.csv", count)
            yield "import CSV", f"{count:,}", *cost(dojo, "import_cards", table)
            if count == SEARCHED_CARDS:
                workbook, pack = dojo.folder / "cards.xlsx", dojo.folder / "cards.zip"
                yield "import it again", f"{count:,}", *cost(dojo, "import_cards", table)
                yield "export XLSX", f"{count:,}", *cost(dojo, "export_cards", "--output", workbook)
                yield "export a pack", f"{count:,}", *cost(dojo, "export_pack", pack)
                with installation_with() as other:
                    yield "import XLSX", f"{count:,}", *cost(other, "import_cards", workbook)


def query_counts(dojo: Installation) -> list[str]:
    return dojo.python(COUNT_QUERIES.format(searches=SEARCHES)).split()


def median_and_cpu(dojo: Installation, client: httpx.Client, address: str, query: str) -> tuple[float, float]:
    def search() -> None:
        client.get(address, params={"q": query}).raise_for_status()

    timing(search, repeats=5)
    before = server_seconds(dojo)
    median = timing(search, REPEATS, warm_up=0).median_ms
    return median, 1000 * (server_seconds(dojo) - before) / REPEATS


def search_rows() -> Iterator[tuple[object, ...]]:
    with installation_with() as small:
        few = query_counts(small)
    with installation_with(cards=SEARCHED_CARDS) as dojo, dojo.serving("--no-worker"):
        pages, api = dojo.pages(), dojo.api()
        pages.headers["HX-Request"] = "true"
        for query, *counts in zip(SEARCHES, few, query_counts(dojo), strict=True):
            gallery = median_and_cpu(dojo, pages, "/cards/", query)
            yield f"`{query}`", *gallery, *median_and_cpu(dojo, api, "/api/cards/", query), *counts


def main() -> None:
    print_table(["command", "cards", *COST_HEADINGS], command_rows())
    times = ("gallery median ms", "server CPU ms", "API median ms", "server CPU ms")
    queries = ("queries, practice cards only", f"queries, {SEARCHED_CARDS:,} more")
    print_table(["search", *times, *queries], search_rows())


if __name__ == "__main__":
    main()
