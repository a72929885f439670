"""Stored games know nothing of any one game, so these play a toy: everyone picks a number, twice."""

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404
from django.test import RequestFactory

from cards.errors import InputError
from engine.game import IllegalActionError, Result
from engine.messages import Message
from play.games import limits, playing, storing
from play.games.kinds import Kind
from play.games.models import Seat, Status, StoredGame
from play.games.playing import Play
from play.games.seating import join, leave, sitting_at
from play.games.storing import seats_of, start_game, store_finished

ROUNDS = 2


class HighestTotal:
    def __init__(self, game, seats):
        self.picks = [[] for _ in seats]

    def deciding(self):
        done = min(map(len, self.picks))
        return [seat for seat, picks in enumerate(self.picks) if len(picks) == done < ROUNDS]

    def play(self, seat, move):
        if seat not in self.deciding() or move not in range(10):
            raise IllegalActionError(Message("Pick a digit."))
        self.picks[seat].append(move)

    def bot_move(self, seat, bot, seed):
        return {"low": 0, "any": seed % 10}[bot]

    def result(self):
        totals = [sum(picks) for picks in self.picks]
        return None if self.deciding() else Result(totals.index(max(totals)), "total")

    def archive(self):
        return repr(self.picks).encode()


TOY = Kind("toy", 1, HighestTotal, stand_in="low")


def visit(user=None):
    request = RequestFactory().get("/")
    request.user, request.session = user or AnonymousUser(), {}
    return request


def play_as(request, game, kind=TOY):
    return Play(kind, sitting_at(request, "toy", game.pk))


@pytest.fixture
def solo(player):
    return start_game(TOY, player, b"", [Seat(user=player), Seat(bot="any")])


@pytest.fixture
def shared(player, stranger):
    return start_game(TOY, player, b"", [Seat(user=player), Seat(user=stranger), Seat(bot="low")])


def test_bots_answer_within_the_move_and_the_end_is_archived(player):
    game = start_game(TOY, player, b"", [Seat(user=player), Seat(bot="low")])
    assert play_as(visit(player), game).move("0.0", 3).picks == [[3], [0, 0]]
    play_as(visit(player), game).move("0.1", 4)
    game.refresh_from_db()
    assert (game.status, game.winner, bytes(game.archive)) == (Status.FINISHED, 0, b"[[3, 4], [0, 0]]")


def test_a_repeated_move_is_played_once(player, solo):
    for _ in range(3):
        match = play_as(visit(player), solo).move("0.0", 3)
    assert match.picks[0] == [3]


def test_of_two_tabs_that_race_only_the_first_moves(player, solo):
    one, other = play_as(visit(player), solo), play_as(visit(player), solo)
    one.move("0.0", 3)
    assert other.move("0.0", 7).picks[0] == [3]


def test_two_seats_that_pick_at_the_same_moment_both_count(player, stranger, shared):
    one, other = play_as(visit(player), shared), play_as(visit(stranger), shared)
    one.move("0.0", 3)
    other.move("0.0", 7)
    assert play_as(visit(player), shared).resume().picks == [[3], [7], [0, 0]]


def test_a_refused_move_changes_nothing(player, solo):
    with pytest.raises(InputError, match="Pick a digit"):
        play_as(visit(player), solo).move("0.0", 11)
    assert StoredGame.objects.values_list("moves", "revision").get() == ([], 0)


def test_looking_at_a_game_again_writes_nothing(player, solo):
    for _ in range(3):
        play_as(visit(player), solo).resume()
    assert StoredGame.objects.get().revision == 1


def test_undo_takes_back_one_move_and_bots_answer_the_same_again(player, solo):
    answered = play_as(visit(player), solo).move("0.0", 3).picks
    for _ in range(2):
        assert play_as(visit(player), solo).undo("0.1").picks[0] == []
    assert play_as(visit(player), solo).move("0.0", 9).picks[0] == []
    assert play_as(visit(player), solo).move("1.0", 3).picks == answered


def test_there_is_no_undo_against_a_person(player, shared):
    play_as(visit(player), shared).move("0.0", 3)
    with pytest.raises(InputError, match="against bots"):
        play_as(visit(player), shared).undo("0.1")


def test_a_game_begun_under_other_rules_does_not_go_on(player, solo):
    with pytest.raises(InputError, match="corrected"):
        play_as(visit(player), solo, Kind("toy", 2, HighestTotal, "low")).move("0.0", 3)


def test_only_those_who_sit_at_a_game_find_it(stranger, solo):
    for request in (visit(stranger), visit()):
        with pytest.raises(Http404):
            play_as(request, solo)


def test_guests_take_a_seat_each_and_the_last_starts_the_game(player):
    game = start_game(TOY, player, b"", [Seat(user=player), Seat(), Seat()])
    aki, ben = visit(), visit()
    for request in (visit(player), aki, aki):
        join(request, game, "Aki")
    with pytest.raises(InputError, match="every seat is taken"):
        play_as(aki, game).move("0.0", 1)
    join(ben, game, "Ben")
    assert play_as(ben, game).move("0.0", 1).picks == [[], [], [1]]
    assert [str(seat) for seat in game.seats.all()] == ["mika", "Aki", "Ben"]
    with pytest.raises(InputError, match="has been taken"):
        join(visit(), game, "Late")


def test_deleting_a_user_deletes_their_own_games_and_a_bot_finishes_shared_ones(
    player, stranger, solo, shared
):
    player.delete()
    assert list(StoredGame.objects.all()) == [shared]
    assert not Seat.objects.filter(name="mika").exists()
    play_as(visit(stranger), shared).move("0.0", 5)
    assert play_as(visit(stranger), shared).move("0.1", 5).result().winner == 1


def test_a_shared_game_goes_when_its_last_member_deletes_it(player, stranger, shared):
    leave(player.seats.get())
    assert (seats_of(player, "toy").count(), seats_of(stranger, "toy").count()) == (0, 1)
    leave(stranger.seats.get())
    assert not StoredGame.objects.exists()


def test_polling_tells_a_player_the_revision_and_a_stranger_nothing(
    player, as_player, as_stranger, client, solo
):
    address = f"/games/{solo.pk}/revision/"
    play_as(visit(player), solo).move("0.0", 3)
    assert as_player.get(address).json() == {"revision": 1}
    assert as_stranger.get(address).status_code == client.get(address).status_code == 404
    assert as_stranger.post(f"/games/{solo.pk}/delete/").status_code == 404
    assert as_player.get(f"/games/{10**30}/revision/").status_code == 404


@pytest.mark.parametrize("limit", ["MAX_GAMES", "MAX_LIVE_GAMES"])
def test_a_game_past_the_limit_is_refused(player, solo, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match="You can"):
        start_game(TOY, player, b"", [Seat(user=player)])


def test_a_move_past_the_limit_is_refused(player, solo, monkeypatch):
    monkeypatch.setattr(playing, "MAX_MOVES", 2)
    play_as(visit(player), solo).move("0.0", 3)
    with pytest.raises(InputError, match="2 moves"):
        play_as(visit(player), solo).move("0.1", 3)


def test_new_samples_push_out_old_ones_and_are_not_listed(player, solo, monkeypatch):
    monkeypatch.setattr(storing, "MAX_SAMPLES", 2)
    samples = [
        store_finished(TOY, player, [Seat(user=player)], Result(0, "total"), b"", is_sample=True)
        for _ in range(3)
    ]
    assert list(StoredGame.objects.order_by("pk")) == [solo, *samples[1:]]
    assert [seat.game for seat in seats_of(player, "toy")] == [solo]
