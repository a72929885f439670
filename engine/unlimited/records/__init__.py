"""Game records (`dojo-game/1`): reading, replaying and writing them."""

from engine.unlimited.records.format import Record, RecordError, read_record
from engine.unlimited.records.replay import RuleBrokenError, replay, replay_to_json
from engine.unlimited.records.writer import Recorder

__all__ = ["Record", "RecordError", "Recorder", "RuleBrokenError", "read_record", "replay", "replay_to_json"]
