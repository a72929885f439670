from typing import Any

from cards.command import DojoCommand
from config.celery import app


class Command(DojoCommand):
    help = "Run a Celery worker, until interrupted."

    def handle(self, **options: Any) -> None:
        app.worker_main(["--quiet", "worker"])
