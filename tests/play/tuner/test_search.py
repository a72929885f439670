from random import Random

import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.made_up import write_card_table
from cards.catalog import current_catalog
from cards.errors import InputError
from cards.models import Card, CatalogRevision
from decks.lists import read_list
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.start import problems_to_play
from play.jobs.local import run_here
from play.opponents import Contender, built_opponents
from play.tuner import planning, rounds, sparring
from play.tuner.beliefs import Beliefs, Trial
from play.tuner.moves import Variants, proposals
from play.tuner.outcome import Outcome
from play.tuner.space import Build
from tests.play.tuner.lists import FEEBLE, UNFINISHED


def tune(contents, wishes):
    catalog = current_catalog()
    return Outcome(*run_here(planning.plan_tuning(Contender("Deck", contents), wishes, catalog)), catalog)


def edit_cards(*numbers, **changes):
    catalog = current_catalog()
    Card.objects.filter(pk__in=[catalog.with_number(each).card.pk for each in numbers]).update(**changes)
    CatalogRevision.advance()
    return current_catalog()


def held(contents):
    return {(line.zone, line.card.number): line.copies for line in contents.lines}


def test_a_feeble_deck_is_improved_by_as_much_as_is_reported(feeble, rival, wishes):
    outcome = tune(feeble, wishes())
    tuned = outcome.contents()
    again = play_games(Matchup(tuned.for_engine(), vs=rival.playable(), seed=99), 0, 400)
    assert tuned.verdict().legal
    assert outcome.gain.low > 0.1
    assert outcome.win_rate.value == pytest.approx(again.wins / again.games, abs=0.12)
    assert any(each.zone == "characters" for each in outcome.added)


def test_the_reported_games_are_those_of_the_seed_itself_which_the_search_never_plays(
    feeble, rival, wishes, monkeypatch
):
    searched, start = set(), sparring.Sparring.__init__

    def noting_seed(self, *arguments):
        start(self, *arguments)
        searched.add(self.seed)

    monkeypatch.setattr(sparring.Sparring, "__init__", noting_seed)
    outcome = tune(feeble, wishes(seed=5))
    matchup = Matchup(outcome.contents().for_engine(), rival.playable(), 5, baseline=feeble.for_engine())
    assert play_games(matchup, 0, outcome.win_rate.games).wins == outcome.win_rate.wins
    assert len(searched) > 1
    assert 5 not in searched


def test_a_deck_that_always_wins_is_left_alone(rival, wishes):
    outcome = tune(rival.contents, wishes(vs_bot="dummy"))
    assert outcome.search.best == outcome.search.start
    assert (outcome.has_suggestion, outcome.added, outcome.removed) == (False, [], [])
    assert outcome.answer().headline == "The tuner found no improvement"


def test_a_change_that_fresh_seeds_do_not_bear_out_is_not_suggested(rival, wishes, catalog):
    search = planning.plan_tuning(rival, wishes(), catalog).search
    blank = [card.number for card in search.task.space.cards].index("T-033")
    worse = search.start.swapped(search.start.battle[0], blank)
    outcome = Outcome(*run_here(rounds.Confirmation.of(replace(search, best=worse, games=1400))), catalog)
    assert not outcome.has_suggestion
    assert held(outcome.contents()) == held(rival.contents)


def test_locks_the_collection_and_the_limit_of_changes_all_hold(feeble, wishes, catalog):
    def card(number):
        return catalog.with_number(number).card

    owned = {card("T-011").pk: 2, card("T-022").pk: 9, card("T-003").pk: 1, card("T-001").pk: 1}
    outcome = tune(feeble, wishes(locked=[card("T-033"), card("T-006")], owned=owned, most_changes=4))
    before, after = feeble.copies_needed(), outcome.contents().copies_needed()
    assert 1 <= sum(each.copies for each in outcome.removed) <= 4
    assert not {"T-033", "T-006"} & {each.number for each in outcome.removed}
    assert all(copies <= max(before[pk], owned.get(pk, 0)) for pk, copies in after.items())


def test_completing_keeps_every_card_and_fills_the_gaps_in_the_levels(wishes, catalog):
    unfinished = read_list(UNFINISHED, catalog)
    outcome = tune(unfinished, wishes())
    after = held(outcome.contents())
    assert outcome.contents().verdict().legal
    assert all(after[key] >= copies for key, copies in held(unfinished).items())
    assert outcome.answer().headline.startswith("The completed deck wins")


def test_two_spellings_of_a_name_are_one_person_as_they_are_to_the_validator(wishes):
    edit_cards("T-001", effect="character deck must be one person")
    catalog = edit_cards("T-002", person="Ａｋａ ｎｅ")
    unfinished = read_list("[Characters]\n1 T-001\n1 T-002\n[Battle]\n3 T-010", catalog)
    assert tune(unfinished, wishes()).contents().verdict().legal


def test_a_deck_is_built_within_a_collection_or_the_shortfall_is_named(feeble, wishes, catalog):
    def build(copies):
        owned = dict.fromkeys(catalog.cards, copies)
        return run_here(planning.plan_building(feeble.title(), wishes(owned=owned), catalog))

    built = Outcome(*build(2), catalog).contents()
    assert built.verdict().legal
    assert max(built.copies_needed().values()) == 2
    with pytest.raises(InputError, match="The cards that you own do not make a legal deck"):
        build(1)


def test_cards_too_little_known_are_left_out_and_unsimulated_text_is_named(wishes):
    edit_cards("T-011", "T-028", at=None)
    edit_cards("T-022", effect="no such script")
    catalog = edit_cards("T-033", text="Something happens.")
    outcome = tune(read_list(FEEBLE, catalog), wishes(games=500))
    warnings = " ".join(outcome.warnings())
    assert not {"T-011", "T-028", "T-022", "X-010"} & {card.number for card in outcome.task.space.cards}
    assert "3 cards were not tried" in warnings
    assert "played on their numbers: Rice Ball." in warnings
    assert outcome.unscripted() == ["T-033"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards yet"),
        (FEEBLE + "1 T-011", "remove 1"),
        (UNFINISHED + "2 T-010", "may hold 3 copies"),
        (UNFINISHED + "1 X-010", "one title"),
    ],
)
def test_a_fault_that_more_cards_cannot_mend_is_named(text, cause, wishes, catalog):
    with pytest.raises(InputError, match=cause):
        tune(read_list(text, catalog), wishes())


def test_a_title_of_hundreds_of_cards_is_searched(db, tmp_path):
    call_command("import_cards", write_card_table(tmp_path / "cards.csv", 400), verbosity=0)
    catalog = current_catalog()
    battle = "\n".join(f"2 B-{number:05}" for number in range(2, 200, 10))
    contents = read_list(f"[Characters]\n1 B-00000\n[Battle]\n{battle}", catalog)
    opponents = built_opponents(contents.title(), catalog)
    outcome = tune(contents, planning.Wishes(opponents, seconds=None, games=6000, seed=1))
    assert outcome.is_better
    assert outcome.contents().verdict().legal


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(seed=st.integers(0, 10**6), most_changes=st.none() | st.integers(1, 12))
def test_every_deck_that_the_search_can_reach_passes_the_validator(
    feeble, wishes, catalog, seed, most_changes
):
    chance = Random(seed)
    space = planning.plan_tuning(Contender("", feeble), wishes(), catalog).search.task.space
    loner = chance.choice(space.cards)
    cards = [
        replace(each, script="character deck must be one person" * (each is loner)) for each in space.cards
    ]
    locked = Build(space.original.ladder[: seed % 2], tuple(chance.sample(space.original.battle, 5)))
    space = replace(space, cards=tuple(cards), locked=locked, most_changes=most_changes)
    build = space.original
    for _ in range(4):
        beliefs = Beliefs.at_first(space, build)
        beliefs = replace(beliefs, worths=beliefs.guess(chance, 2))
        variants, proposed = Variants(space, build, beliefs), proposals(space, build, beliefs, chance)
        for each in proposed + [variants.draw(chance) for _ in range(10)]:
            assert problems_to_play(space.deck(each)) == []
            assert not locked.parts() - each.parts()
        assert all(map(space.is_near_enough, proposed))
        build = chance.choice(proposed or [build])


def test_the_worths_of_many_parts_are_learnt_at_once_through_the_luck_of_each_block():
    chance = Random(1)
    truth = [chance.gauss(0, 0.02) for _ in range(20)]
    trials = []
    for block in range(150):
        luck = chance.gauss(0, 0.3)
        for _ in range(12):
            change = dict(zip(chance.sample(range(20), 4), (3, 2, -3, -2), strict=True))
            score = (
                luck + sum(truth[part] * copies for part, copies in change.items()) + chance.gauss(0, 0.05)
            )
            trials.append(Trial(block, change, round(1000 * score)))
    learnt = Beliefs([0.0] * 20, [0.02] * 20).after(trials, 1000)
    shift = (sum(truth) - sum(learnt.worths)) / 20
    assert [worth + shift for worth in learnt.worths] == pytest.approx(truth, abs=0.004)
    assert 0.001 < min(learnt.doubts) <= max(learnt.doubts) < 0.004


@pytest.mark.parametrize(("pace", "later_pace"), [(90, 90), (600, 300), (300, 600)])
def test_a_run_ends_at_its_time_by_a_made_up_clock(feeble, wishes, catalog, pace, later_pace):
    work = planning.plan_tuning(Contender("", feeble), wishes(seconds=10, games=10**6), catalog)
    now = 0
    while work:
        now += work.step_count() * sparring.GAMES_A_BOUT / (pace if now < 5 else later_pace)
        last, work = work, work.next_round(work.run(range(work.step_count())), now)
    assert isinstance(last, rounds.Confirmation)
    assert 9.5 < now < 10 + 2.1 * rounds.FEWEST_CONFIRMING_SEEDS / later_pace
