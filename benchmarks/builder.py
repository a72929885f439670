"""The deck pages, on a small account and on a catalog of 5,000 cards with 1,000 decks."""

import itertools
import shutil
from collections.abc import Callable, Iterator

import httpx
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.installation import Installation
from benchmarks.made_up import installation_with
from benchmarks.measuring import Timing, print_table, timing

REPEATS, SLOW_REPEATS = 100, 5
SIZES = [(200, 5), (5_000, 1_000)]
PICTURE = "The deck's picture"
PUBLISH_ALL = "from decks.models import Deck; Deck.objects.update(visibility='public')"
CLICK_UNTIL_SAVED = """async (label) => {
  const state = document.getElementById("save-state");
  const button = document.querySelector(`#battle [data-card] [data-do="${label}"]`);
  const started = performance.now();
  button.click();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (state.dataset.status === "saved") resolve(observer.disconnect());
    });
    observer.observe(state, { attributes: true });
  });
  document.body.getBoundingClientRect();
  const taken = performance.now() - started;
  await new Promise(requestAnimationFrame);
  return taken / 1000;
}"""

Row = tuple[str, float, float, float]


def newest_deck(pages: httpx.Client) -> int:
    return int(pages.get("/api/decks/").json()["results"][0]["id"])


def requests_to(pages: httpx.Client) -> dict[str, Callable[[], httpx.Response]]:
    deck = newest_deck(pages)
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
        "Numbers and odds": lambda: pages.get(f"/decks/{deck}/numbers/"),
        "Share": lambda: pages.get(f"/decks/{deck}/share/"),
        "The visitors' page": lambda: pages.get(f"/d/{deck}/"),
        "Public decks": lambda: pages.get("/decks/public/"),
        "Public decks, searched": lambda: pages.get("/decks/public/", params={"q": "c:red"}),
        "Export": lambda: pages.get(f"/decks/{deck}/export/"),
        PICTURE: lambda: pages.get(f"/decks/{deck}/export/png/"),
        "API: validate a list": lambda: pages.post("/api/decks/validate/", json={"text": text}),
        "API: a page of decks": lambda: pages.get("/api/decks/"),
    }


def cpu_seconds(server: psutil.Process) -> float:
    """Of the web processes. The worker only polls."""
    processes = [server, *server.children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in processes if "worker" not in each.cmdline())


def over_http(dojo: Installation) -> Iterator[Row]:
    """With the server's CPU time."""
    server = psutil.Process(dojo.server.pid)
    for name, request in requests_to(dojo.pages()).items():
        repeats = SLOW_REPEATS if name == PICTURE else REPEATS
        for _ in range(5):
            request().raise_for_status()
        cpu_before = cpu_seconds(server)
        taken = timing(request, repeats, warm_up=0)
        yield name, *taken, 1000 * (cpu_seconds(server) - cpu_before) / repeats


def in_chromium(dojo: Installation) -> Iterator[Row]:
    """From a click until the saved deck and its verdict are laid out, with the page's own CPU time."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(dojo.output("login"))
        page.goto(f"{dojo.url}/decks/{newest_deck(dojo.pages())}/", wait_until="networkidle")
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        seconds = [page.evaluate(CLICK_UNTIL_SAVED, step) for step in ["more", "fewer"] * (REPEATS // 2)]
        used = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
    cpu = used["ScriptDuration"] + used["RecalcStyleDuration"] + used["LayoutDuration"]
    yield "An edit in Chromium: save, verdict and redraw", *Timing.of(seconds), 1000 * cpu / REPEATS


def as_a_command(dojo: Installation) -> Iterator[Row]:
    """With the command's own CPU time."""
    text = dojo.pages().get(f"/decks/{newest_deck(dojo.pages())}/export/text/").text
    cpu_before = sum(psutil.Process().cpu_times()[2:4])
    taken = timing(lambda: dojo.output("validate_deck", "-", text_in=text), SLOW_REPEATS, warm_up=0)
    cpu = sum(psutil.Process().cpu_times()[2:4]) - cpu_before
    yield "dojo validate_deck", *taken, 1000 * cpu / SLOW_REPEATS


def main() -> None:
    for cards, decks in SIZES:
        with installation_with(cards, decks) as dojo, dojo.serving():
            dojo.python(PUBLISH_ALL)
            # The command comes first, while the deck is still legal.
            rows = itertools.chain(as_a_command(dojo), in_chromium(dojo), over_http(dojo))
            size = f"{cards:,} cards, {decks:,} decks"
            print_table([size, "Median ms", "95th percentile ms", "CPU ms"], rows)


if __name__ == "__main__":
    main()
