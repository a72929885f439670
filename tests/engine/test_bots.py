import re
from itertools import islice

import pytest
from msgspec.structs import replace

from engine.rng import Rng
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.bots import ExpertBot, make_bot
from engine.unlimited.cards import MAX_VALUE, Deck
from engine.unlimited.start import face_of, new_game
from engine.unlimited.state import Lineup
from tests.engine.cases import DECK, POOL
from tests.engine.generate import random_deck, random_rules, with_random_scripts
from tests.engine.positions import BLANK, LADDER, Position, battle, character, support

FOUR_DOWN = {"damage": [BLANK] * 4}


def choice_of(position, decision, bot=None):
    """The kind and card of what the bot does at the next such decision."""
    view = position.until(decision).view
    action = (bot or make_bot("greedy")).choose(view, Rng(0))
    return next((each.kind, each.card) for each in view.question().choices if each.action == action)


def play_out_turn(position):
    """Greedy against an opponent who blocks as well as greedy can. Gives the winner, if there is one."""
    bot, game = make_bot("greedy"), position.game
    while game.result() is None and game.turn == 3:
        game.apply(position.view.seat, bot.choose(position.view, Rng(0)))
    return game.result() and game.result().winner


def test_greedy_prefers_a_lethal_attack_to_a_bigger_one():
    lethal, big = battle(at=1, df=9, dp=2), battle(at=9)
    position = Position(hand=[big, lethal], opponent={"damage": [BLANK] * 3})
    assert choice_of(position, "attack") == ("attack", lethal.number)


@pytest.mark.parametrize(
    "hand",
    [
        [
            battle(at=2, icons=("heavy",)),
            battle(at=2, df=9, icons=("heavy",)),
            battle(at=1, icons=("heavy",)),
        ],
        [battle(at=3), support("on use: +2 AT this turn")],
        [battle("on attack: you may discard 1 card to +2 AT", at=3), battle(df=9)],
        [battle("on attack: choose one: draw 2, or +2 AT", at=3)],
        [support("on use: deal 1 damage")],
    ],
    ids=["heavy cards", "a support card", "a cost", "an option", "damage from text"],
)
def test_greedy_finds_the_last_point_past_a_df_of_five(hand):
    assert play_out_turn(Position(hand=hand, opponent=FOUR_DOWN | {"characters": [character(df=5)]})) == 0


def test_greedy_chains_two_hits_for_the_game():
    hand = [battle(at=5), battle(at=1, icons=("chain",))]
    assert play_out_turn(Position(hand=hand, opponent={"damage": [BLANK] * 3})) == 0


@pytest.mark.parametrize(
    ("script", "winner"),
    [("on use: deal 1 damage and take 1 damage", 0), ("on use: take 1 damage and deal 1 damage", None)],
)
def test_greedy_sees_whose_last_point_falls_first(script, winner):
    assert play_out_turn(Position(hand=[support(script)], opponent=FOUR_DOWN, **FOUR_DOWN)) == winner


def attacked(at, **defender):
    attack = battle(at=at)
    return Position(hand=[attack], opponent=defender).do("attack", attack)


def test_greedy_blocks_with_the_cheapest_card_that_will_do():
    hand = [battle(at=3, df=df) for df in (9, 4, 3)]
    assert choice_of(attacked(3, hand=hand, **FOUR_DOWN), "defend") == ("defend", hand[1].number)


def test_greedy_takes_a_hit_for_a_far_better_character_unless_it_would_lose():
    guard = battle(at=4, df=4)
    growing = {"hand": [guard], "characters": [character(at=4, df=1), character(level=2, at=30, df=30)]}
    assert choice_of(attacked(3, **growing), "defend") == ("pass", None)
    assert choice_of(attacked(3, **growing, **FOUR_DOWN), "defend") == ("defend", guard.number)


def test_greedy_fills_the_gauge_that_its_hand_is_waiting_for():
    yellow = battle(color="yellow", at=1)
    position = Position(hand=[yellow, battle(at=9, gp_yin=1)]).do("attack", yellow)
    assert choice_of(position, "gauge")[0] == "yin"


def test_greedy_discards_its_worst_card():
    cost, weak = support("on use: discard 1 card"), battle(at=1, df=1)
    position = Position(hand=[cost, battle(at=5, df=5), weak, battle(at=4, df=4)]).do("support", cost)
    assert choice_of(position, "pick") == ("pick", weak.number)


def scaled(deck, factor):
    def scale(card):
        script = re.sub(r"\d+(?= (AT|DF))", lambda number: str(int(number[0]) * factor), card.script)
        return replace(card, at=card.at and card.at * factor, df=card.df and card.df * factor, script=script)

    return Deck(
        *(tuple((scale(card), count) for card, count in lines) for lines in (deck.characters, deck.battle))
    )


@pytest.mark.parametrize("factor", [500, 1000])
def test_greedy_plays_the_same_games_when_cards_count_in_thousands(factor):
    rng = Rng(factor)
    for seed in range(12):
        pool = with_random_scripts(POOL, rng) if seed % 2 else POOL
        decks, rules = (random_deck(pool, rng), random_deck(pool, rng)), random_rules(rng)
        small, large = (
            play_games(Matchup(*pair, seed, rules=rules), 0, 5, statistics=True, outcomes=True)
            for pair in (decks, [scaled(deck, factor) for deck in decks])
        )
        assert small == large


def test_greedy_wins_with_the_largest_numbers_against_the_smallest():
    giant = scaled(DECK, MAX_VALUE // 20)
    assert play_games(Matchup(giant, DECK), 0, 20).wins == 20


def test_greedy_beats_random_with_random_decks():
    rng = Rng(1)
    decks = [random_deck(POOL, rng) for _ in range(20)]
    wins = sum(play_games(Matchup(deck, deck, 1, "greedy", "random"), 0, 20).wins for deck in decks)
    assert wins >= 0.95 * 400


def test_one_greedy_decides_as_a_new_one_would():
    rng, bot = Rng(4), make_bot("greedy")
    for game in positions(rng, games=6):
        view = game.view(*game.deciding())
        assert bot.choose(view, rng) == make_bot("greedy").choose(view, rng)


def positions(rng, games):
    """Every decision of some random games with random scripts."""
    for seed in range(games):
        pool = with_random_scripts(POOL, rng)
        game = new_game(random_deck(pool, rng), random_deck(pool, rng), seed, pool=pool)
        while seats := game.deciding():
            yield game
            game.apply(*seats, rng.choice(game.legal_actions(*seats)))


def with_other_secrets(game, seat, rng):
    """The opponent's unseen cards are replaced, the seat's own deck is shuffled, and luck is drawn anew."""
    twin = game.clone()
    me, opponent = twin.table.player(seat), twin.table.player(1 - seat)
    for zone in (opponent.hand, opponent.deck, opponent.face_down):
        zone.fill([face_of(rng.choice(POOL)) for _ in range(zone.size)])
    opponent.character_deck.fill(
        [face_of(LADDER[card.level - 1]) for card in opponent.character_deck.cards()]
    )
    opponent.lineup = Lineup([face_of(LADDER[0])] * len(opponent.lineup.characters), opponent.deck.cards())
    if twin.table.choosing_from is not me.deck:
        me.deck.shuffle(rng)
    for player in (me, opponent):
        player.rng.reseed(rng.next_seed())
    return twin


@pytest.mark.parametrize(
    ("decide", "every"), [(make_bot("greedy").choose, 1), (ExpertBot(8).rank, 12)], ids=["greedy", "expert"]
)
def test_replacing_hidden_cards_changes_no_decision(decide, every):
    rng = Rng(3)
    for game in islice(positions(rng, games=4), 0, None, every):
        [seat] = game.deciding()
        twin = with_other_secrets(game, seat, rng)
        assert decide(twin.view(seat), Rng(1)) == decide(game.view(seat), Rng(1))


def test_the_expert_ranks_every_move_within_its_budget():
    view = Position(hand=[battle(at=at) for at in range(3)]).until("attack").view
    ranking = ExpertBot(40).rank(view, Rng(1))
    assert sorted(move.action for move in ranking) == sorted(view.legal_actions())
    assert sorted(ranking, key=lambda move: -move.win_chance) == ranking
    assert 20 < sum(move.playouts for move in ranking) <= 40


def test_the_expert_finds_a_win_that_greedy_overlooks():
    # Greedy does not see that emptying the opponent's hand makes this very attack unstoppable.
    trick, attack = support("on use: discard opponent's hand and take 1 damage"), battle(at=1)
    wall = battle(at=9, df=9)
    position = Position(hand=[trick, attack], opponent=FOUR_DOWN | {"hand": [wall]})
    position.table.pool = [face_of(wall)]
    assert choice_of(position, "support") == ("pass", None)
    assert choice_of(position, "support", ExpertBot(40)) == ("support", trick.number)
