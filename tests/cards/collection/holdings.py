"""A collection as tests write and read it."""

from cards.catalog import current_catalog
from cards.collection.counting import add_copies


def give(user, number, quantity, **details):
    return add_copies(user, current_catalog().with_number(number), quantity, **details)


def held(user):
    return sorted(user.holdings.values_list("printing__number", "quantity", "foil", "condition", "note"))


def counts(user):
    return [(number, quantity) for number, quantity, *_details in held(user)]
