"""R@nking Battle: how strong the bots are, how many games one core plays a second, and the table's speed."""

import math
import time

import httpx

from benchmarks.made_up import installation_with
from benchmarks.measuring import Timing, print_table, timing
from engine.ranking.batch import Lineup, play_games

LINEUPS = [
    (("random",) * 4, 10_000),
    (("heuristic", "random", "random", "random"), 10_000),
    (("heuristic",) * 4, 2_000),
    (("expert", "heuristic", "heuristic", "heuristic"), 400),
]
GAMES_AT_THE_TABLE = 4


def measure(bots: tuple[str, ...], games: int) -> list[object]:
    started = time.process_time()
    share = play_games(Lineup(bots, seed=2027), 0, games).wins[0] / games
    margin = 1.96 * math.sqrt(share * (1 - share) / games)
    rate = games / (time.process_time() - started)
    return [", ".join(bots), f"{games:,}", f"{share:.1%} ± {margin:.1%}", f"{rate:,.0f}"]


def play_at_the_table(client: httpx.Client, bot: str) -> tuple[str, list[float]]:
    """A five-player game's address, and the seconds that each move took."""
    seats = {f"seat_{number}": bot for number in range(2, 6)}
    address = client.post("/ranking/", data={"players": 5, **seats}).headers["Location"]
    scene, seconds = client.get(f"{address}scene/").raise_for_status().json(), []
    while scene["winner"] is None:
        since, move = scene["since"] + len(scene["events"]), scene["menu"]["offers"][0]["move"]
        reply = client.post(f"{address}move/", json={"ticket": scene["ticket"], "since": since, "move": move})
        scene = reply.raise_for_status().json()
        seconds.append(reply.elapsed.total_seconds())
    return address, seconds


def time_the_table() -> dict[str, Timing]:
    timings = {}
    with installation_with(cards=500) as dojo, dojo.serving("--no-worker"), dojo.pages() as client:
        for bot in ("heuristic", "expert"):
            games = [play_at_the_table(client, bot) for _ in range(GAMES_AT_THE_TABLE)]
            moves = [move for _address, seconds in games for move in seconds]
            timings[f"A move, with four {bot} bots' answers"] = Timing.of(moves)
        timings["A replay"] = timing(lambda: client.get(games[0][0]).raise_for_status())
        timings["The lobby"] = timing(lambda: client.get("/ranking/").raise_for_status())
    return timings


if __name__ == "__main__":
    print_table(
        ["seats", "games", "first seat wins (fair: 25%)", "games a second"],
        (measure(bots, games) for bots, games in LINEUPS),
    )
    print_table(
        ["request", "median ms", "95% ms"], ([name, *each] for name, each in time_the_table().items())
    )
