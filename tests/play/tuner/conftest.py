import pytest

from cards.collection.models import Holding
from decks.lifecycle import create_deck
from decks.lists import read_list
from play.opponents import Contender, built_opponents
from play.tuner import planning
from play.tuner.models import Tuning
from tests.play.jobs.running import finish
from tests.play.tuner.lists import FEEBLE


@pytest.fixture
def feeble(catalog):
    return read_list(FEEBLE, catalog)


@pytest.fixture
def rival(feeble, catalog):
    return built_opponents(feeble.title(), catalog)[0]


@pytest.fixture
def wishes(rival):
    """With a budget in games, a run comes out the same on any machine."""

    def wish(**changes):
        return planning.Wishes(**{"opponents": [rival], "seconds": None, "games": 1500, "seed": 1} | changes)

    return wish


@pytest.fixture
def deck(player, feeble):
    return create_deck(player, "Feeble", feeble)


@pytest.fixture
def tuning(player, deck, feeble, wishes, catalog):
    """A finished run that found a better deck, with T-010 still in it."""
    wished = wishes(locked=[catalog.with_number("T-010").card])
    tuning = Tuning.start(player, planning.plan_tuning(Contender("Feeble", feeble, deck), wished, catalog))
    assert finish(tuning.job).status == "done"
    return tuning


@pytest.fixture
def collect(player, catalog):
    def own(copies):
        for card in catalog.cards.values():
            Holding.objects.create(owner=player, printing=card.all_printings[0], quantity=copies)

    return own
