"""Finished games that were not played at the table: imported records and the lab's samples."""

from collections.abc import Sequence

from accounts.models import User
from cards.catalog import current_catalog
from cards.errors import InputError
from engine.unlimited.records import RuleBrokenError
from engine.unlimited.records.replay import Replay
from play.games.models import MAX_NAME, Seat, StoredGame
from play.games.storing import store_finished
from play.table.film import Film
from play.table.match import TABLE
from play.table.record_files import cards_by_number, replay_file
from play.table.wording import broken_rule, numbered_players


def store_replay(user: User, replay: Replay, names: Sequence[str], *, is_sample: bool = True) -> StoredGame:
    """Keeps an ended game, with a name for each seat. Redirect to the result to step through it.

    A sample stays out of the user's list of games, and newer ones push it out.
    """
    result = replay.game.result()
    assert result is not None
    seats = [Seat(user=user, name=names[0][:MAX_NAME]), Seat(bot=TABLE.stand_in, name=names[1][:MAX_NAME])]
    archive = Film.of(replay.game, replay.log).to_archive()
    return store_finished(TABLE, user, seats, result, archive, is_sample=is_sample)


def import_record(user: User, data: bytes) -> StoredGame:
    try:
        replay = replay_file(data, cards_by_number(current_catalog()))
    except RuleBrokenError as error:
        raise InputError(broken_rule(error)) from error
    return store_replay(user, replay, numbered_players(), is_sample=False)
