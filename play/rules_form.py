"""The table rules, as a form. Draw it with the macro `table_rules` in `table/rules.html`."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from engine.unlimited.table_rules import DEFAULT_RULES, MAX_DRAW, TableRules


class RulesForm(forms.Form):
    """Use it alone, or as a base of a larger form. A rule that is left out keeps its default."""

    draw = forms.IntegerField(label=_("Cards drawn each turn"), min_value=1, max_value=MAX_DRAW)
    tie = forms.ChoiceField(
        label=_("When attack equals defence"),
        choices=[("attacker", _("The attack hits")), ("defender", _("The attack is blocked"))],
    )
    aerial_defense = forms.ChoiceField(
        label=_("An aerial attack can be blocked with"),
        choices=[("aerial", _("Green cards only")), ("any", _("Any battle card"))],
    )
    heavy_extras = forms.ChoiceField(
        label=_("Heavy cards after the first go"),
        choices=[("gauge", _("To their gauges")), ("discard", _("To the discard area"))],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, default in asdict(DEFAULT_RULES).items():
            self.fields[name].required = False
            self.fields[name].initial = default

    @property
    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in TableRules.__struct_fields__]

    @property
    def has_own_rules(self) -> bool:
        """Whether any rule, as shown, is not the default."""
        return any(
            str(each.value() or each.field.initial) != str(each.field.initial) for each in self.rule_fields
        )

    def table_rules(self) -> TableRules:
        """Call it once the form is valid."""
        given: Mapping[str, Any] = self.cleaned_data
        return TableRules(**{name: given[name] for name in TableRules.__struct_fields__ if given[name]})


def rules_in_words(rules: TableRules) -> list[str]:
    """A sentence for each rule."""
    return [
        ngettext("Draw %(count)s card a turn.", "Draw %(count)s cards a turn.", rules.draw)
        % {"count": rules.draw},
        gettext("The attacker wins ties.") if rules.tie == "attacker" else gettext("The defender wins ties."),
        gettext("Only green cards block an aerial attack.")
        if rules.aerial_defense == "aerial"
        else gettext("Any battle card can block an aerial attack."),
        gettext("Extra heavy cards go to their gauges.")
        if rules.heavy_extras == "gauge"
        else gettext("Extra heavy cards are discarded."),
    ]
