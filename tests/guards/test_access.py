from collections import defaultdict
from dataclasses import replace

import pytest
from django.urls import URLResolver, get_resolver, resolve

from benchmarks.samples import SECRET
from benchmarks.stops import Access
from benchmarks.tour import TOUR
from tests.guards.visiting import browser_of, entitled, send, stored_rows, undone

METHODS = {"GET", "POST", "PUT", "PATCH", "DELETE"}
REFUSALS = {Access.OWNER: 404, Access.EDITOR: 403, Access.OWNING_EDITOR: 403, Access.ADMINISTRATOR: 403}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver) and each.app_name != "admin":
            yield from routes(each.url_patterns, route)
        else:
            yield route


def route_of(request):
    return resolve(request.url.path).route.removeprefix("^")


def asks_to_sign_in(reply):
    return reply.status_code == 401 or reply.get("Location", "").startswith(("/sign-in/?", "/admin/login/?"))


def test_the_tour_knows_every_address_and_every_method(samples):
    """Add a new address to benchmarks/tour.py."""
    known, examples = defaultdict(set), {}
    for stop in TOUR:
        request = replace(stop, form={}, filled_in="", files={}, json=None).request(samples)
        known[route_of(request)].add(stop.method)
        examples.setdefault(route_of(request), (stop, request))
    assert set(routes(get_resolver().url_patterns)) - known.keys() == set()

    unlisted = []
    for route, (stop, request) in examples.items():
        with undone():
            browser = browser_of(entitled(stop, samples))
            before = stored_rows()
            for method in METHODS - known[route]:
                reply = send(browser, request, method)
                # A view that ignores the method answers as it does to those listed.
                if reply.status_code not in (405, stop.status):
                    unlisted.append((method, route, reply.status_code))
            if stored_rows() != before and not stop.changes_owners_things:
                unlisted.append(route)
    assert unlisted == []


@pytest.mark.parametrize("stop", TOUR, ids=str)
def test_only_those_who_may_use_an_address_can(samples, stranger, editor, stop):
    owner, request = entitled(stop, samples), stop.request(samples)
    if stop.access not in REFUSALS:
        for private in ("deck", "deleted_deck", "collection_change", "token", "game", "open_run"):
            samples[private]
    owners, strangers, editors, visitors = map(browser_of, (owner, stranger, editor, None))
    before = stored_rows()

    def attempt(browser):
        """The reply, the rows that were changed or deleted, and those that were added."""
        with undone():
            reply, after = send(browser, request), stored_rows()
        assert SECRET.encode() not in reply.getvalue()
        return reply, before - after, after - before

    def assert_allowed(browser):
        reply, changed, added = attempt(browser)
        assert reply.status_code == stop.status
        assert stop.access == Access.ANYONE or not asks_to_sign_in(reply)
        assert [row for row in changed | added if row.table.startswith("cards_")] == []
        if not stop.changes_owners_things:
            assert {(row.table, row.key) for row in changed} <= {("accounts_user", stranger.pk)}

    def refusal(browser):
        reply, changed, added = attempt(browser)
        assert not changed | added
        return reply

    if stop.access == Access.ANYONE:
        assert_allowed(visitors)
    else:
        reply = refusal(visitors)
        assert asks_to_sign_in(reply) or (stop.access == Access.OWNER and reply.status_code == 404)

    if stop.access not in REFUSALS:
        assert_allowed(strangers)
    elif stop.address == "/admin/":
        assert asks_to_sign_in(refusal(strangers))
    else:
        assert refusal(strangers).status_code == REFUSALS[stop.access]

    if stop.access == Access.OWNING_EDITOR:
        # Going back to a photo that is no longer waiting leads to the list, and so does someone else's.
        reply = refusal(editors)
        assert reply.status_code == 404 or reply.url == "/photos/"
    elif stop.access == Access.ADMINISTRATOR:
        reply = refusal(editors)
        assert reply.status_code == 403 or asks_to_sign_in(reply)

    reply = send(owners, request)
    assert reply.status_code == stop.status
    assert not asks_to_sign_in(reply)


def test_a_public_picture_is_served_without_asking_who_wants_it(samples, django_assert_num_queries):
    browser = browser_of(samples.user)
    with django_assert_num_queries(0):
        assert browser.get(samples.back).status_code == 200
