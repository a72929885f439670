"""A real site and worker to crash, and a real simulation that can be held half-way."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import psutil
from django.db.models import F
from msgspec.structs import asdict

from benchmarks.installation import Installation
from cards.catalog import current_catalog
from decks.models import Deck
from play.jobs.models import Chunk, Worker
from play.lab.experiments import Findings, Series
from play.lab.models import Kind, Simulation
from play.lab.planning import Options, plan_test
from play.opponents import contenders

ROOT = Path(__file__).parents[3]
LIST = ROOT / "fixtures" / "starters" / "chains.txt"
GAMES, SEED = 400, 11

INSIDE = "from tests.play.jobs.club import answer_calls; answer_calls()"


class HeldSeries(Series, frozen=True):
    gate: str = ""
    """A folder. A chunk of the later half leaves its mark there, and waits for a file named `open`."""

    def run(self, steps) -> Findings:
        if steps.start >= GAMES // 2:
            Path(self.gate, f"held-{steps.start}-{os.getpid()}").touch()
            while not Path(self.gate, "open").exists():
                time.sleep(0.02)
            if Path(self.gate, "broken").exists():
                raise ValueError("broken on purpose")
        return super().run(steps)


def answer_calls():
    """Runs this module's functions inside the installation, which saves starting Django for each."""
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)


def skip_a_minute():
    """Ages every lease and heartbeat, as waiting would."""
    Chunk.objects.update(leased_until=F("leased_until") - timedelta(minutes=1))
    Worker.objects.update(seen=F("seen") - timedelta(minutes=1))


def start_held_run(deck_id, gate):
    deck, catalog = Deck.objects.get(pk=deck_id), current_catalog()
    series = plan_test(*contenders([deck], catalog), [], Options(GAMES, SEED), catalog)
    return Simulation.start(deck.owner, Kind.GOLDFISH, HeldSeries(**asdict(series), gate=gate)).pk


def eventually(look, seconds=180):
    """The first true answer. The limit is generous, because it is only reached on failure."""
    deadline = time.monotonic() + seconds
    while not (answer := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return answer


def family_of(process):
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Club:
    """With services, the workers have a data folder of their own, as they would on another machine."""

    def __init__(self, folder, **services):
        self.site = Installation(folder, PYTHONPATH=str(ROOT), **services)
        self.worker_environment = self.site.environment | (
            {"DOJO_DATA": str(folder / "elsewhere")} if services else {}
        )
        self.workers = []

    def __enter__(self):
        self.site.start("--no-worker")
        self.start_worker()
        self.shell = subprocess.Popen(
            [self.site.program, "shell", "--no-imports", "--command", INSIDE],
            env=self.site.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.api, self.pages = self.site.api(), self.site.pages()
        self.deck = self.api.post("/api/decks/", json={"text": LIST.read_text(encoding="utf-8")}).json()["id"]
        return self

    def __exit__(self, *exception):
        self.site.stop()
        for process in (self.shell, *self.workers):
            process.kill()
            process.communicate()

    def call(self, function, *arguments):
        print(json.dumps([function.__name__, *arguments]), file=self.shell.stdin, flush=True)
        return json.loads(self.shell.stdout.readline())

    def skip_a_minute(self):
        self.call(skip_a_minute)

    def start_worker(self, processes=2):
        command = [self.site.program, "worker", f"--jobs={processes}"]
        self.workers.append(subprocess.Popen(command, env=self.worker_environment))
        return self.workers[-1]

    def start_run(self):
        reply = self.api.post("/api/simulations/", json={"deck": self.deck, "games": GAMES, "seed": SEED})
        assert reply.status_code == 202
        return Run(self, reply.json()["id"])

    def start_held_run(self, gate):
        """Returns once both of the worker's processes are in the middle of a chunk."""
        run = Run(self, self.call(start_held_run, self.deck, str(gate)), gate)
        eventually(lambda: len(run.holders()) >= 2)
        return run


class Run:
    def __init__(self, club, pk, gate=None):
        self.club, self.pk, self.gate = club, pk, gate

    def holders(self):
        """The first step and the process id of every chunk that has reached the gate."""
        return [tuple(map(int, mark.name.split("-")[1:])) for mark in self.gate.glob("held-*")]

    def has_a_chunk_twice(self):
        starts = [start for start, _ in self.holders()]
        return len(set(starts)) < len(starts)

    def release(self):
        (self.gate / "open").touch()

    def state(self):
        return self.club.api.get(f"/api/simulations/{self.pk}/").json()

    def page(self):
        return self.club.pages.get(f"/lab/runs/{self.pk}/").raise_for_status().text

    def ended(self):
        eventually(lambda: self.state()["status"] not in ("queued", "running"))
        return self.state()

    def outcome(self):
        """The result, and what was counted of every card."""
        return self.ended()["result"], self.club.pages.get(f"/lab/runs/{self.pk}/cards.csv").text
