import json

import msgspec
import pytest

from engine.checker import check_random_play
from engine.rng import Rng
from engine.unlimited.batch import Matchup, watch_game
from engine.unlimited.effects.scripts import read_back
from engine.unlimited.events import event_message
from engine.unlimited.records import read_record, replay
from engine.unlimited.start import new_game
from tests.engine.cases import POOL
from tests.engine.generate import random_deck, random_rules, random_script, with_random_scripts


def scripted_decks(seed):
    rng = Rng(seed)
    pool = with_random_scripts(POOL, rng)
    return random_deck(pool, rng), random_deck(pool, rng), pool


@pytest.mark.parametrize("seed", range(20))
def test_the_contract_holds_under_random_scripts(seed):
    one, other, pool = scripted_decks(seed)
    rng = Rng(seed)
    for index in range(10):
        game = new_game(one, other, index, rules=random_rules(rng), always_ask=[0, 1][: index % 3], pool=pool)
        check_random_play(game, rng, thoroughness=10 if index < 2 else 0)


@pytest.mark.parametrize("seed", range(20))
def test_records_with_effects_replay_exactly(seed):
    one, other, _ = scripted_decks(seed)
    for index in range(5):
        game, log = watch_game(Matchup(one, other, seed, "random", "random", "me"), index)
        again, log_again = replay(read_record(json.dumps(log.record.to_json())), {})
        assert again.final_state() == game.final_state()
        assert (log_again.events, log_again.record) == (log.events, log.record)


@pytest.mark.parametrize("seed", range(10))
def test_everything_that_a_page_shows_has_words(seed):
    one, other, _ = scripted_decks(seed)
    game, rng = new_game(one, other, seed, always_ask=[0, 1]), Rng(seed)
    while game.result() is None:
        view = game.view(game.deciding()[0])
        question = view.question("ja" if seed % 2 else "en")
        assert [choice.action for choice in question.choices] == view.legal_actions()
        assert all([str(question.prompt), *(str(choice.label) for choice in question.choices)])
        usable = {choice.card for choice in question.choices} if question.zone == "hand" else set()
        explained = {number for number, reason in view.why_not().items() if str(reason)}
        assert explained == {card.number for card in view.hand.cards()} - usable
        game.apply(view.seat, rng.choice(view.legal_actions()))
    for event in watch_game(Matchup(one, other, seed, "random", "random"), 0).log.events:
        assert msgspec.convert(msgspec.to_builtins(event), type(event)) == event
        assert str(event_message(event.seen_by(0), "AB", {})).endswith(".")


@pytest.mark.parametrize("seed", range(10))
def test_the_items_of_each_sum_add_up_to_it(seed):
    one, other, _ = scripted_decks(seed)
    matchup = Matchup(one, other, seed, "random", "random")
    battles = [
        event.sums for index in range(5) for event in watch_game(matchup, index).log.events if event.sums
    ]
    sums = [each for battle in battles for each in (battle.attack, battle.defense, battle.dp)]
    assert sums
    assert [each.total for each in sums] == [sum(term.value for term in each.terms) for each in sums]


def test_every_script_is_read_back_in_both_languages():
    rng = Rng(1)
    for _ in range(500):
        script = random_script(rng)
        english, japanese = read_back(script, "en"), read_back(script, "ja")
        assert len(english) == len(japanese) == len(script.splitlines())
        assert all(line.endswith(".") for line in english)
        assert all(line.endswith("。") and " " not in line for line in japanese)
