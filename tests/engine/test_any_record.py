"""Whatever a record holds, it is refused with `RecordError`, or it round-trips and replays to an answer."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rng import Rng
from engine.unlimited.batch import Matchup, watch_game
from engine.unlimited.records import RecordError, read_record, replay_to_json
from engine.unlimited.records.format import MAX_DEPTH
from tests.engine.cases import POOL
from tests.engine.generate import random_deck, with_random_scripts

ODD_VALUES = [
    *(None, True, 0, -1, 1, 6, 2**31, 2**63, -(10**30), 1.5, float("nan"), [], {}, [[]], ["T-001"]),
    *(
        "",
        " ",
        "\ud800",
        "\x00",
        "%(card)s",
        "T-001",
        "T-999",
        "T-014>yin",
        "swap T-001",
        "cycle ",
        "costume",
    ),
    *("accept", "pass\n", "yang", "option 9", "pick face-down", "pick T-999", "chain", "support", "on hit:"),
]


def recorded(seed):
    rng = Rng(seed)
    pool = with_random_scripts(POOL, rng)
    matchup = Matchup(random_deck(pool, rng), random_deck(pool, rng), seed, "random", "random")
    return watch_game(matchup, 0).log.record.to_json()


def outcome(text):
    try:
        record = read_record(text)
        assert read_record(json.dumps(record.to_json(), ensure_ascii=False).encode()) == record
        return "illegal" if "error" in replay_to_json(record, {}) else "played"
    except RecordError:
        return "refused"


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def spoil(record, rng):
    part = rng.choice([record, *(value for value in record.values() if value and isinstance(value, list))])
    everywhere = list(places(part))
    (node, key), (other, other_key) = rng.choice(everywhere), rng.choice(everywhere)
    if rng.below(4):
        node[key] = json.loads(json.dumps(rng.choice([rng.choice(ODD_VALUES), other[other_key]])))
    else:
        del node[key]
    return record


def test_a_record_with_one_value_changed_is_played_or_refused():
    rng, texts = Rng(1), [json.dumps(recorded(seed)) for seed in range(4)]
    outcomes = Counter(outcome(json.dumps(spoil(json.loads(rng.choice(texts)), rng))) for _ in range(400))
    assert set(outcomes) == {"played", "illegal", "refused"}


@given(st.binary() | st.text())
def test_any_other_text_is_refused(text):
    assert outcome(text) == "refused"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("choices", ["pass\n"]),
        ("choices", ["pick \ud800"]),
        ("cards", [{"number": "\ud800"}]),
        ("cards", [{"number": ""}]),
        ("cards", [{"number": "X", "level": 0}]),
        ("shuffles", [["T-001"] * 101]),
    ],
)
def test_a_value_that_no_game_has_is_refused(key, value):
    with pytest.raises(RecordError):
        read_record(json.dumps(recorded(0) | {key: value}))


@pytest.mark.parametrize("depth", [MAX_DEPTH, 500, 500_000])
def test_a_record_that_nests_past_the_limit_is_refused(depth):
    def with_notes(depth):
        return json.dumps(recorded(0))[:-1] + ', "notes": ' + "[" * depth + "]" * depth + "}"

    assert outcome(with_notes(MAX_DEPTH - 1)) == "played"
    with pytest.raises(RecordError, match=f"{MAX_DEPTH} levels"):
        read_record(with_notes(depth))
