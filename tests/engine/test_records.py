import copy
import json

import pytest

from engine.rng import Rng
from engine.unlimited.batch import Matchup, watch_game
from engine.unlimited.dummy import Dummy
from engine.unlimited.manual import Change
from engine.unlimited.records import Recorder, RecordError, read_record, replay, replay_to_json
from engine.unlimited.start import new_game
from tests.engine.cases import CARDS, DECK, read_cases

GAMES = read_cases("games.jsonl")
LEGAL = [case for case in GAMES if "illegal" not in case]
ILLEGAL = [case for case in GAMES if "illegal" in case]


def outcome(record):
    return replay_to_json(read_record(record), CARDS)


@pytest.fixture
def record():
    return copy.deepcopy(LEGAL[0]["record"])


@pytest.mark.parametrize("case", LEGAL)
def test_each_legal_game_reaches_its_final_state(case):
    assert outcome(case["record"]) == case["expected"]


@pytest.mark.parametrize("case", ILLEGAL, ids=lambda case: case["illegal"])
def test_each_illegal_game_stops_at_its_turn(case):
    assert outcome(case["record"])["error"]["turn"] == case["expected"]["error"]["turn"]


@pytest.mark.parametrize("case", LEGAL)
def test_a_replayed_game_writes_the_record_that_it_was_read_from(case):
    record = read_record(case["record"])
    written = replay(record, CARDS).log.record
    assert (written.players, written.turns, written.rules) == (record.players, record.turns, record.rules)


def test_a_record_that_stops_early_is_an_error(record):
    del record["turns"][20:]
    assert outcome(record)["error"] == {"turn": 21, "message": "The record stops before the game has ended."}


def test_a_record_that_goes_on_is_an_error(record):
    record["turns"].append({})
    assert outcome(record)["error"] == {"turn": 30, "message": "The record goes on after the game has ended."}


@pytest.mark.parametrize(("turn", "support"), [(14, "T-035"), (1, "T-033>yin")])
def test_a_gauge_is_given_for_yellow_cards_and_no_others(record, turn, support):
    record["turns"][turn - 1]["support"] = support
    assert outcome(record)["error"]["turn"] == turn


def test_an_illegal_deck_breaks_a_rule_at_set_up(record):
    record["players"][1]["deck"].pop()
    assert outcome(record)["error"]["turn"] == 0


@pytest.mark.parametrize(
    ("key", "value", "place"),
    [
        ("format", "dojo-game/9", "$.format"),
        ("rules", {"draw": -1}, "$.rules.draw"),
        ("rules", {"draw": 10**9}, "$.rules.draw"),
        ("players", [], "$.players"),
        ("turns", [{}, {"suport": "T-033"}], "$.turns[1]"),
        ("turns", [{"standby": ["dance T-001"]}], "$.turns[0].standby[0]"),
        ("turns", [{"battles": [{"attack": ["T-014>up"]}]}], "turns[0]: there is no card T-014>up"),
        ("turns", [{}, {"support": "T-999"}], "turns[1]: there is no card T-999"),
    ],
)
def test_a_malformed_record_is_refused_with_the_place(record, key, value, place):
    with pytest.raises(RecordError) as refusal:
        outcome(record | {key: value})
    assert place in str(refusal.value)


@pytest.mark.parametrize("text", ["", "{\n[", "[" * 100_000, b"\xff\x00\xfe", "[]", " " * 3_000_000], ids=len)
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(RecordError):
        read_record(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_in_any_encoding_of_json(record, encoding):
    assert read_record(json.dumps(record).encode(encoding)) == read_record(record)


def test_a_card_may_have_any_sign_in_its_number():
    game, log = watch_game(Matchup(DECK, DECK, bot="random", vs_bot="random"), 0)
    text = json.dumps(log.record.to_json()).replace("T-0", "<T> 0")
    replayed = json.dumps(replay_to_json(read_record(text), {}))
    assert replayed == json.dumps(game.final_state()).replace("T-0", "<T> 0")


def test_a_game_against_the_dummy_replays_without_a_catalog():
    game, log = watch_game(Matchup(DECK, dummy=Dummy(df=3, hits=2)), 0)
    assert replay_to_json(read_record(json.dumps(log.record.to_json())), {}) == game.final_state()


@pytest.mark.parametrize("first", [0, 1])
def test_changes_made_by_hand_replay(first):
    recorder, rng = Recorder(), Rng(first)
    game = new_game(DECK, DECK, 5, first=first, listener=recorder, opening_hand=["T-027", "T-030"])
    game.change(Change("move", 0, card="T-030", target="costume"))
    game.change(Change("move", 1, source="deck", target="yang"))
    changes = [Change("draw", 0, 2), Change("at", 1, 3, lasts="permanent"), Change("damage", 0)]
    while game.result() is None:
        if changes and game.turn > 3 and game.view(0).to_json()["decision"] != "gauge":
            game.change(changes.pop())
        else:
            [seat] = game.deciding()
            game.apply(seat, rng.choice(game.legal_actions(seat)))
    replayed = replay(read_record(recorder.record.to_json()), {}).game.final_state()
    assert not changes
    assert replayed["players"] == game.final_state()["players"][:: -1 if first else 1]
