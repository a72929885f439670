import pytest
from django.test import Client

from engine.ranking.hands import WILD
from play.games.models import StoredGame
from tests.play.ranking.battles import Player, join, play_until, start


@pytest.mark.parametrize(("players", "rounds"), [(2, 10), (3, 6), (4, 8), (5, 10)])
def test_a_game_against_bots_is_played_to_its_end_and_kept(as_player, players, rounds):
    host = start(as_player, *["random"] * (players - 1))
    scene = play_until("over", host)
    assert [event["kind"] for event in scene["events"]].count("show") == rounds
    assert scene["events"][-1]["text"] == f"{scene['players'][scene['winner']]} wins!"
    assert ("Won" if scene["winner"] == 0 else "Lost") in as_player.get("/ranking/").text
    assert host.address not in as_player.get("/play/").text


def test_nothing_that_a_rival_is_sent_depends_on_a_pick_until_all_are_in(as_player):
    def after_picking(choice):
        host = start(as_player, "friend", "heuristic")
        guest = join(host)
        offers = play_until("picking", host, guest)["menu"]["offers"]
        host.send(offers[choice]["cards"])
        page = guest.client.get(guest.address).text
        before = (guest.scene(), page[page.index('<script id="scene"') :])
        guest.move()
        shown = next(event for event in guest.scene()["events"] if event["kind"] == "show")
        assert shown["hands"][0]["cards"] == offers[choice]["cards"]
        return before, shown

    (sent, shown), (sent_otherwise, shown_otherwise) = after_picking(0), after_picking(-1)
    assert sent == sent_otherwise
    assert shown != shown_otherwise
    seen = [(each["has_picked"], each["played"], each["hand"]) for each in sent[0]["view"]["players"]]
    assert seen[0] == seen[2] == (True, None, None)


def test_a_rivals_pick_does_not_spoil_mine(as_player):
    host = start(as_player, "friend")
    guest = join(host)
    scene = play_until("picking", host, guest)
    guest.move()
    reply = host.send(scene["menu"]["offers"][0]["cards"], scene["ticket"]).json()
    assert "show" in [event["kind"] for event in reply["events"]]


@pytest.fixture
def dealt_four_wilds(as_player):
    return start(as_player, "random", "random", seed=679)


def test_a_pick_that_breaks_a_rule_is_refused_with_the_reason_and_changes_nothing(dealt_four_wilds):
    host = dealt_four_wilds
    before = play_until("picking", host)
    hand = before["view"]["players"][0]["hand"]
    for move, reason in [
        ([hand[0], WILD, WILD], "only one wild"),
        (hand[:2], "exactly three"),
        ([hand[0]] * 3, "in your hand"),
        ([-1, 10**30, 2], "in your hand"),
        (7, "not allowed now"),
        ("all", "could not understand"),
    ]:
        reply = host.send(move)
        assert (reply.status_code, reason in reply.text) == (400, True), reply.text
    assert host.scene() == before


def test_four_wilds_are_shown_and_some_must_be_discarded(dealt_four_wilds):
    host = dealt_four_wilds
    scene = play_until("redrawing", host)
    assert "mika shows a hand with too many wilds" in scene["events"][-1]["text"]
    assert all(WILD in offer["cards"] for offer in scene["menu"]["offers"])
    host.move()
    assert (
        host.scene(since=len(scene["events"]))["events"][0]["text"] == "mika discards Wild, and draws again."
    )


@pytest.mark.parametrize("phase", ["first_step", "second_step"])
def test_a_preview_is_the_ranking_that_the_choice_then_gives(as_player, phase):
    host = start(as_player, "random")
    scene = play_until(phase, host)
    offer = next(
        each for each in scene["menu"]["offers"][::-1] if each["ranking"] != scene["view"]["ranking"]
    )
    host.send(offer["move"])
    assert host.scene(since=len(scene["events"]))["events"][0]["ranking"] == offer["ranking"]


def test_a_move_that_is_sent_twice_is_made_once(as_player):
    host = start(as_player, "random")
    scene = host.scene()
    first, second = (host.send(scene["menu"]["offers"][0]["move"], scene["ticket"]) for _ in range(2))
    assert first.json() == second.json()


@pytest.mark.parametrize("genocide", [False, True])
def test_the_genocide_option_reaches_the_game(as_player, genocide):
    host = start(as_player, "random", **({"genocide": "on"} if genocide else {}))
    events = play_until("over", host)["events"]
    wipeouts = sum(event["hands"][0]["collided"] for event in events if event["kind"] == "show")
    assert wipeouts
    assert [event["kind"] for event in events].count("genocide") == (wipeouts if genocide else 0)


def test_a_game_waits_for_every_friend_unless_the_host_starts_it(as_player):
    host = start(as_player, "friend", "friend", "friend")
    guest = join(host)
    assert "Start now" in as_player.get(host.address).text
    assert "Start now" not in guest.client.get(host.address).text
    assert guest.client.post(f"{host.address}start/").status_code == 400
    as_player.post(f"{host.address}start/")
    assert guest.scene()["players"] == ["mika", "Aoi", "Heuristic bot 3", "Heuristic bot 4"]
    assert "Every seat" in Client().post(f"/ranking/join/{host.game.invitation}/", {"name": "Late"}).text


def test_only_those_who_sit_at_a_game_can_reach_it(as_player, as_stranger):
    host = start(as_player, "random", "random")
    for client in (as_stranger, Client()):
        assert {client.get(host.address + page).status_code for page in ("", "scene/")} == {404}
        assert {client.post(host.address + page).status_code for page in ("move/", "start/")} == {404}
    assert as_stranger.post(f"{host.address}again/").status_code == 404
    assert as_player.get(f"/play/{host.game.pk}/").status_code == 404


def test_corrected_rules_stop_a_live_game_but_not_a_replay(as_player):
    finished, live = start(as_player, "random", "random"), start(as_player, "random", "random")
    replay = play_until("over", finished)
    StoredGame.objects.update(rules_version=0)
    assert finished.scene() == replay
    assert 'id="scene"' in as_player.get(finished.address).text
    assert "cannot go on" in as_player.get(live.address).text


def test_playing_again_keeps_the_bots_and_invites_the_people_afresh(as_player):
    host = start(as_player, "expert", "friend", genocide="on")
    join(host)
    again = Player(as_player, as_player.post(f"{host.address}again/").url).game
    assert [(seat.bot, seat.is_open) for seat in again.seats.all()[1:]] == [("expert", False), ("", True)]
    assert bytes(again.setup) == bytes(host.game.setup)


@pytest.mark.parametrize("choices", [{"players": 1}, {"players": 6}, {"players": 2, "seat_2": "greedy"}])
def test_an_impossible_table_is_refused(as_player, choices):
    assert as_player.post("/ranking/", choices).status_code == 400
    assert not StoredGame.objects.exists()
