"""The builder over HTTP, on a small account and on a catalog of 5,000 cards with 1,000 decks."""

import itertools
from collections.abc import Callable, Iterator

import httpx
import psutil

from benchmarks.made_up import installation_with
from benchmarks.measuring import print_table, timing

REPEATS = 100
SIZES = [(200, 5), (5_000, 1_000)]


def requests_to(pages: httpx.Client) -> dict[str, Callable[[], httpx.Response]]:
    deck = pages.get("/api/decks/").json()["results"][0]["id"]
    edits = f"/decks/{deck}/edits/"
    state = pages.post(edits, json=[]).json()["state"]
    card, text = state["lines"][-1]["card"], state["text"]
    sequence, steps = itertools.count(), itertools.cycle([1, -1])

    def edit(operation: dict[str, object]) -> httpx.Response:
        sent = {
            "client": "benchmark",
            "sequence": next(sequence),
            "base": state["revision"],
            "operation": operation,
        }
        reply = pages.post(edits, json=[sent])
        answer = reply.json()
        assert answer["refusals"] == [None]
        state.update(answer["state"])
        return reply

    return {
        "An edit: save, verdict and advice": lambda: edit(
            {"do": "count", "steps": [{"zone": "battle", "card": card, "by": next(steps)}]}
        ),
        "Undo": lambda: edit({"do": "undo"}),
        "Search": lambda: pages.get("/decks/cards/", params={"q": "c:red at>=2"}),
        "Quick add": lambda: pages.get("/decks/suggestions/", params={"text": "3 spa"}),
        "The builder's page": lambda: pages.get(f"/decks/{deck}/"),
        "The list of decks": lambda: pages.get("/decks/"),
        "The list of decks, searched": lambda: pages.get("/decks/", params={"q": "deck 1"}),
        "A test hand": lambda: pages.get(f"/decks/{deck}/hand/"),
        "History": lambda: pages.get(f"/decks/{deck}/history/"),
        "Compare": lambda: pages.get(f"/decks/{deck}/compare/"),
        "API: validate a list": lambda: pages.post("/api/decks/validate/", json={"text": text}),
        "API: a page of decks": lambda: pages.get("/api/decks/"),
    }


def cpu_seconds(server: psutil.Process) -> float:
    """Of the web processes. The worker only polls."""
    processes = [server, *server.children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in processes if "worker" not in each.cmdline())


def rows(cards: int, decks: int) -> Iterator[list[object]]:
    with installation_with(cards, decks) as dojo, dojo.serving():
        server = psutil.Process(dojo.server.pid)
        for name, request in requests_to(dojo.pages()).items():
            for _ in range(5):
                request().raise_for_status()
            cpu_before = cpu_seconds(server)
            taken = timing(request, REPEATS, warm_up=0)
            yield [
                name,
                f"{cards:,}",
                f"{decks:,}",
                *taken,
                1000 * (cpu_seconds(server) - cpu_before) / REPEATS,
            ]


def main() -> None:
    headings = ["Request", "Cards", "Decks", "Median ms", "95th percentile ms", "Server CPU ms"]
    print_table(headings, itertools.chain.from_iterable(rows(*size) for size in SIZES))


if __name__ == "__main__":
    main()
