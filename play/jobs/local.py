"""Running the same work in a command's own processes, with no Celery and no job rows."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack
from typing import Any, TypeVar

import django
from django.utils.translation import gettext as _

from play.jobs.work import Packed, Report, Work, next_chunk, run_chunk

Kind = TypeVar("Kind", bound=Work[Any])

MAX_PROCESSES = 60  # Windows can wait for no more.


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_PROCESSES)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type."""

    def number(text: str) -> int:
        if not low <= int(text) <= high:
            message = _("must be from %(low)s to %(high)s")
            raise ArgumentTypeError(message % {"low": f"{low:,}", "high": f"{high:,}"})
        return int(text)

    return number


def add_jobs_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=whole_number(1, MAX_PROCESSES),
        default=usable_cores(),
        metavar="N",
        help="How many processes to use. By default, one for each core.",
    )


def run_here(work: Kind, processes: int = 1) -> tuple[Kind, Any]:
    """Runs every round, and gives the last with its tally. A terminal is shown the progress."""
    started = time.monotonic()
    with ExitStack() as stack:
        runner = Runner(processes, stack)
        stack.callback(show, "")
        while True:
            tally, done = None, 0
            for report in runner.reports(work):
                tally, done = report.added_to(tally, work), done + len(report.steps)
                show(f"{min(1, work.progress(done / work.step_count(), time.monotonic() - started)):.0%}")
            following = work.next_round(tally, time.monotonic() - started)
            if following is None:
                return work, tally
            work = following


def show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"{progress:4}", end="\r", file=sys.stderr, flush=True)


class Runner:
    def __init__(self, processes: int, stack: ExitStack) -> None:
        self.processes = processes
        self.pace = 1
        self.pool = None
        if processes > 1:
            self.pool = stack.enter_context(ProcessPoolExecutor(processes, initializer=prepare_process))

    def reports(self, work: Work[Any]) -> Iterator[Report]:
        packed, step_count, handed_out = Packed.of(work), work.step_count(), 0
        running: set[Future[Report]] = set()
        while running or handed_out < step_count:
            while len(running) < self.processes and (steps := next_chunk(handed_out, step_count, self.pace)):
                running.add(self.start(packed, steps))
                handed_out = steps.stop
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for future in finished:
                self.pace = future.result().pace
                yield future.result()

    def start(self, packed: Packed, steps: range) -> Future[Report]:
        if self.pool:
            return self.pool.submit(run_chunk, packed, steps)
        finished: Future[Report] = Future()
        finished.set_result(run_chunk(packed, steps))
        return finished


def prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    threading.Thread(target=end_with_parent, daemon=True).start()
    django.setup()


def end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
