import pytest

from cards.catalog import current_catalog
from cards.models import Card, CatalogRevision
from cards.shipped import load_shipped_cards
from decks.contents import Contents
from decks.lifecycle import create_deck
from decks.lists import read_list
from decks.starters import load_starters
from engine.unlimited.batch import Matchup, play_games
from play.opponents import built_opponents, default_opponents
from tests.conftest import CASES


@pytest.fixture
def contents(catalog):
    return read_list((CASES / "lists" / "clean.txt").read_text(encoding="utf-8"), catalog)


@pytest.fixture
def practice(db):
    load_shipped_cards()
    load_starters()
    return current_catalog().with_number("PRAC-001").card.title


def test_a_title_with_no_decks_gets_built_ones_from_its_own_cards(contents, practice, player):
    opponents = default_opponents(contents.title(), current_catalog(), player)
    assert opponents
    for opponent in opponents:
        assert opponent.deck is None
        assert opponent.problems() == []
        assert opponent.contents.title() == contents.title()


def test_a_users_other_playable_decks_come_before_built_ones(contents, catalog, player, stranger):
    mine, other = (create_deck(player, name, contents) for name in ("Mine", "Other"))
    create_deck(player, "Unfinished", Contents(contents.lines[:3]))
    create_deck(stranger, "Private", contents)
    opponents = default_opponents(contents.title(), catalog, player, besides=[mine])
    assert [each.deck for each in opponents] == [other]


def test_the_practice_title_is_met_with_its_starter_decks(practice):
    opponents = default_opponents(practice, current_catalog())
    assert len(opponents) == 6
    assert all(each.deck.owner is None for each in opponents)


def test_too_few_known_cards_give_no_opponent(contents):
    Card.objects.filter(type="battle").update(at=None)
    CatalogRevision.advance()
    assert default_opponents(contents.title(), current_catalog()) == []


def test_a_built_deck_does_without_a_card_whose_script_is_faulty(contents, catalog):
    best = built_opponents(contents.title(), catalog)[0].contents.in_zone("battle")[0].card
    Card.objects.filter(pk=best.pk).update(effect="on atack: +2 AT")
    CatalogRevision.advance()
    built = built_opponents(contents.title(), current_catalog())
    assert len(built) == len(built_opponents(contents.title(), catalog))
    assert not any(best.pk in each.contents.copies_needed() for each in built)


def test_a_character_who_fights_alone_does_not_cost_a_built_deck_its_team(practice):
    all_rounder = built_opponents(practice, current_catalog())[-1].contents.ladder()
    assert len(all_rounder) == 5
    assert len({line.card.person for line in all_rounder}) > 1


def test_built_decks_hold_their_own_against_the_starter_decks(practice):
    starters, built = (
        default_opponents(practice, current_catalog()),
        built_opponents(practice, current_catalog()),
    )
    assert len(built) == 3
    for deck in built:
        tallies = [play_games(Matchup(deck.playable(), each.playable()), 0, 30) for each in starters]
        assert sum(tally.wins for tally in tallies) > 0.25 * 30 * len(starters), deck.name
