"""The lab's speed: from a click to its chart in Chromium, and Celery's rate beside the bare engine's."""

import argparse
import shutil
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import httpx
import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.installation import Installation
from benchmarks.made_up import installation_with
from benchmarks.measuring import print_table
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.tally import Tally
from play.jobs.local import usable_cores

STARTERS = Path(__file__).parent.parent / "fixtures" / "starters"
POLLING_SECONDS = 0.1
SLICES_A_CORE = 20

MATCHUP_OF_RUN = """
import msgspec
from play.lab.models import Simulation
print(msgspec.json.encode(Simulation.objects.get(pk={run}).experiment.matchup(0)).decode())
"""


def add_starter(api: httpx.Client, name: str) -> int:
    text = (STARTERS / f"{name}.txt").read_text(encoding="utf-8")
    return int(api.post("/api/decks/", json={"text": text}).raise_for_status().json()["id"])


def simulate(api: httpx.Client, **options: int) -> dict[str, Any]:
    """Starts a run, and gives it once it is done."""
    run: dict[str, Any] = api.post("/api/simulations/", json=options).raise_for_status().json()
    while run["status"] in ("queued", "running"):
        time.sleep(POLLING_SECONDS)
        run = api.get(f"/api/simulations/{run['id']}/").raise_for_status().json()
    if run["status"] != "done":
        raise RuntimeError(f"The run failed: {run['error']}")
    return run


def clicks_to_chart(dojo: Installation, deck: int, games: int, clicks: int) -> Iterator[float]:
    """Seconds until the chart of every game is on the screen."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(dojo.output("login"))
        for _ in range(clicks):
            page.goto(f"{dojo.url}/decks/{deck}/simulate/")
            page.fill("#goldfish-games", str(games))
            page.wait_for_timeout(1000)  # As a player would, and the workers go idle meanwhile.
            started = time.perf_counter()
            page.get_by_role("button", name="Start the goldfish run").click()
            # Unlike a locator, which backs off to half a second, this looks at every frame.
            page.wait_for_function("() => document.querySelector('[data-status=done] #winning-turn svg')")
            yield time.perf_counter() - started


def bare_engine(matchup: Matchup, games: int) -> tuple[Tally, float]:
    """The games on every core, and the seconds that they took once the processes were up."""
    cores = usable_cores()
    edges = [games * part // (cores * SLICES_A_CORE) for part in range(cores * SLICES_A_CORE + 1)]
    play = partial(play_games, matchup)
    with ProcessPoolExecutor(cores) as pool:
        list(pool.map(play, [0] * cores, [10] * cores))
        started = time.perf_counter()
        return sum(pool.map(play, edges, edges[1:]), Tally()), time.perf_counter() - started


def rates(dojo: Installation, api: httpx.Client, games: int, **decks: int) -> list[str]:
    started = time.perf_counter()
    run = simulate(api, games=games, seed=1, **decks)
    seconds = time.perf_counter() - started
    matchup = msgspec.json.decode(dojo.python(MATCHUP_OF_RUN.format(run=run["id"])), type=Matchup)
    tally, bare_seconds = bare_engine(matchup, games)
    if not tally.result().items() <= run["result"].items():
        raise RuntimeError("Celery and the bare engine played different games.")
    return [
        run["kind"],
        f"{games / seconds:,.0f}",
        f"{games / bare_seconds:,.0f}",
        f"{bare_seconds / seconds:.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="The size of the long runs.")
    parser.add_argument("--chart-games", type=int, default=10_000, help="The size of each click's run.")
    parser.add_argument("--clicks", type=int, default=9)
    options = parser.parse_args()

    with installation_with() as dojo, dojo.serving(), dojo.api() as api:
        deck, rival = add_starter(api, "chains"), add_starter(api, "heavy")
        simulate(api, deck=deck, games=10)  # Once this is done, the worker is up.
        waits = list(clicks_to_chart(dojo, deck, options.chart_games, options.clicks))
        print_table(
            ["goldfish games", "click to chart, median ms (target 1,000)", "slowest ms"],
            [[f"{options.chart_games:,}", 1000 * statistics.median(waits), 1000 * max(waits)]],
        )
        print_table(
            [
                f"{options.games:,} games on {usable_cores()} cores",
                *("Celery, games/s", "bare engine, games/s", "share (target 80%)"),
            ],
            (
                rates(dojo, api, options.games, **decks)
                for decks in ({"deck": deck}, {"deck": deck, "vs": rival})
            ),
        )


if __name__ == "__main__":
    main()
