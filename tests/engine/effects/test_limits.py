"""Effects cannot go on for ever."""

from tests.engine.positions import Position, battle, costume


def test_effects_that_feed_each_other_stop():
    loop = battle("from hand: return this card to your hand")
    position = Position(hand=[loop])
    for _ in range(100):
        position.do("ability")
    assert position.offers("ability") == []
    assert position.next_turn().next_turn().offers("ability") == [loop.number]


def test_a_game_that_effects_keep_going_is_drawn_at_turn_200():
    side = {"costume": [costume("at end of your turn: put 2 cards from your hand on top of your deck")]}
    position = Position(opponent=side, **side)
    while position.game.result() is None:
        position.game.apply(position.view.seat, position.view.legal_actions()[0])
    assert [position.game.final_state()[key] for key in ("winner", "reason", "turn")] == [None, "draw", 200]
