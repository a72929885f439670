from math import comb

import pytest
from msgspec.structs import replace

from engine.unlimited.cards import Deck, merge_lines
from play.figures import Points, Share
from play.intervals import paired_difference, win_rate
from play.lab import planning
from play.lab.answers import comparison_answer
from play.opponents import contenders


def binomial(count, trials, chance):
    return comb(trials, count) * chance**count * (1 - chance) ** (trials - count)


@pytest.mark.parametrize("rate", [0.02, 0.3, 0.5, 0.97])
def test_the_interval_of_a_win_rate_holds_the_true_rate_about_95_times_in_100(rate):
    held = sum(binomial(wins, 500, rate) for wins in range(501) if not win_rate(wins, 500).side_of(rate))
    assert 0.94 < held < 0.97


def test_the_interval_always_holds_the_rate_that_was_seen():
    for games in range(1, 4000):
        assert (win_rate(0, games).low, win_rate(games, games).high) == (0, 1)


def test_an_unbroken_run_of_wins_still_leaves_doubt():
    assert win_rate(10, 10).low == pytest.approx(0.7225, abs=1e-4)


@pytest.mark.parametrize("seeds", [1, 2, 3, 4, 5, 7, 10, 17, 30, 100, 300])
@pytest.mark.parametrize("disagreement", [0.02, 0.2, 0.5, 1])
def test_equal_decks_are_called_different_at_most_one_time_in_twenty(seeds, disagreement):
    """The exact chance, over every way in which the seeds could fall."""
    wrong = sum(
        binomial(split, seeds, disagreement) * binomial(ahead, split, 0.5)
        for split in range(seeds + 1)
        for ahead in range(split + 1)
        if paired_difference(ahead, split - ahead, seeds).side_of(0)
    )
    assert wrong <= 0.05


def renumbered(deck):
    """The same cards in another order, so the same strength with other luck."""
    lines = reversed(deck.battle)
    return Deck(
        deck.characters,
        merge_lines((replace(card, number=f"X-{n:02}"), count) for n, (card, count) in enumerate(lines)),
    )


def test_real_games_between_equal_decks_seldom_give_a_verdict(catalog, deck):
    [one] = contenders([deck], catalog)
    options = planning.Options(games=40, seed=0, bot="random", vs_bot="random")
    plan = planning.plan_comparison(one, one, [one], options, catalog)
    first, twin, opponent = plan.entrants
    plan = replace(plan, entrants=(first, replace(twin, deck=renumbered(twin.deck)), opponent))
    runs = [plan.run(range(start, start + 40)) for start in range(0, 4000, 40)]
    assert sum(duel.only_first_won for [duel] in runs) > 400
    verdicts = [comparison_answer(plan, duels, finished=True).headline for duels in runs]
    assert verdicts.count("Too close to tell") >= 95


def test_a_clearly_weaker_deck_is_called_worse(catalog, deck):
    [one] = contenders([deck], catalog)
    plan = planning.plan_comparison(one, one, [one], planning.Options(games=100, seed=0), catalog)
    first, second, opponent = plan.entrants
    blunt = Deck(
        first.deck.characters, tuple((replace(card, at=-9), count) for card, count in first.deck.battle)
    )
    weak = replace(first, name="Blunt", deck=blunt)
    for entrants, verdict in (
        ((weak, second), "“Blunt” is worse than"),
        ((second, weak), "is better than “Blunt”"),
    ):
        work = replace(plan, entrants=(*entrants, opponent))
        duels = work.run(range(100))
        assert verdict in comparison_answer(work, duels, finished=True).headline
        assert comparison_answer(work, duels, finished=False).headline.startswith("No verdict")


@pytest.mark.parametrize(
    ("figure", "text"),
    [
        (Share(1), "100%"),
        (Share(0.99999), ">99.9%"),
        (Share(0.00001), "<0.1%"),
        (Share(0.4275), "42.8%"),
        (Share(0.006).rough, "1%"),
        (Share(0.004).rough, "<1%"),
        (Share(0.996).rough, ">99%"),
        (Share(0).rough, "0%"),
        (Points(-0.0312), "−3.1"),
        (Points(-0.00001), "0.0"),
    ],
)
def test_rounding_never_says_more_than_the_number_does(figure, text):
    assert str(figure) == text
