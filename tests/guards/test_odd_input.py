"""Each part of each request in turn is given a value that no page would send."""

import json
import re
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch
from urllib.parse import parse_qsl, quote, urlencode

import httpx
import pytest
from django.http import QueryDict

from benchmarks.tour import TOUR
from tests.guards.visiting import browser_of, entitled, send, stored_rows, undone

ODD_TEXTS = ["a\0b", "9" * 30, "²"]
ODD_JSON = ["a\0b", "\ud800", 10**30, -1, None, [{}]]


@contextmanager
def noting_parameters():
    """The names that a view looks for in its query and its form, whether or not they were sent."""
    names, look_up = set(), QueryDict.__getitem__

    def noting(fields, name):
        names.add(name)
        return look_up(fields, name)

    with patch.object(QueryDict, "__getitem__", noting):
        yield names


def with_one_part_odd(value):
    yield from ODD_JSON
    if isinstance(value, dict):
        yield from (value | {key: odd} for key in value for odd in with_one_part_odd(value[key]))
    elif isinstance(value, list):
        yield from ([odd] for odd in with_one_part_odd(value[0]))


def odd_requests(stop, samples, names):
    usual = stop.request(samples)
    path, query = usual.url.path, dict(parse_qsl(usual.url.query.decode()))

    def changed(url=usual.url, content=usual.content):
        return httpx.Request(usual.method, url, headers=usual.headers, content=content)

    for number in re.finditer(r"(?<=/)\d+(?=/)", path):
        yield changed(usual.url.copy_with(path=path[: number.start()] + "9" * 30 + path[number.end() :]))
    # Of a long form's numbered rows, one stands for all.
    for name in {re.sub(r"\d+", "0", name): name for name in sorted(names)}.values():
        for text in ODD_TEXTS:
            address = f"{quote(path)}?{urlencode(query | {name: text})}"
            form = stop.form | {name: text} if stop.method == "POST" and not stop.json else {}
            yield replace(stop, address=address, form=form).request(samples)
    if stop.json:
        yield from (changed(content=json.dumps(odd)) for odd in with_one_part_odd(stop.json(samples)))
    if stop.files:
        yield replace(stop, files={}).request(samples)
        yield replace(stop, files=dict.fromkeys(stop.files, ("x" * 300 + ".zip", "word"))).request(samples)


@pytest.mark.parametrize("stop", TOUR, ids=str)
def test_odd_input_causes_no_server_error_and_stores_no_null_character(samples, stop):
    user, request = entitled(stop, samples), stop.request(samples)
    with undone(), noting_parameters() as names:
        send(browser_of(user), request)
    browser = browser_of(user)
    for odd in odd_requests(stop, samples, names):
        with undone():
            assert send(browser, odd).status_code < 500
            if stop.method != "GET" and re.search(rb"%00|\\u0000", odd.url.raw_path + odd.content):
                assert [row for row in stored_rows() if r"'a\x00b'" in row.values] == []
