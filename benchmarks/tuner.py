"""The tuner, through `dojo tune`: how much of its win rate a starter gets back after ten cards are spoilt."""

import argparse
import csv
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.installation import Installation
from benchmarks.made_up import installation_with
from benchmarks.measuring import print_table

STARTERS = sorted((Path(__file__).parent.parent / "fixtures" / "starters").glob("*.txt"))
SPOILT_CARDS = 10
# Most random swaps break a rule, so the first legal one of many is taken.
DRAFTS = 200
TARGET = 0.9
JUDGING_GAMES = 10_000
# Far from any seed that the tuner is given, so that it has seen none of these games.
JUDGING_SEED = 10**12


def copies(text: str) -> list[str]:
    """The card numbers of a list as Dojo writes it, copy by copy."""
    lines = (line.split() for line in text.splitlines() if line[:1].isdigit())
    return [number for count, number, *_name in lines for _ in range(int(count))]


def spoil(dojo: Installation, starter: Path, numbers: list[str], seed: int) -> Path:
    chance = random.Random(f"{starter.stem} {seed}")
    characters, battle = starter.read_text(encoding="utf-8").split("[Battle]")
    cards, paths = copies(battle), [dojo.folder / f"spoilt-{draft}.txt" for draft in range(DRAFTS)]
    for path in paths:
        kept = chance.sample(cards, len(cards) - SPOILT_CARDS)
        lines = [f"1 {number}" for number in kept + chance.choices(numbers, k=SPOILT_CARDS)]
        path.write_text("\n".join([f"{characters}[Battle]", *lines]), encoding="utf-8")
    verdicts = map(json.loads, dojo.run("validate_deck", *paths, "--json").stdout.splitlines())
    return next(path for path, verdict in zip(paths, verdicts, strict=True) if verdict["legal"])


def win_rate(dojo: Installation, deck: Path, opponent: Path, jobs: int) -> float:
    options = ("--games", JUDGING_GAMES, "--seed", JUDGING_SEED, "--jobs", jobs, "--json")
    return float(
        json.loads(dojo.output("simulate", deck, "--vs", opponent, *options))["wins"] / JUDGING_GAMES
    )


def measure(dojo: Installation, given: argparse.Namespace) -> Iterator[list[object]]:
    numbers = [row["number"] for row in csv.DictReader(dojo.output("export_cards").splitlines(keepends=True))]
    options = [f"--{name}={value}" for name in ("games", "most-changes") if (value := vars(given)[name])]
    options += [] if given.games else [f"--seconds={given.seconds}"]
    for starter, following in zip(STARTERS, STARTERS[1:] + STARTERS[:1], strict=True):
        opponent = starter if given.mirror else following
        spoilt, tuned = spoil(dojo, starter, numbers, given.seed), dojo.folder / "tuned.txt"
        started = time.perf_counter()
        text = dojo.output(
            "tune", spoilt, "--vs", opponent, "--seed", given.seed, "--jobs", given.jobs, *options
        )
        seconds = time.perf_counter() - started
        tuned.write_text(text, encoding="utf-8")
        rates = whole, before, after = [
            win_rate(dojo, each, opponent, given.jobs) for each in (starter, spoilt, tuned)
        ]
        new_cards = Counter(copies(text)) - Counter(copies(spoilt.read_text(encoding="utf-8")))
        regained = f"{(after - before) / (whole - before):.0%}" if whole > before else "nothing was lost"
        is_met = after - before >= TARGET * (whole - before)
        figures = [f"{rate:.1%}" for rate in rates]
        yield [
            starter.stem,
            opponent.stem,
            *figures,
            regained,
            new_cards.total(),
            seconds,
            "yes" if is_met else "NO",
        ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument(
        "--games", type=int, help="a budget in games instead, which a busy machine cannot spoil"
    )
    parser.add_argument("--most-changes", dest="most-changes", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--mirror", action="store_true", help="play each starter itself, not the next one")
    arguments = parser.parse_args()
    headings = [
        "starter",
        "opponent",
        "wins",
        "spoilt",
        "tuned",
        "regained",
        "new cards",
        "seconds",
        "target met",
    ]
    with installation_with() as installation:
        print_table(headings, measure(installation, arguments))
