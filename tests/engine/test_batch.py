from collections import Counter

import msgspec
import pytest

from engine.game import EngineError
from engine.unlimited.batch import Matchup, play_games, watch_game
from engine.unlimited.cards import Deck
from engine.unlimited.dummy import Dummy
from engine.unlimited.tally import Tally
from tests.engine.cases import CARDS, DECK

MATCHUP = Matchup(DECK, DECK, seed=3, bot="random", vs_bot="random")
GAMES = 60


def play(start=0, stop=GAMES, matchup=MATCHUP):
    return play_games(matchup, start, stop, statistics=True, outcomes=True)


@pytest.fixture(scope="module")
def watched():
    return [watch_game(MATCHUP, index) for index in range(GAMES)]


def test_chunks_add_up_to_the_whole_in_any_order():
    assert Tally() + play(41, 60) + play(0, 7) + play(7, 7) + play(7, 41) == play()


def test_a_matchup_and_a_tally_round_trip_through_json():
    for value in (MATCHUP, play()):
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value


def test_the_order_of_a_decks_lines_changes_nothing():
    assert (
        play(matchup=msgspec.structs.replace(MATCHUP, deck=Deck(DECK.characters[::-1], DECK.battle[::-1])))
        == play()
    )


def test_the_tally_agrees_with_the_games_watched_one_by_one(watched):
    tally, finals = play(), [game.final_state() for game, _ in watched]
    won = [(index, final) for index, final in enumerate(finals) if final["winner"] == 0]
    assert tally.outcomes == {0: "".join("WL"[final["winner"]] for final in finals)}
    assert (tally.sample_win, tally.sample_loss) == (won[0][0], tally.outcomes[0].index("L"))
    assert (tally.games_first, tally.wins_first) == (30, sum(index % 2 == 0 for index, _ in won))
    assert tally.win_own_turns == Counter(
        watched[i].game.view(0).to_json()["players"][0]["own_turn"] for i, _ in won
    )
    assert tally.result() == {
        "games": GAMES,
        "wins": len(won),
        "losses": GAMES - len(won),
        "draws": 0,
        "win_reasons": Counter(final["reason"] for _, final in won),
        "win_turns": Counter(str(final["turn"]) for _, final in won),
    }


def test_the_card_statistics_agree_with_the_logs(watched):
    for number, counts in play().statistics.cards.items():
        logs = [Counter(e.kind for e in log.events if (e.seat, e.card) == (0, number)) for _, log in watched]
        used = [log["attack"] + log["defend"] + log["support"] + log["swap"] for log in logs]
        stuck = [game.final_state()["players"][0]["hand"].count(number) for game, _ in watched]
        assert (counts.drawn, counts.copies_drawn) == (
            sum(log["draw"] > 0 for log in logs),
            sum(log["draw"] for log in logs),
        )
        assert (counts.used, counts.copies_used) == (sum(map(bool, used)), sum(used))
        assert (counts.stuck, counts.copies_stuck) == (sum(map(bool, stuck)), sum(stuck))


def test_the_turn_statistics_of_a_deck_that_never_plays_are_exact():
    statistics = play(0, 10, Matchup(DECK, bot="dummy", first="them", dummy=Dummy(hits=2))).statistics
    third = statistics.turns[3]
    assert (third.games, third.hand, third.level, third.yang) == (10, 100, 20, 0)
    assert [statistics.cards[number].usable_turns for number in ("T-010", "T-002", "T-027")] == [10, 20, 0]


@pytest.mark.parametrize(("first", "turn"), [("them", 19), ("me", 20)])
def test_the_dummy_hits_on_every_nth_turn_of_its_own(first, turn):
    tally = play_games(Matchup(DECK, bot="dummy", first=first, dummy=Dummy(hits=2)), 0, 3)
    assert (tally.loss_reasons, tally.loss_turns) == ({"damage": 3}, {turn: 3})


def test_a_dummy_that_cannot_be_hit_runs_out_of_cards():
    result = play_games(Matchup(DECK, bot="guard", first="me", dummy=Dummy(df=99)), 0, 3).result()
    assert (result["win_reasons"], result["win_turns"]) == ({"deck_out": 3}, {"38": 3})


def test_a_deck_is_dealt_like_its_baseline_but_for_the_changed_card():
    variant = Deck(DECK.characters, (*DECK.battle[1:], (CARDS["T-035"], 3)))
    before = watch_game(MATCHUP, 4).log.record.players
    after = watch_game(msgspec.structs.replace(MATCHUP, deck=variant, baseline=DECK), 4).log.record.players
    assert after[1] == before[1]
    assert after[0].deck == ["T-035" if number == "T-010" else number for number in before[0].deck]


def test_an_unknown_bot_is_refused():
    with pytest.raises(EngineError, match="no bot clever"):
        play_games(Matchup(DECK, bot="clever"), 0, 1)
