from engine.unlimited.start import face_of
from engine.unlimited.state import Lineup
from engine.unlimited.statistics import Statistician
from tests.engine.effects.scenes import GREEN, RED
from tests.engine.positions import Position, support


def test_a_card_that_is_searched_for_is_drawn_but_not_drawn_early():
    scout = support("on use: search your deck for a green card, draw 1")
    position = Position(hand=[scout], deck=[GREEN, RED, RED])
    watcher = Statistician(Lineup([], [face_of(each) for each in (scout, GREEN, RED)]))
    position.table.listener, position.table.turn = watcher, 1
    position.do("support", scout).do("pick", GREEN)
    watcher.ended(position.table)
    fetched, drawn = (watcher.statistics().cards[each.number] for each in (GREEN, RED))
    assert (fetched.drawn, fetched.drawn_early) == (1, 0)
    assert (drawn.drawn, drawn.drawn_early) == (1, 1)
