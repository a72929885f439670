import pytest

from engine.checker import check_random_play
from engine.game import IllegalActionError
from engine.ranking import actions
from engine.ranking.actions import LOWER_ATTRIBUTE, LOWER_IDOL, RAISE_ATTRIBUTE, RAISE_IDOL, TAKE_IDOL, action
from engine.ranking.batch import Lineup, play_game, play_games
from engine.ranking.bots import BOTS
from engine.ranking.game import new_game
from engine.ranking.hands import WILD, card
from engine.ranking.idols import move, winning_seat
from engine.rng import Rng

A, B, C, D, E, F, G, H, I = IN_ORDER = list(range(9))  # noqa: E741
VOCAL, DANCE, BOLD = 0, 1, 3
"""A, B and C are Vocal; A, D and G are Bold."""

PAIR = [card(VOCAL, 4), card(DANCE, 9), card(BOLD, 4)]
FLUSH = [card(DANCE, 1), card(DANCE, 5), card(DANCE, 8)]
NO_PAIRS = [[card(attribute, 1), card(4, attribute + 4), card(5, attribute + 8)] for attribute in range(3)]


def position(idols, hands, *, genocide=False):
    """Round 1 with the idols in order and seat 0 leading. Each hand is filled up with the same two spares."""
    game = new_game(len(idols), seed=1, genocide=genocide)
    for seats_idols in zip(*idols, strict=True):
        for seat, idol in enumerate(seats_idols):
            game.apply(seat, action(TAKE_IDOL, idol))
    table = game.table
    table.ranking, table.leader, table.waiting = IN_ORDER.copy(), 0, list(range(len(idols)))
    table.hands = [sorted([*hand, WILD, WILD]) for hand in hands]
    return game


def shown(idols, hands, **options):
    game = position(idols, hands, **options)
    for seat, hand in enumerate(hands):
        game.apply(seat, game.pick_action(seat, hand))
    return game


def test_an_idol_stops_at_rank_nine_and_at_rank_one():
    ranking = IN_ORDER.copy()
    move(ranking, I, -3)
    move(ranking, A, 3)
    assert ranking == IN_ORDER
    move(ranking, H, -3)
    move(ranking, B, 3)
    assert ranking == [B, A, C, D, E, F, G, I, H]


@pytest.mark.parametrize(("verb", "top"), [(LOWER_ATTRIBUTE, [A, B, C]), (RAISE_ATTRIBUTE, [B, A, C])])
def test_several_idols_move_one_at_a_time_best_ranked_first(verb, top):
    only_a_and_b_are_vocal = ((VOCAL, 4),) * 2 + ((DANCE, 4),) * 7
    assert actions.ranking_after(IN_ORDER, only_a_and_b_are_vocal, PAIR, action(verb, VOCAL))[:3] == top


def test_a_pair_raises_its_idol_by_one_then_moves_an_attribute_of_the_pair_by_one():
    game = shown([[D], [H], [I]], [PAIR, *NO_PAIRS[:2]])
    assert game.table.ranking[:4] == [A, B, D, C]
    assert {actions.values_of(step)[0] for step in game.legal_actions(0)} == {VOCAL, BOLD}
    game.apply(0, action(LOWER_ATTRIBUTE, BOLD))
    assert game.table.ranking == [B, A, C, D, E, F, H, G, I]


def test_a_flush_raises_its_idol_by_three_then_lowers_any_by_three():
    game = shown([[E], [H], [I]], [FLUSH, *NO_PAIRS[:2]])
    game.apply(0, action(LOWER_IDOL, A))
    assert game.table.ranking == [E, B, C, A, D, F, G, H, I]


def test_hands_take_effect_from_the_leader_round_the_table():
    game = position([[G], [H], [I]], [NO_PAIRS[0], FLUSH, PAIR])
    game.table.leader = 2
    for seat, hand in enumerate([NO_PAIRS[0], FLUSH, PAIR]):
        game.apply(seat, game.pick_action(seat, hand))
    order = []
    while game.table.round == 1 and game.table.played[0]:
        order += game.deciding()
        game.apply(order[-1], game.legal_actions(order[-1])[0])
    assert (order, game.table.leader) == ([2, 0, 1], 0)


@pytest.mark.parametrize(("genocide", "ranking"), [(False, IN_ORDER), (True, IN_ORDER[::-1])])
def test_colliding_hands_get_nothing_and_genocide_then_reverses_the_ranking(genocide, ranking):
    assert shown([[A], [B], [C]], NO_PAIRS, genocide=genocide).table.ranking == ranking


def test_two_players_cannot_take_one_idol():
    game = new_game(3, seed=1)
    game.apply(0, action(TAKE_IDOL, A))
    with pytest.raises(IllegalActionError):
        game.apply(1, action(TAKE_IDOL, A))


@pytest.mark.parametrize(
    ("cards", "reason"),
    [([PAIR[0], WILD, WILD], "only one wild"), (PAIR[:2], "exactly three"), (FLUSH, "in your hand")],
)
def test_a_pick_that_breaks_a_rule_is_refused_with_the_reason(cards, reason):
    game = position([[A], [B], [C]], [PAIR, *NO_PAIRS[:2]])
    before = game.view(0).to_json()
    with pytest.raises(IllegalActionError, match=reason):
        game.pick_action(0, cards)
    assert game.view(0).to_json() == before


def test_a_pick_is_secret_until_all_are_in():
    game = position([[A], [B], [C]], [PAIR, *NO_PAIRS[:2]])
    game.apply(0, game.pick_action(0, PAIR))
    assert game.view(1).to_json()["players"][0] == {
        "idols": [A], "hand": None, "hand_size": 2, "has_picked": True, "played": None,
    }  # fmt: skip


def test_with_two_players_step_one_moves_an_idol_of_ones_choice():
    game = shown([[C, E, G], [A, B, D]], [FLUSH, PAIR])
    assert game.legal_actions(0) == [action(RAISE_IDOL, idol) for idol in (C, E, G)]


@pytest.mark.parametrize(
    ("idols", "winner"),
    [([[C, D, F], [A, E, H]], 0), ([[C, D, F], [A, E, G]], 1), ([[E], [C], [I]], 1)],
    ids=["lower sum", "equal sums", "idols that nobody took do not count"],
)
def test_who_wins(idols, winner):
    assert winning_seat(IN_ORDER, idols) == winner


@pytest.mark.parametrize(("seats", "rounds"), [(2, 10), (3, 6), (4, 8), (5, 10)])
def test_how_long_a_game_lasts(seats, rounds):
    assert play_game(Lineup(("random",) * seats, seed=1), 0).table.round == rounds


def dealt_from_a_deck_of_many_wilds(seats, seed, **options):
    game = new_game(seats, seed, **options)
    game.table.pile[:30] = [WILD] * 30
    return game


def test_four_wilds_are_shown_and_redrawn_until_at_most_three_remain():
    events = []
    game, rng = dealt_from_a_deck_of_many_wilds(5, seed=1, events=events), Rng(1)
    while seats := game.deciding():
        view = game.view((seats[0] + 1) % 5).to_json()
        if view["phase"] == "redrawing":
            assert view["players"][seats[0]]["hand"].count(WILD) >= 4
        elif view["phase"] == "picking":
            assert max(hand.count(WILD) for hand in game.table.hands) <= 3
        game.apply(seats[0], rng.choice(game.legal_actions(seats[0])))
    redraws = [event["cards"] for event in events if event["kind"] == "redraw"]
    assert redraws
    assert all(WILD in cards for cards in redraws)
    assert "reshuffle" in {event["kind"] for event in events}


@pytest.mark.parametrize("start", [new_game, dealt_from_a_deck_of_many_wilds])
@pytest.mark.parametrize("genocide", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_random_play_keeps_the_contract(seats, genocide, start):
    for seed in range(12):
        assert check_random_play(start(seats, seed, genocide=genocide), Rng(seed)) > 6 * seats


@pytest.mark.parametrize("bot", BOTS.values())
def test_no_bot_depends_on_what_is_hidden(bot):
    game, rng = new_game(3, seed=5), Rng(5)
    while seats := game.deciding():
        view = game.view(seats[-1])
        choice = bot(view, Rng(1))
        assert bot(view.sample(rng).view(view.seat), Rng(1)) == choice
        game.apply(view.seat, choice)


def test_chunks_add_up_to_the_whole():
    lineup = Lineup(("heuristic", "random", "random"), seed=3, genocide=True)
    whole = play_games(lineup, 0, 20)
    assert play_games(lineup, 7, 20) + play_games(lineup, 0, 7) == whole
    assert (sum(whole.wins), sum(whole.wins_by_rank), sum(whole.played)) == (20, 20, 20 * 6 * 3)
