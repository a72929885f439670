"""Moves. Each is worked out with no lock held, then saved only if the game has not changed meanwhile."""

from collections.abc import Callable
from typing import Generic

from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.errors import InputError
from cards.text import translated
from engine.game import EngineError
from engine.rng import derive
from play.games.kinds import Kind, M, Move
from play.games.limits import MAX_MOVES
from play.games.models import Status, StoredGame
from play.games.seating import Sitting

# Keeps the bots' random streams apart from those that a game derives from its seed.
BOT_STREAMS = 1 << 20


class Play(Generic[M]):
    """A stored game, played from one seat. Each method updates the sitting, and gives the match as it is."""

    def __init__(self, kind: Kind[M], sitting: Sitting) -> None:
        self.kind = kind
        self.sitting = sitting

    @property
    def is_outdated(self) -> bool:
        """The rules have been corrected since it began, so its moves could give a different game."""
        return self.sitting.game.rules_version != self.kind.rules_version

    @property
    def has_ended(self) -> bool:
        return self.sitting.game.status == Status.FINISHED

    def resume(self) -> M:
        """Bots make any moves that they owe: at the start, and after a person has left or gone away."""
        return self.advance(self.rebuilt)

    def move(self, ticket: str, move: Move) -> M:
        """Does nothing if the ticket has been used, so a repeat or a second tab is harmless."""

        def moved() -> M:
            game, seat, match = self.sitting.game, self.sitting.seat.number, self.rebuilt()
            if self.accepts(ticket) and match.result() is None:
                if len(game.moves) >= MAX_MOVES:
                    raise InputError(_("A game can have %(limit)s moves.") % {"limit": MAX_MOVES})
                try:
                    match.play(seat, move)
                except EngineError as error:
                    raise InputError(translated(error.message)) from error
                game.moves.append([seat, move])
                self.let_bots_answer(match)
            return match

        return self.advance(moved)

    @property
    def can_undo(self) -> bool:
        game, seat = self.sitting.game, self.sitting.seat.number
        has_moved = any(mover == seat for mover, _move in game.moves)
        return has_moved and self.sitting.is_solo and game.status == Status.LIVE

    def undo(self, ticket: str) -> M:
        """Takes back the seat's last move, and the bots' answers to it."""

        def undone() -> M:
            game = self.sitting.game
            if self.accepts(ticket):
                if not self.can_undo:
                    raise InputError(_("You can only take back your own moves, against bots."))
                while game.moves.pop()[0] != self.sitting.seat.number:
                    pass
                game.rewinds += 1
            return self.rebuilt()

        return self.advance(undone)

    def accepts(self, ticket: str) -> bool:
        game = self.sitting.game
        return game.status == Status.LIVE and ticket == game.ticket(self.sitting.seat.number)

    def rebuilt(self) -> M:
        game = self.sitting.game
        if game.status == Status.WAITING:
            raise InputError(_("The game starts when every seat is taken."))
        if self.is_outdated:
            raise InputError(_("The rules have been corrected since this game began, so it cannot go on."))
        match = self.kind.deal(game, self.sitting.seats)
        for seat, move in game.moves:
            match.play(seat, move)
        self.let_bots_answer(match)
        return match

    def advance(self, step: Callable[[], M]) -> M:
        """Takes the step again, on the game as it then is, if another request got in first."""
        while True:
            game = self.sitting.game
            before = (len(game.moves), game.rewinds, game.deciding)
            match = step()
            is_unchanged = before == (len(game.moves), game.rewinds, match.deciding()) and not match.result()
            if game.status == Status.FINISHED or is_unchanged or self.save(match):
                return match
            self.reload()

    def let_bots_answer(self, match: M) -> None:
        game = self.sitting.game
        bots = {
            each.number: each.bot or self.kind.stand_in for each in self.sitting.seats if not each.is_present
        }
        while seats := [seat for seat in match.deciding() if seat in bots]:
            seat = seats[0]
            move = match.bot_move(seat, bots[seat], derive(game.seed, BOT_STREAMS + len(game.moves)))
            match.play(seat, move)
            game.moves.append([seat, move])

    def save(self, match: M) -> bool:
        game = self.sitting.game
        values = {
            "moves": game.moves,
            "rewinds": game.rewinds,
            "deciding": match.deciding(),
            "revision": game.revision + 1,
            "updated": timezone.now(),
        }
        if result := match.result():
            values |= {"status": Status.FINISHED, "winner": result.winner, "reason": result.reason}
            values["archive"] = match.archive()
        if not StoredGame.objects.filter(pk=game.pk, revision=game.revision).update(**values):
            return False
        vars(game).update(values)
        return True

    def reload(self) -> None:
        sitting = self.sitting
        try:
            sitting.game = StoredGame.objects.get(pk=sitting.game.pk)
        except StoredGame.DoesNotExist as error:
            raise Http404 from error
        sitting.seats = list(sitting.game.seats.all())
        sitting.seat = sitting.seats[sitting.seat.number]
