"""Reads a form from a page, so that a test submits what a browser would."""

from collections import defaultdict
from html.parser import HTMLParser


class FormReader(HTMLParser):
    def __init__(self, form_id):
        super().__init__()
        self.form_id, self.inside, self.open_field = form_id, False, None
        self.values = defaultdict(list)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name")
        if tag == "form":
            self.inside = attributes.get("id") == self.form_id
        elif self.inside and tag == "input" and attributes["type"] != "submit":
            is_choice = attributes["type"] in ("radio", "checkbox")
            if not is_choice or "checked" in attributes:
                self.values[name].append(attributes.get("value", "on" if is_choice else ""))
        elif self.inside and tag in ("select", "textarea"):
            self.open_field = name
        elif self.open_field and tag == "option" and "selected" in attributes:
            self.values[self.open_field].append(attributes["value"])

    def handle_data(self, data):
        if self.open_field and self.lasttag == "textarea":
            self.values[self.open_field].append(data.removeprefix("\n").replace("\n", "\r\n"))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open_field = None


def filled_in(reply, form_id):
    reader = FormReader(form_id)
    reader.feed(reply.text)
    return dict(reader.values)
