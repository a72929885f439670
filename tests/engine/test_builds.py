import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.build import COMPILED
from tests.engine.fingerprint import fingerprint

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not COMPILED, reason="the engine is not compiled, so there is no other build to compare")
def test_compiled_and_uncompiled_builds_play_the_same_games(tmp_path):
    for folder in ("engine", "tests/engine", "tests/cases"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    (tmp_path / "tests/__init__.py").touch()
    command = [sys.executable, "-m", "tests.engine.fingerprint"]
    printed = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    assert printed.split() == ["False", fingerprint()]
