from collections import Counter

import pytest

from engine.game import EngineError
from engine.rng import Rng, game_seed
from engine.unlimited.cards import Card, Deck
from engine.unlimited.events import Log
from engine.unlimited.hands import deal_hand
from engine.unlimited.start import UnplayableDeckError, new_game
from tests.engine.cases import CARDS, DECK, POOL


def test_an_illegal_deck_cannot_play():
    with pytest.raises(UnplayableDeckError, match="37 of its 40"):
        new_game(DECK, Deck(DECK.characters, DECK.battle[1:]), 1)


def test_a_card_with_unknown_numbers_cannot_play():
    deck = Deck(
        DECK.characters, ((Card("T-900", title="Test", type="character", level=1, at=1), 3), *DECK.battle[1:])
    )
    with pytest.raises(UnplayableDeckError, match=r"T-900 \(df\)"):
        new_game(deck, DECK, 1)


def test_a_game_starts_from_a_chosen_hand():
    hand = ["T-027", "T-027", "T-024", "T-030"]
    assert new_game(DECK, DECK, 1, opening_hand=hand).view(0).to_json()["players"][0]["hand"][:4] == hand
    with pytest.raises(EngineError, match="copies of T-030"):
        new_game(DECK, DECK, 1, opening_hand=["T-030", "T-030"])


def test_a_seat_that_is_always_asked_decides_even_with_one_move():
    hand = ["T-024", "T-024", "T-024", "T-027"]
    asked = new_game(DECK, DECK, 1, opening_hand=hand, always_ask=[0])
    assert (asked.view(0).question().kind, len(asked.legal_actions(0))) == ("standby", 1)
    assert new_game(DECK, DECK, 1, opening_hand=hand).turn > 1


@pytest.mark.parametrize("first", [True, False])
def test_a_test_hand_draws_what_the_real_game_does(first):
    log = Log()
    game = new_game(DECK, DECK, -5, first=0 if first else 1, listener=log)
    while game.turn < 12:
        game.apply(game.deciding()[0], 0)
    drawn = {}
    for event in log.events:
        if (event.kind, event.seat) == ("draw", 0):
            drawn.setdefault(event.turn, []).append(CARDS[event.card])
    deal = deal_hand(DECK, -5, first=first)
    assert [list(cards) for cards in (deal.opening, *deal.draws[:6])] == list(drawn.values())[:7]


def test_an_unfinished_deck_deals_a_hand_and_a_huge_one_is_refused():
    assert deal_hand(Deck(battle=((Card("?"), 2),)), 1).opening == (Card("?"), Card("?"))
    with pytest.raises(EngineError, match="more than 1000"):
        deal_hand(Deck(battle=((Card("?"), 10**9),)), 1)


def test_the_opponents_draws_are_secret():
    log = Log()
    new_game(DECK, DECK, 1, listener=log)
    seen = [(event.seat, event.seen_by(0).card is None) for event in log.events if event.kind == "draw"]
    assert set(seen) == {(0, False), (1, True)}


def test_a_sample_guesses_hidden_cards_from_the_pool_within_the_copy_limit():
    game = new_game(DECK, DECK, 1, pool=POOL)
    census = Counter(game.view(0).sample(Rng(1)).census())
    assert max(census.values()) == 3
    assert {card for card in census if card.startswith("1")} - set(game.census())
    assert [card for card in census.elements() if card.startswith("0")] == game.census()[:45]


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return (
        sum((count - expected) ** 2 / expected for count in counts.values())
        + (cells - len(counts)) * expected
    )


def test_every_order_of_a_shuffle_is_equally_likely():
    deck = Deck(battle=tuple((Card(number), 1) for number in "abcd"))
    orders = Counter(deal_hand(deck, game_seed(0, index)).opening for index in range(4800))
    assert chi_squared(orders, 24) < 49.7  # Exceeded once in a thousand, with 23 degrees of freedom.


def test_pairs_of_draws_from_one_generator_are_independent():
    rng = Rng(0)
    assert chi_squared(Counter((rng.below(8), rng.below(8)) for _ in range(32_000)), 64) < 103.4
