"""Every page, endpoint and command at the usual size and at ten times that, starting up, and refusals.

Tables are sorted by processor time, worst first. Memory is the whole process's. Linux only.
"""

import argparse
import multiprocessing
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import django

from benchmarks.commands import COMMANDS, WRITE_FILES, reading_of
from benchmarks.costs import Cost, Reading
from benchmarks.excesses import CAPPED, EXCESSES, MEMORY_CAP_MB
from benchmarks.installation import Installation
from benchmarks.made_up import installation_with
from benchmarks.measuring import print_table, seconds_taken

SIZES = {"usual": (500, 20), "large": (5000, 200)}
ADD_COLLECTION = "from benchmarks.made_up import add_collection; add_collection()"


def pages(dojo: Installation, matching: str) -> None:
    # Django can be set up for only one database in a process.
    with dojo.serving("--no-worker"), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        costs = pool.submit(tour_from_inside, dojo.environment, dojo.url, matching).result()
    print_table(
        ["request", "median ms", "95th percentile ms", "CPU ms", "queries", "peak MB"],
        sorted(costs, key=lambda cost: -cost.cpu_ms),
    )
    summary = (
        len(costs),
        statistics.median(cost.median_ms for cost in costs),
        sum(cost.median_ms <= 10 for cost in costs),
        sum(cost.p95_ms <= 30 for cost in costs),
    )
    print_table(["requests", "middle one, ms", "median within 10 ms", "95th within 30 ms"], [summary])


def tour_from_inside(environment: dict[str, str], site: str, matching: str) -> list[Cost]:
    os.environ.clear()
    os.environ.update(environment)
    django.setup()
    from benchmarks.visits import costs_of_the_tour

    return costs_of_the_tour(site, matching)


def commands(dojo: Installation, matching: str) -> None:
    dojo.python(WRITE_FILES)
    dojo.environment["PRINT_READINGS"] = "1"
    print_readings("command", {each: reading_of(each, dojo) for each in COMMANDS if matching in each})
    del dojo.environment["PRINT_READINGS"]


def start(dojo: Installation, matching: str) -> None:
    def until_ready() -> None:
        dojo.start()
        client.get("/healthz").raise_for_status()

    seconds = []
    with dojo.api() as client:
        for _ in range(3):
            seconds.append(seconds_taken(until_ready))
            dojo.stop()
    print_table(
        ["`dojo serve` until ready", "seconds"], [("second start", seconds[1]), ("third", seconds[2])]
    )


def refusals(dojo: Installation, matching: str) -> None:
    readings = {}
    dojo.environment |= CAPPED
    with dojo.serving("--no-worker"), closing(dojo.pages()) as client:
        for excess in (each for each in EXCESSES if matching in each.name):
            request, started = excess.request(client), time.perf_counter()
            reply = client.send(request, follow_redirects=True)
            seconds, first = time.perf_counter() - started, [*reply.history, reply][0]
            if excess.refusal not in reply.text:
                raise RuntimeError(f"{excess.name} was answered with {reply.status_code}: {reply.text[:500]}")
            readings[excess.name] = Reading.of(seconds, first.headers["Readings"])
    print_readings(f"refused under a cap of {MEMORY_CAP_MB} MB", readings)


def print_readings(heading: str, readings: dict[str, Reading]) -> None:
    worst_first = sorted(readings.items(), key=lambda pair: -pair[1].cpu_ms)
    print_table(
        [heading, "ms", "CPU ms", "queries", "peak MB"],
        ((name, 1000 * seconds, *rest) for name, (seconds, *rest) in worst_first),
    )


PARTS = {part.__name__: part for part in (pages, commands, start, refusals)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="By default, all.")
    parser.add_argument("--size", choices=SIZES, action="append", help="By default, both.")
    parser.add_argument("--matching", default="", metavar="TEXT", help="Only the rows with this in them.")
    options = parser.parse_args()
    sizes = options.size or list(SIZES)
    for size in sizes:
        cards, decks = SIZES[size]
        print(f"## {cards:,} cards and {decks} decks\n")
        with installation_with(cards, decks) as dojo:
            dojo.python(ADD_COLLECTION)
            dojo.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.metered"
            for name, part in PARTS.items():
                if name in (options.part or PARTS) and (part is not refusals or size == sizes[-1]):
                    part(dojo, options.matching)


if __name__ == "__main__":
    main()
