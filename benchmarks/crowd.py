"""Many users editing their decks at once: on an idle site, and while the workers play a long matchup."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import NamedTuple

import httpx

from benchmarks.installation import Installation
from benchmarks.lab import add_starter, simulate
from benchmarks.made_up import WORDS, installation_with
from benchmarks.measuring import Timing, print_table, seconds_taken

MEAN_PAUSE_SECONDS = 1
SEARCHES = list(WORDS.values())

ADD_USERS = """
from accounts.addresses import sign_in_address
from accounts.models import User
from decks.models import Deck
for deck in Deck.objects.filter(owner=User.objects.owner()):
    deck.owner = User.objects.create_user(f"member-{deck.pk}")
    deck.save()
    print(sign_in_address(deck.owner), deck.pk, deck.lines.filter(zone="battle").first().card_id)
"""


class Request(NamedTuple):
    action: str
    seconds: float
    failed: bool


class Member:
    """A user in the builder, who mostly adds or removes a card, and sometimes searches or reloads."""

    def __init__(self, dojo: Installation, sign_in_address: str, deck: str, card: str) -> None:
        self.client = httpx.Client(base_url=dojo.url, timeout=60, trust_env=False)
        self.client.get(sign_in_address, follow_redirects=True)
        self.client.headers["X-CSRFToken"] = self.client.cookies["dojo_csrf"]
        self.address, self.card = f"/decks/{deck}/", int(card)
        self.chance = random.Random(deck)
        self.revision = self.send([])

    def send(self, edits: list[object]) -> int:
        reply = self.client.post(f"{self.address}edits/", json=edits).raise_for_status()
        return int(reply.json()["state"]["revision"])

    def edit(self) -> None:
        step = {"zone": "battle", "card": self.card, "by": 1 if self.revision % 2 else -1}
        operation, base = {"do": "count", "steps": [step]}, self.revision
        self.revision = self.send(
            [{"client": "crowd", "sequence": base, "base": base, "operation": operation}]
        )
        if self.revision != base + 1:
            raise httpx.HTTPError("The edit was not saved.")

    def search(self) -> None:
        self.client.get("/decks/cards/", params={"q": self.chance.choice(SEARCHES)}).raise_for_status()

    def reload(self) -> None:
        self.client.get(self.address).raise_for_status()

    def work_until(self, over: Event) -> list[Request]:
        requests = []
        while not over.wait(self.chance.uniform(0, 2 * MEAN_PAUSE_SECONDS)):
            [action] = self.chance.choices([self.edit, self.search, self.reload], [6, 3, 1])
            started, failed = time.perf_counter(), False
            try:
                action()
            except httpx.HTTPError:
                failed = True
            requests.append(Request(action.__name__, time.perf_counter() - started, failed))
        return requests


def measure(name: str, members: list[Member], meanwhile: Callable[[], object]) -> Iterator[list[object]]:
    over = Event()
    with ThreadPoolExecutor(len(members)) as threads:
        working = [threads.submit(member.work_until, over) for member in members]
        try:
            seconds = seconds_taken(meanwhile)
        finally:
            over.set()
    by_action = defaultdict(list)
    for request in (request for each in working for request in each.result()):
        by_action["all"].append(request)
        by_action[request.action].append(request)
    for action, requests in sorted(by_action.items()):
        times = [each.seconds for each in requests]
        timing = Timing.of(times) if len(times) > 1 else ("–", "–")
        yield [f"{name}, {seconds:.0f} s", action, len(times), sum(each.failed for each in requests), *timing]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=50)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--idle-seconds", type=float, default=10)
    parser.add_argument("--processes", type=int, default=1, help="How many web processes to run.")
    options = parser.parse_args()

    with (
        installation_with(cards=500, decks=options.users) as dojo,
        dojo.serving(f"--processes={options.processes}"),
        dojo.api() as api,
    ):
        members = [Member(dojo, *line.split()) for line in dojo.python(ADD_USERS).splitlines()]
        matchup = partial(simulate, api, deck=add_starter(api, "chains"), vs=add_starter(api, "heavy"))
        matchup(games=10)  # Once this is done, the worker is up.
        print(
            f"{options.users} users, each pausing for {MEAN_PAUSE_SECONDS} s on average between requests.\n"
        )
        print_table(
            [
                "workers",
                "action",
                "requests",
                "errors (target 0)",
                "median ms",
                "95th percentile ms (target 200)",
            ],
            [
                *measure("idle", members, partial(time.sleep, options.idle_seconds)),
                *measure(f"{options.games:,} games", members, partial(matchup, games=options.games)),
            ],
        )


if __name__ == "__main__":
    main()
