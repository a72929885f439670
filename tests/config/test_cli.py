import pytest

from benchmarks.installation import Installation
from tests.servers import new_database


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DOJO_URL", "dojo.example.org"),
        ("DOJO_URL", "https://example.org/dojo"),
        ("DATABASE_URL", "dojo"),
        ("REDIS_URL", "127.0.0.1"),
        ("EMAIL_URL", "mail.example.org"),
        ("DOJO_DATA", __file__),
    ],
)
def test_a_mistaken_setting_is_named(variable, value, tmp_path):
    refused = Installation(tmp_path, **{variable: value}).run("check")
    assert refused.returncode == 2
    assert refused.stderr.startswith(variable)


def test_a_database_that_cannot_be_opened_gives_its_reason(postgres, tmp_path):
    refused = Installation(tmp_path, DATABASE_URL=f"{postgres}_misspelt").run("login")
    assert refused.returncode == 2
    assert refused.stderr.startswith("The database cannot be opened")
    assert "_misspelt" in refused.stderr


def test_a_shell_without_the_clubs_settings_does_not_back_up_an_empty_dojo(postgres, tmp_path):
    Installation(tmp_path, DATABASE_URL=new_database(postgres)).output("showmigrations")
    refused = Installation(tmp_path).run("backup", "club.dojo")
    assert refused.returncode == 2
    assert "DATABASE_URL is not set" in refused.stderr
    assert not (tmp_path / "club.dojo").exists()


def test_asking_for_help_leaves_a_new_dojo_free_for_a_restore(tmp_path):
    assert "--processes" in Installation(tmp_path).output("serve", "--help")
    assert not (tmp_path / "data/dojo.sqlite3").exists()
