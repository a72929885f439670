"""How long the table takes to answer, through a real server, from a game's first move to its last."""

import random
import re
import time
from collections import defaultdict
from typing import Any

import httpx

from benchmarks.made_up import installation_with
from benchmarks.measuring import Timing, print_table, timing

GAMES = 8
LATE_TURN = 50


class Player:
    def __init__(self, client: httpx.Client, **choices: object) -> None:
        self.client = client
        self.address = client.post("/play/new/", data=choices).headers["Location"]
        self.scene: dict[str, Any] = client.get(f"{self.address}scene/").raise_for_status().json()
        self.since, self.turn = len(self.scene["events"]), 1

    def move(self, move: object) -> float:
        body = {"ticket": self.scene["ticket"], "since": self.since, "move": move}
        started = time.perf_counter()
        reply = self.client.post(f"{self.address}move/", json=body)
        seconds = time.perf_counter() - started
        self.scene = reply.raise_for_status().json()
        self.since = self.scene["since"] + len(self.scene["events"])
        self.turn = max([self.turn, *(event["turn"] for event in self.scene["events"])])
        return seconds


def main() -> None:
    with installation_with(cards=500) as dojo, dojo.serving("--no-worker"), dojo.pages() as client:
        starters = re.findall(r'<option value="(\d+)"', client.get("/play/new/").text.split("</select>")[0])
        seconds: dict[str, list[float]] = defaultdict(list)
        pages: dict[str, Timing] = {}
        for seed in range(GAMES):
            chance, deck = random.Random(seed), starters[seed % len(starters)]
            for bot in ("greedy", "expert") if seed < 2 else ("greedy",):
                player = Player(client, deck=deck, opponent=bot, seed=seed)
                while "result" not in player.scene:
                    taken = player.move(chance.choice(player.scene["menu"]["offers"])["move"])
                    last = "result" in player.scene
                    seconds["The move that ends a game" if last else f"A move, with {bot}'s answer"].append(
                        taken
                    )

            # Drawing one card a turn against a dummy that cannot be hit makes the longest game there is.
            player = Player(
                client, deck=deck, opponent="dummy", seed=seed, dummy_df=99, draw=1, always_ask="on"
            )
            while "result" not in player.scene:
                if player.turn >= LATE_TURN + 15 and not pages:
                    pages["The page, late in a long game"] = timing(lambda: client.get(player.address))  # noqa: B023
                is_late, taken = (
                    player.turn >= LATE_TURN,
                    player.move(player.scene["menu"]["offers"][0]["move"]),
                )
                if is_late and "result" not in player.scene:
                    seconds[f"A move after turn {LATE_TURN}"].append(taken)

        poll = f"/games/{player.address.split('/')[2]}/revision/"
        pages["The replay of a long game"] = timing(lambda: client.get(player.address))
        pages["A poll"] = timing(lambda: client.get(poll).raise_for_status())
        pages["The list of games"] = timing(lambda: client.get("/play/"))
        pages["The form for a new game"] = timing(lambda: client.get("/play/new/"))
    timings = {name: Timing.of(each) for name, each in sorted(seconds.items())} | pages
    print_table(["request", "median ms", "95% ms"], ([name, *each] for name, each in timings.items()))


if __name__ == "__main__":
    main()
