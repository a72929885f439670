"""Child processes that cannot outlive their parent, even one that is killed outright.

A child leads its own process group and watches its standard input, a pipe that only the parent holds.
When the pipe closes, for whatever reason, the child ends its whole group.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 3


def start_child(*python_arguments: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", __name__, *python_arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)


def stop_children(*children: subprocess.Popen[bytes]) -> None:
    for child in children:
        assert child.stdin
        child.stdin.close()
    for child in children:
        child.wait()


def run_until_parent_ends(python_arguments: list[str]) -> None:
    # -P keeps a `config` folder in the current directory from shadowing ours.
    process = subprocess.Popen([sys.executable, "-P", *python_arguments], stdin=subprocess.DEVNULL)

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(GRACE_SECONDS)
        process.kill()

    threading.Thread(target=end_with_parent, daemon=True).start()
    process.wait()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    run_until_parent_ends(sys.argv[1:])
