from argparse import ArgumentParser
from typing import Any

from cards.catalog import current_catalog
from cards.command import DojoCommand, reading
from cards.errors import InputError
from cards.text import translated
from engine.unlimited.events import event_message
from engine.unlimited.records import RuleBrokenError
from engine.unlimited.records.replay import Replay
from play.table.record_files import MAX_RECORD_BYTES, cards_by_number, replay_file
from play.table.wording import broken_rule, numbered_players

SOUND, BREAKS_A_RULE, UNREADABLE = range(3)


class Command(DojoCommand):
    help = "Replays game records. Exits with 1 if one breaks a rule, and 2 if one cannot be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a record, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print a final state a line, as JSON")
        parser.add_argument("--log", action="store_true", help="tell each game in words")

    def handle(self, *args: Any, **options: Any) -> None:
        cards, status = cards_by_number(current_catalog()), SOUND
        for file in options["files"]:
            outcome: dict[str, Any]
            try:
                with reading(file, MAX_RECORD_BYTES) as data:
                    replay = replay_file(data, cards)
            except InputError as error:
                status = UNREADABLE
                self.stderr.write(str(error))
                outcome, lines = {"error": {"turn": None, "message": str(error)}}, []
            except RuleBrokenError as error:
                status = max(status, BREAKS_A_RULE)
                outcome = {"error": {"turn": error.turn, "message": translated(error.message)}}
                lines = [broken_rule(error)]
            else:
                outcome, lines = replay.game.final_state(), told(replay, in_full=options["log"])
            if options["json"]:
                self.write_json(outcome)
            elif lines:
                self.stdout.write(f"{file}: " + "\n".join(lines))
        if status:
            raise SystemExit(status)


def told(replay: Replay, *, in_full: bool) -> list[str]:
    names = {card.number: card for card in replay.log.record.cards}
    events = replay.log.events if in_full else replay.log.events[-1:]
    return [translated(event_message(event, numbered_players(), names)) for event in events]
