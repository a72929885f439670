import os
import signal
import socket
import threading
import webbrowser
from argparse import ArgumentParser
from ipaddress import ip_address
from typing import Any

import psutil
import segno
from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from accounts.addresses import remember_site_address, sign_in_address
from accounts.models import User
from cards.command import DojoCommand
from config.lifeline import start_child, stop_children
from engine.build import COMPILED
from play.jobs.local import MAX_PROCESSES, whole_number

LOOPBACK = "127.0.0.1"
WORKER = ("-m", "config", "worker")


class Command(DojoCommand):
    help = "Run the site and a worker, until interrupted."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000)
        parser.add_argument("--no-browser", action="store_true", help="Do not open the sign-in link.")
        parser.add_argument("--lan", action="store_true", help="Let devices on this network in.")
        parser.add_argument(
            "--processes",
            type=whole_number(1, MAX_PROCESSES),
            default=1,
            help="How many web processes to run.",
        )
        parser.add_argument("--no-worker", action="store_true", help="Workers run elsewhere.")

    def handle(self, *, port: int, lan: bool, processes: int, **options: Any) -> None:
        host = "0.0.0.0" if lan else LOOPBACK
        require_free_port(host, port)
        address = settings.PUBLIC_URL or f"http://{lan_address() if lan else LOOPBACK}:{port}"
        remember_site_address(address)
        os.environ["DOJO_URL"] = address

        stopping = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stopping.set())

        web = start_child(*granian_arguments(host, port, processes))
        workers = [] if options["no_worker"] else [start_child(*WORKER)]
        announced = False
        try:
            while not stopping.wait(1 if announced else 0.02):
                if web.poll() is not None:
                    raise CommandError(_("The web server stopped unexpectedly."))
                if announced:
                    workers = [each if each.poll() is None else start_child(*WORKER) for each in workers]
                elif is_listening(port):
                    self.announce(lan=lan, open_browser=not options["no_browser"])
                    announced = True
        finally:
            stop_children(web, *workers)

    def announce(self, *, lan: bool, open_browser: bool) -> None:
        owner = User.objects.owner()
        if not COMPILED:
            self.stdout.write(_("The engine is not compiled, so simulations are many times slower."))
        if lan:
            self.stdout.write(_("Scan this to sign in on a phone:"))
            segno.make(sign_in_address(owner)).terminal(compact=True)
        self.stdout.write(_("Kagura Dojo is running. Ctrl-C stops it. This link signs you in, once:"))
        self.stdout.write(sign_in_address(owner))
        self.stdout.flush()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[sign_in_address(owner)], daemon=True).start()


def granian_arguments(host: str, port: int, processes: int) -> list[str]:
    return [
        *("-m", "granian", "config.wsgi:application", "--interface=wsgi", "--log-level=error"),
        *(f"--host={host}", f"--port={port}", f"--workers={processes}", f"--working-dir={settings.ROOT}"),
        *("--blocking-threads=4", "--respawn-failed-workers", "--workers-kill-timeout=1"),
    ]


def require_free_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        message = _("Port %(port)s cannot be used (%(cause)s). Choose another with --port.")
        raise CommandError(message % {"port": port, "cause": error}, returncode=2) from error


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def lan_address() -> str:
    """This computer's private address, or failing that the name that it goes by."""
    addresses = [
        ip_address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    private = [each for each in addresses if each.is_private and not (each.is_loopback or each.is_link_local)]
    # Home networks are mostly 192.168; containers and VPNs take the lower ranges.
    return str(max(private, key=int)) if private else socket.gethostname()
