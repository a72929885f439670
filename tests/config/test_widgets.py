import pytest
from django import forms
from django.forms.renderers import DjangoTemplates
from django.test.html import parse_html

CHOICES = [(None, "None"), ('<"Yours">', [(1000, "<b>Rush</b> & co"), ('a"b', "Guard")])]


@pytest.mark.parametrize("kind", [forms.Select, forms.SelectMultiple])
@pytest.mark.parametrize("chosen", [None, 1000, 'a"b'])
def test_a_menu_is_drawn_as_django_draws_it(kind, chosen):
    menu = kind({"required": True, "disabled": False, "title": '"><i>'}, CHOICES)
    ours, theirs = menu.render("deck", chosen), menu.render("deck", chosen, renderer=DjangoTemplates())
    assert ours != theirs
    assert parse_html(ours) == parse_html(theirs)
