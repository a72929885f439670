import pytest
from django.db import transaction

from accounts.models import User
from benchmarks.samples import Samples
from cards.shipped import load_shipped_cards
from decks.starters import load_starters
from play.ranking.models import load_roster


@pytest.fixture(scope="module")
def shipped(django_db_setup, django_db_blocker):
    """The practice cards and starter decks, loaded once for a whole file of tests."""
    with django_db_blocker.unblock(), transaction.atomic():
        load_shipped_cards()
        load_starters()
        load_roster()
        yield
        transaction.set_rollback(True)


@pytest.fixture
def samples(shipped, db):
    return Samples(User.objects.create_user("mika"))
