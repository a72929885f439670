import pytest

from decks.lifecycle import create_deck
from decks.lists import read_list
from play.lab.models import Simulation
from play.opponents import built_opponents
from tests.conftest import CASES
from tests.play.jobs.running import finish


@pytest.fixture
def contents(catalog):
    return read_list((CASES / "lists" / "clean.txt").read_text(encoding="utf-8"), catalog)


@pytest.fixture
def deck(player, contents):
    return create_deck(player, "Sparks", contents)


@pytest.fixture
def rival(player, catalog, contents):
    """Another legal deck of the same title."""
    return create_deck(player, "Rival", built_opponents(contents.title(), catalog)[0].contents)


@pytest.fixture
def start(as_player):
    """Starts a run from its form, and by default plays it to the end."""

    def start_run(kind, *, finished=True, **fields):
        reply = as_player.post(f"/lab/new/{kind}/", {"games": 20, "seed": 1} | fields)
        assert reply.status_code == 302, reply.text
        simulation = Simulation.objects.latest("pk")
        if finished:
            assert finish(simulation.job).status == "done"
        return simulation

    return start_run
