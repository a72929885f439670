import io
import json

import pytest
from django.core.management import call_command

from tests.engine.cases import read_cases

GAMES = read_cases("games.jsonl")
SOUND = next(case for case in GAMES if "error" not in case["expected"])
BROKEN = next(case for case in GAMES if "error" in case["expected"])


@pytest.fixture
def replay(catalog, tmp_path):
    def run(*contents, options=("--json",)):
        files = [tmp_path / f"game-{index}.json" for index in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        out, errors, status = io.StringIO(), io.StringIO(), 0
        try:
            call_command("replay", *files, *options, stdout=out, stderr=errors)
        except SystemExit as stop:
            status = stop.code
        return status, out.getvalue().splitlines(), errors.getvalue()

    return run


def test_every_case_gives_its_answer(replay):
    status, lines, _ = replay(*(case["record"] for case in GAMES))
    states = [json.loads(line) for line in lines]
    for state in states:
        assert "error" not in state or state["error"].pop("message")
    assert states == [case["expected"] for case in GAMES]
    assert status == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_record_is_read_however_it_was_saved(replay, encoding):
    text = json.dumps(SOUND["record"] | {"note": "名勝負"}, indent=2, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    status, lines, _ = replay(text.encode(encoding))
    assert (status, json.loads(lines[0])) == (0, SOUND["expected"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format":\n', "line 2"),
        (b"", "not valid JSON"),
        (b"[" * 100_000, "may nest 20 levels deep"),
        (b" " * 2_000_001, "larger than the limit"),
        (SOUND["record"] | {"turns": [{"support": 3}]}, "turns[0].support"),
        (SOUND["record"] | {"turns": [{"support": "X-1"}]}, "there is no card X-1"),
    ],
    ids=["cut short", "empty", "deep", "huge", "wrong type", "unknown card"],
)
def test_an_unreadable_record_is_named_with_its_cause_and_keeps_its_line(replay, content, cause):
    status, lines, errors = replay(content, SOUND["record"])
    assert status == 2
    assert "game-0.json" in errors
    assert cause in errors
    assert json.loads(lines[1]) == SOUND["expected"]


def test_without_json_the_outcome_is_told_in_words(replay):
    _, lines, _ = replay(SOUND["record"], BROKEN["record"], options=())
    assert "Player 1 won by dealing 5 damage." in lines[0]
    assert f"breaks a rule on turn {BROKEN['expected']['error']['turn']}." in lines[1]
    assert "Player 2 began turn 1." in replay(SOUND["record"], options=["--log"])[1]
