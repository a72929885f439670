import io
import json

import pytest
from django.core.management import CommandError, call_command

from engine.ranking.batch import Lineup, Tally, play_games
from play.jobs.models import Job
from play.ranking.findings import Rate, findings
from play.ranking.models import Run
from tests.play.jobs.running import finish


def command(*arguments):
    out = io.StringIO()
    call_command("ranking_battle", "--jobs=1", *arguments, stdout=out)
    return out.getvalue()


def test_the_command_counts_what_heuristic_bots_play(db):
    result = json.loads(command("--players=3", "--games=20", "--seed=5", "--json"))
    wins = play_games(Lineup(("heuristic",) * 3, seed=5), 0, 20).wins
    assert (result["games"], result["rounds"], result["wins"]) == (20, 120, wins)


def test_the_command_takes_bots_and_genocide_and_can_answer_in_words(db):
    text = command("--players=2", "--games=10", "--seed=5", "--genocide", "--bots", "random")
    wins = play_games(Lineup(("random", "heuristic"), seed=5, genocide=True), 0, 10).wins
    low, high = Rate(wins[1], 10).interval
    assert f" {10 * wins[1]}%  2. Heuristic bot  ({low}–{high})" in text
    assert "With genocide" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players=6"], "from 2 to 5"),
        (["--players=2", "--bots", *["random"] * 3], "more bots than players"),
    ],
)
def test_the_command_refuses_an_impossible_table(db, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        command(*arguments)


def test_a_run_plays_the_same_seeds_with_and_without_genocide_and_is_private(as_player, as_stranger):
    choices = {"players": 3, "seat_1": "heuristic", "seat_2": "random", "seat_3": "random"}
    address = as_player.post("/ranking/simulations/", choices | {"games": 25, "seed": 0}).url
    assert "Waiting" in as_player.get(address).text
    run = Run.objects.get()
    lineups = [Lineup(("heuristic", "random", "random"), 0, genocide) for genocide in (False, True)]
    tallies = finish(run.job).tally(run.trial)
    assert tallies == [play_games(lineup, 0, 25) for lineup in lineups]
    assert f"<strong>{4 * tallies[1].wins[0]}%</strong>" in as_player.get(address).text
    assert address in as_player.get("/ranking/simulations/").text

    assert address not in as_stranger.get("/ranking/simulations/").text
    assert as_stranger.get(address).status_code == as_stranger.post(f"{address}delete/").status_code == 404
    as_player.post(f"{address}delete/")
    assert not Job.objects.exists()


def test_each_rate_is_out_of_the_right_total():
    tally = Tally([3, 1], [4, 0, 4], [3, 0, 1], [8, 72, 0, 0, 0, 0], [2, 36, 0, 0, 0, 0], 4, 40, 19)
    tables = findings(["random", "expert"], [tally])
    by_seat, by_rank, played, collided = (
        {label: str(rate) for label, (rate,) in each.rows} for each in tables
    )
    assert by_seat == {"1. Random bot": "75%", "2. Expert bot": "25%"}
    assert by_rank == {"Rank 1": "75%", "Rank 3": "25%"}
    assert (played["Flush"], collided["Flush"], collided["No pair"]) == ("90%", "50%", "–")
    assert collided["Every hand of a round"] == "47.5%"
