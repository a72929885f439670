from argparse import ArgumentParser
from typing import Any

from cards.command import DojoCommand
from config.celery import run_worker
from play.jobs.local import add_jobs_argument


class Command(DojoCommand):
    help = "Run a Celery worker, until interrupted."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_jobs_argument(parser)

    def handle(self, *, jobs: int, **options: Any) -> None:
        run_worker(jobs)
