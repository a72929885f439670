"""Starting games at the table."""

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.errors import InputError
from decks.models import Deck
from play.games.models import MAX_NAME, Seat, StoredGame
from play.games.seating import Sitting
from play.games.storing import start_game
from play.opponents import Contender, contenders
from play.table.match import TABLE, Setup, setup_of

TEACHING_BOT = "random"


def seat_with(contender: Contender | None, user: User | None = None, bot: str = "") -> Seat:
    if contender is None:
        return Seat(user=user, bot=bot)
    deck = msgspec.json.encode(contender.playable())
    return Seat(user=user, bot=bot, brings=deck, label=contender.name[:MAX_NAME])


def start_table(
    host: User, mine: Contender, opponent: Seat, setup: Setup, seed: int | None = None
) -> StoredGame:
    return start_game(TABLE, host, msgspec.json.encode(setup), [seat_with(mine, host), opponent], seed)


def start_teaching_game(user: User, catalog: Catalog) -> StoredGame:
    """The newcomer goes second, because the game's first turn has no battle."""
    starters = [
        each for each in contenders(Deck.objects.starters().order_by("pk"), catalog) if not each.problems()
    ]
    if not starters:
        raise InputError(_("There is no starter deck to learn with. Start a game with a deck of your own."))
    mine, theirs = starters[0], starters[1 % len(starters)]
    return start_table(user, mine, seat_with(theirs, bot=TEACHING_BOT), Setup(first=1, teaches=True))


def play_again(user: User, sitting: Sitting, *, same_shuffle: bool) -> StoredGame:
    """The same decks, as they were then, against the same bot."""
    game = sitting.game
    if not (sitting.is_solo and game.setup):
        raise InputError(_("Only a game that you played against a bot can be dealt again."))
    setup = setup_of(game)
    if not same_shuffle:
        setup = msgspec.structs.replace(setup, teaches=False)
    seats = [
        Seat(user=None if each.bot else user, bot=each.bot, brings=each.brings, label=each.label)
        for each in sitting.seats
    ]
    return start_game(TABLE, user, msgspec.json.encode(setup), seats, game.seed if same_shuffle else None)
