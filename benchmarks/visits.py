"""Times each stop of the tour. It makes its samples in the served Dojo's database, so Django is set up."""

import time
from collections.abc import Generator
from contextlib import closing
from itertools import islice

import httpx
from django.conf import settings
from django.test import Client

from accounts.models import User
from benchmarks.costs import Cost, Reading
from benchmarks.samples import Samples
from benchmarks.stops import Stop
from benchmarks.tour import TOUR
from decks.models import Deck
from play.games.models import StoredGame
from play.jobs.models import Job

FEWEST_REPEATS, MOST_REPEATS = 7, 30
SECONDS_A_STOP = 0.25
CSRF_TOKEN = "t" * 32


def costs_of_the_tour(site: str, matching: str) -> list[Cost]:
    owner = User.objects.owner()
    with httpx.Client(base_url=site, timeout=120, trust_env=False) as client:
        return [cost_of(stop, owner, client) for stop in TOUR if matching in str(stop)]


def cost_of(stop: Stop, owner: User, client: httpx.Client) -> Cost:
    """The first visit only warms up."""
    with closing(repeated_visits(stop, owner, client)) as visits:
        next(visits)
        deadline, readings = time.monotonic() + SECONDS_A_STOP, list(islice(visits, FEWEST_REPEATS))
        while time.monotonic() < deadline and len(readings) < MOST_REPEATS:
            readings.append(next(visits))
    return Cost.of(str(stop), readings)


def repeated_visits(stop: Stop, owner: User, client: httpx.Client) -> Generator[Reading, None, None]:
    last_deck = Deck.objects.latest("pk").pk
    try:
        while True:
            request = signed_request(stop, Samples(owner), client)
            client.get("/decks/public/?person=nobody")  # The server reloads a catalog that samples changed.
            yield visit(stop, request, client)
            while stop.method == "GET" and stop.status == 200:
                yield visit(stop, request, client)
            remove_samples(owner, last_deck)
    finally:
        remove_samples(owner, last_deck)


def remove_samples(owner: User, last_deck: int) -> None:
    """Otherwise the account would outgrow its stated size, and reach its limits."""
    for made in (Job.objects, StoredGame.objects, Deck.objects.filter(pk__gt=last_deck), owner.uploads):
        made.all().delete()


def signed_request(stop: Stop, samples: Samples, client: httpx.Client) -> httpx.Request:
    request, browser = stop.request(samples, str(client.base_url)), Client()
    browser.force_login(samples[stop.by])
    cookies = {
        settings.SESSION_COOKIE_NAME: browser.session.session_key,
        settings.CSRF_COOKIE_NAME: CSRF_TOKEN,
    }
    request.headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
    request.headers["X-CSRFToken"] = CSRF_TOKEN
    return request


def visit(stop: Stop, request: httpx.Request, client: httpx.Client) -> Reading:
    started = time.perf_counter()
    reply = client.send(request)
    seconds = time.perf_counter() - started
    if reply.status_code != stop.status:
        raise RuntimeError(f"{stop} was answered with {reply.status_code}: {reply.text[:500]}")
    return Reading.of(seconds, reply.headers["Readings"])
