"""A use of each `dojo` command that ends by itself, in an order in which each finds its files."""

import time

from benchmarks.costs import Reading
from benchmarks.installation import Installation

WRITE_FILES = """
from pathlib import Path
from accounts.models import User
from benchmarks.samples import Samples
samples = Samples(User.objects.owner())
Path("deck.txt").write_text(samples.deck_list, encoding="utf-8")
Path("game.json").write_bytes(samples.record)
"""
COMMANDS = [
    "token",
    "login",
    "validate_deck deck.txt --json",
    "export_deck deck.txt --format png --output deck.png",
    "export_deck deck.txt --format pdf --output deck.pdf",
    "simulate deck.txt --games 100 --seed 1 --jobs 1 --json",
    "tune deck.txt --games 100 --seed 1 --jobs 1",
    "ranking_battle --players 4 --games 100 --seed 1 --json",
    "replay game.json --json",
    "export_cards --output all.csv",
    "import_cards all.csv",
    "export_pack pack.zip",
    "import_pack pack.zip",
    "export_collection --output owned.csv",
    "import_collection owned.csv",
    "backup dojo.backup",
    "restore dojo.backup --overwrite",
]


def reading_of(command: str, dojo: Installation) -> Reading:
    started = time.perf_counter()
    finished = dojo.run(*command.split())
    seconds = time.perf_counter() - started
    if finished.returncode:
        raise RuntimeError(f"dojo {command} exited with {finished.returncode}: {finished.stderr}")
    return Reading.of(seconds, finished.stderr.splitlines()[-1])
