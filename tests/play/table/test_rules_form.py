import pytest

from engine.unlimited.table_rules import DEFAULT_RULES, TableRules
from play.rules_form import RulesForm, rules_in_words


def test_rules_that_are_left_out_keep_their_defaults():
    form = RulesForm({"tie": "defender"})
    assert form.is_valid()
    assert form.table_rules() == TableRules(tie="defender")
    assert form.has_own_rules
    assert not RulesForm().has_own_rules


@pytest.mark.parametrize("data", [{"draw": 0}, {"draw": 11}, {"draw": "two"}, {"tie": "nobody"}])
def test_a_rule_outside_its_range_is_refused(data):
    assert set(RulesForm(data).errors) == set(data)


def test_every_rule_changes_its_own_sentence():
    other = TableRules(draw=1, tie="defender", aerial_defense="any", heavy_extras="discard")
    sentences = {*rules_in_words(DEFAULT_RULES), *rules_in_words(other)}
    assert len(sentences) == 2 * len(TableRules.__struct_fields__)
