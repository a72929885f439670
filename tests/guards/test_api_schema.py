import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command, get_commands

from benchmarks.commands import COMMANDS

MANUAL = settings.ROOT / "docs" / "api.md"
SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
SAMPLES = """
from accounts.models import User
from benchmarks.samples import Samples
samples = Samples(User.objects.owner())
print(samples.deck.pk, samples.run.pk, samples.tuning.pk)
"""
# Made-up ids would only ever find the 404. Deleting the samples would do the same.
SETTINGS = """
[[operations]]
include-path-regex = "^/api/decks/"
exclude-method = "DELETE"
parameters = {{ id = {deck} }}

[[operations]]
include-path-regex = "^/api/simulations/"
exclude-method = "DELETE"
parameters = {{ id = {run} }}

[[operations]]
include-path-regex = "^/api/tunings/"
exclude-method = "DELETE"
parameters = {{ id = {tuning} }}
"""


def test_the_schema_is_valid_and_generates_without_warnings(db):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_schemathesis_finds_no_server_error(install):
    dojo = install()
    dojo.environment["PYTHONPATH"] = str(settings.ROOT)
    deck, run, tuning = dojo.python(SAMPLES).split()
    (dojo.folder / "schemathesis.toml").write_text(SETTINGS.format(deck=deck, run=run, tuning=tuning))
    with dojo.serving("--no-worker"):
        command = [
            *(SCHEMATHESIS, "run", f"{dojo.url}/api/schema/", "--checks=not_a_server_error"),
            *("--phases=coverage,fuzzing", "--max-examples=10", "--seed=1", "--generation-database=none"),
            *("--suppress-health-check=all", "--request-timeout=60", "--max-redirects=0"),
            f"--header=Authorization: Token {dojo.output('token')}",
        ]
        finished = subprocess.run(command, cwd=dojo.folder, capture_output=True, encoding="utf-8")
    print(finished.stdout, finished.stderr)
    assert finished.returncode == 0


def test_the_manual_lists_every_endpoint_with_its_methods(client):
    paths = client.get("/api/schema/?format=json").json()["paths"]
    listed = re.findall(
        r"^\| `(/api/\S+)` \| ([A-Z, ]+) \|", MANUAL.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {path: set(methods.lower().split(", ")) for path, methods in listed} == {
        path: set(operations) for path, operations in paths.items()
    }


def test_the_manual_and_the_benchmark_have_every_command():
    ours = {name for name, app in get_commands().items() if app in settings.PROJECT_APPS}
    assert set(re.findall(r"^\| `dojo (\w+)", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)) == ours
    assert {command.split()[0] for command in COMMANDS} == ours - {"serve", "worker"}


@pytest.mark.parametrize(
    ("address", "body", "status", "error"),
    [
        ("/api/nothing/", "{}", 404, "This page does not exist, or it is private."),
        ("/api/cards/", "{}", 405, 'Method "POST" not allowed.'),
        ("/api/decks/", '{"text": "", "tags": [[]]}', 400, "tags.0: Not a valid string."),
        ("/api/decks/", "[]", 400, "Invalid data. Expected a dictionary, but got list."),
        ("/api/decks/", "[" * 21 + "]" * 21, 400, "The JSON is nested too deeply."),
        ("/api/decks/", r'{"text": "\ud800"}', 400, "This is not valid JSON"),
    ],
)
def test_every_refusal_is_a_sentence_under_error(as_player, address, body, status, error):
    reply = as_player.post(address, body, "application/json")
    assert reply.status_code == status
    assert reply.json()["error"].startswith(error)
