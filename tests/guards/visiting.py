"""Sends the tour's requests through the whole site, and sees what they do to the database."""

from contextlib import contextmanager
from typing import NamedTuple

from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from benchmarks.stops import Access

RIGHTS = {
    Access.EDITOR: {"is_catalog_editor": True},
    Access.OWNING_EDITOR: {"is_catalog_editor": True},
    Access.ADMINISTRATOR: {"is_superuser": True, "is_staff": True},
}


class Row(NamedTuple):
    table: str
    key: object
    values: str


def entitled(stop, samples):
    """The stop's sender, with no more rights than it says that it needs."""
    user = samples[stop.by]
    vars(user).update(RIGHTS.get(stop.access, {}))
    user.save()
    return user


def browser_of(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def send(client, request, method=None):
    kind = request.headers.get("Content-Type", "application/x-www-form-urlencoded")
    headers = {name: value for name, value in request.headers.items() if name.startswith("hx-")}
    address = request.url.raw_path.decode()
    return client.generic(method or request.method, address, request.content, kind, headers=headers)


def stored_rows():
    rows = set()
    with connection.cursor() as cursor:
        for model in apps.get_models():
            if model._meta.app_label not in ("auth", "axes", "contenttypes", "sessions"):
                cursor.execute(f"SELECT {model._meta.pk.column}, * FROM {model._meta.db_table}")
                rows |= {Row(model._meta.db_table, key, repr(rest)) for key, *rest in cursor.fetchall()}
    return rows


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
