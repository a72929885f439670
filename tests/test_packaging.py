"""Dojo as people install it, run from another folder. These need the package index, and a few minutes."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.installation import Installation

ROOT = Path(__file__).parent.parent
UV = Path(sys.executable).with_name("uv")
STARTER = sorted((ROOT / "fixtures/starters").glob("*.txt"))[0]


def run(*command, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "DOJO_COMPILE"}
    subprocess.run([*map(str, command)], env=inherited | environment, check=True)


def install_from_a_wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, ROOT)
    run(UV, "venv", "--quiet", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--quiet", "--python", folder / "venv", *folder.glob("*.whl"))


def install_from_git_without_a_compiler(folder):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(
        folder / "venv/bin/pip",
        "install",
        "--quiet",
        "--no-compile",
        f"git+{ROOT.as_uri()}",
        CC="no-such-compiler",
    )


@pytest.mark.timeout(1500)
@pytest.mark.parametrize(
    ("installer", "compiled"), [(install_from_a_wheel, True), (install_from_git_without_a_compiler, False)]
)
def test_an_installed_dojo_serves_and_plays_the_same_games(installer, compiled, tmp_path, install):
    compiled_here = set(ROOT.glob("engine/**/*.so"))
    installer(tmp_path)
    assert set(ROOT.glob("engine/**/*.so")) == compiled_here
    dojo = Installation(tmp_path, program=tmp_path / "venv/bin/dojo")
    assert dojo.python("from engine.build import COMPILED; print(COMPILED)") == str(compiled)
    goldfish = ["simulate", STARTER, "--games", 200, "--seed", 5, "--json"]
    expected = json.loads(install().output(*goldfish))
    assert json.loads(dojo.output(*goldfish)) == expected

    with dojo.serving(), dojo.pages() as pages, dojo.api() as api:
        for address in ["/", "/cards/", "/decks/", "/manual/rules.md"]:
            html = pages.get(address).raise_for_status().text
            for resource in re.findall(r'(?:src|stylesheet" href)="(/[^"]+)"', html)[:15]:
                pages.get(resource).raise_for_status()
        assert "コレクション" in pages.get("/", headers={"Accept-Language": "ja"}).text

        deck = api.post("/api/decks/", json={"name": "Starter", "text": STARTER.read_text("utf-8")}).json()
        job = api.post("/api/simulations/", json={"deck": deck["id"], "games": 200, "seed": 5}).json()
        while job["status"] in ("queued", "running"):
            time.sleep(0.2)
            job = api.get(f"/api/simulations/{job['id']}/").json()
        assert job["result"]["win_turns"] == expected["win_turns"]
