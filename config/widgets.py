from typing import Any

from django.forms import Select
from django.forms.renderers import DjangoTemplates
from django.template.loader import get_template


class Renderer(DjangoTemplates):
    def get_template(self, template_name: str) -> Any:
        """Django's menu includes two templates for each option, which is slow with hundreds of decks."""
        if template_name == Select.template_name:
            return get_template("components/select.html")
        return super().get_template(template_name)
