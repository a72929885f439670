import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.jobs.local import run_here
from play.jobs.work import CHUNK_SECONDS, Report, deal, next_chunk
from tests.play.jobs.kinds import Broken, Halving, Squares


@given(st.integers(0, 50), st.integers(0, 50), st.integers(1, 7))
def test_dealing_gives_each_step_to_one_series(start, length, hands):
    steps = range(start, start + length)
    dealt = [game * hands + hand for hand, games in enumerate(deal(steps, hands)) for game in games]
    assert sorted(dealt) == list(steps)


@pytest.mark.parametrize(("seconds_a_step", "size"), [(CHUNK_SECONDS / 1024, 1024), (10, 1)])
def test_a_chunk_is_sized_to_be_short_at_the_measured_pace(seconds_a_step, size):
    pace = Report(range(64), b"", 64 * seconds_a_step).pace
    assert len(next_chunk(0, 10**6, pace)) == size


@pytest.mark.parametrize("processes", [1, 3])
def test_work_runs_in_a_commands_own_processes(processes):
    assert run_here(Squares(1000), processes) == (Squares(1000), Squares(1000).answer())
    last_round, _ = run_here(Halving(8), processes)
    assert last_round.earlier == (140, 14, 1)


def test_a_command_sees_the_error_of_a_chunk_that_fails():
    with pytest.raises(ValueError, match="the last step is broken"):
        run_here(Broken(20), 2)


def test_the_site_starts_without_importing_celery(install):
    source = "import config.wsgi, sys; print({'celery', 'kombu', 'sqlalchemy'} & set(sys.modules))"
    assert install().python(source) == "set()"
