"""A real Dojo in a folder of its own, driven from outside. The tests use it too."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

DOJO = Path(sys.executable).with_name("dojo")
SETTINGS = ("DATABASE_URL", "EMAIL_URL", "REDIS_URL", "DOJO_OPEN_SIGN_UP", "DOJO_SECRET_KEY", "DOJO_URL")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Installation:
    def __init__(self, folder: Path, program: Path = DOJO, **environment: str) -> None:
        self.folder = folder
        self.program = program
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        own = {"DJANGO_SETTINGS_MODULE": "config.settings", "DOJO_DATA": str(folder / "data")}
        self.environment = inherited | own | environment
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def run(self, *arguments: object, text_in: str = "") -> subprocess.CompletedProcess[str]:
        command = [str(self.program), *map(str, arguments)]
        return subprocess.run(
            command,
            input=text_in,
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )

    def output(self, *arguments: object, text_in: str = "") -> str:
        finished = self.run(*arguments, text_in=text_in)
        if finished.returncode:
            raise RuntimeError(f"dojo {arguments} exited with {finished.returncode}: {finished.stderr}")
        return finished.stdout.strip()

    def python(self, source: str) -> str:
        """Runs code against this installation's database, and gives what it prints."""
        return self.output("shell", "--no-imports", "--command", source)

    def start(self, *options: str) -> None:
        command = [str(self.program), "serve", "--no-browser", f"--port={self.port}", *options]
        self.server = subprocess.Popen(
            command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE, encoding="utf-8"
        )
        assert self.server.stdout
        self.first_link = next((line.strip() for line in self.server.stdout if "/sign-in/" in line), "")
        if not self.first_link:
            raise RuntimeError(f"dojo serve exited with {self.server.wait()}")

    def stop(self) -> None:
        self.server.terminate()
        self.server.communicate()

    @contextmanager
    def serving(self, *options: str) -> Iterator["Installation"]:
        self.start(*options)
        try:
            yield self
        finally:
            self.stop()

    def api(self) -> httpx.Client:
        """A client with the owner's token."""
        headers = {"Authorization": f"Token {self.output('token')}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def pages(self) -> httpx.Client:
        """A client signed in as the owner, as a browser would be."""
        with httpx.Client(follow_redirects=True, timeout=60, trust_env=False) as browser:
            browser.get(self.output("login"))
        cookies, headers = browser.cookies, {"X-CSRFToken": browser.cookies["dojo_csrf"]}
        return httpx.Client(base_url=self.url, cookies=cookies, headers=headers, timeout=60, trust_env=False)
