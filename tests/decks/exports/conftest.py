import pytest

from decks.exports.job import Job
from decks.lifecycle import create_deck
from decks.lists import read_list

LIST = """[Characters]
1 T-002
1 T-001

[Battle]
3 T-012
3 T-010P
2 T-033

[Maybe]
1 T-027
"""


@pytest.fixture
def job_of(catalog):
    return lambda text=LIST, name="紅蓮: a/b", **options: Job(name, read_list(text, catalog), **options)


@pytest.fixture
def deck(player, job_of):
    job = job_of()
    return create_deck(player, job.name, job.contents)
