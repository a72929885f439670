from datetime import timedelta

import pytest
from django.utils import timezone

from play.games.absence import PATIENCE
from play.games.models import StoredGame
from tests.play.ranking.battles import join, play_until, start


def ask(player, wish):
    headers = {"X-Requested-With": "fetch"}
    return player.client.post(f"{player.address}away/", {"wish": wish}, "application/json", headers=headers)


def let_time_pass(time=PATIENCE):
    StoredGame.objects.update(updated=timezone.now() - time)


@pytest.fixture
def people(as_player):
    """The guest owes a move."""
    host = start(as_player, "friend", "random")
    guest = join(host)
    host.move()
    return host, guest


def test_after_two_minutes_a_bot_may_finish_the_game_for_an_absent_player(people):
    host, guest = people
    let_time_pass()
    assert host.scene()["patience"] == 0
    assert ask(host, "go_on").json()["away"] == [1]
    assert play_until("the end", host)["winner"] == guest.scene()["winner"] is not None
    assert guest.scene()["players"][1] == "Aoi"


def test_nobody_is_replaced_before_two_minutes_are_up(people):
    host, _guest = people
    let_time_pass(PATIENCE - timedelta(seconds=50))
    assert ask(host, "go_on").status_code == 400
    assert host.scene()["away"] == []
    assert 0 < host.scene()["patience"] <= 50


def test_a_player_who_owes_a_pick_cannot_replace_another(people):
    host, guest = people
    play_until("picking", host, guest)
    let_time_pass()
    assert host.scene()["patience"] is None
    assert ask(host, "go_on").status_code == 400


def test_asking_for_a_seat_that_one_has_does_not_prolong_the_wait(people):
    host, guest = people
    let_time_pass()
    ask(guest, "come_back")
    assert ask(host, "go_on").status_code == 200


def test_a_guest_steps_away_and_comes_back_to_the_same_seat(people):
    host, guest = people
    assert ask(guest, "step_away").json()["view"]["deciding"] == [0]
    assert b"data-poll" in host.client.get(host.address).content
    assert ask(guest, "come_back").json()["away"] == []
    assert play_until("picking", guest, host)["menu"]["phase"] == "picking"


def test_the_last_person_present_cannot_leave_the_game_to_bots(people):
    host, guest = people
    assert host.scene()["may_step_away"]
    ask(guest, "step_away")
    assert not host.scene()["may_step_away"]
    assert ask(host, "step_away").status_code == 400
    assert host.scene()["away"] == [1]


def test_playing_again_keeps_a_seat_open_for_a_friend_who_was_away(people):
    host, guest = people
    ask(guest, "step_away")
    host.client.post(f"{host.address}again/")
    assert [seat.is_open for seat in StoredGame.objects.latest("pk").seats.all()] == [False, True, False]


def test_a_seat_given_up_before_the_game_begins_is_open_again(as_player):
    host = start(as_player, "friend", "friend")
    guest = join(host)
    assert "<h1>You have a seat</h1>" in guest.client.get(guest.address).text
    assert guest.client.post(f"{guest.address}leave/").url == f"/ranking/join/{host.game.invitation}/"
    assert guest.client.get(guest.address).status_code == 404
    join(host, "Ben"), join(host, "Chie")
    assert host.scene()["players"] == ["mika", "Ben", "Chie"]
