"""Runs a test command against PostgreSQL and Redis: `python -m tests.on_servers scripts/test`."""

import os
import subprocess
import sys

from tests.servers import postgres_server

if __name__ == "__main__":
    with postgres_server() as url:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DOJO_TEST_DATABASE_URL": url})
    sys.exit(status)
