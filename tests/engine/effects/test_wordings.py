"""Scripts as people write them from a card, without the reference open."""

import pytest

from engine.unlimited.effects.scripts import read_back, script_error
from tests.engine.effects.scenes import GUARD, PLAIN, SLASH, attack, use


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("opponent gets -1 AT and -1 DF", "opponent gets -1 AT. opponent gets -1 DF"),
        ("opponent gets -1 AT and gains chain", "opponent gets -1 AT. opponent gains chain"),
        ("opponent gets -1 AT and you get +1 AT", "opponent gets -1 AT. +1 AT"),
        ("your red cards get +1 AT and gain chain", "your red cards get +1 AT. your red cards gain chain"),
        ("+1 AT and +1 DF permanently", "+1 AT permanently. +1 DF permanently"),
        ("+1 AT this turn and +1 DF permanently", "+1 AT this turn. +1 DF permanently"),
        ("+1 AT, draw 1 and +1 DF permanently", "+1 AT. draw 1. +1 DF permanently"),
        ("opponent discards their hand and draws 4", "opponent discards their hand. opponent draws 4"),
        ("opponent discards 1 card and draw 1", "opponent discards 1 card. you draw 1"),
        ("this card gets AT + 2,000 until the end of the turn", "+2000 AT this turn"),
        ("opponent's character gets -500 DEF for this battle", "opponent gets -500 DF this battle"),
        ("+1 AT for each damage", "+1 AT for each card in your damage area"),
        ("draw 2, then discard 1", "draw 2. discard 1 card"),
        ("you may discard 1 card. If you do, draw 2", "you may discard 1 card to draw 2"),
        ("search your battle deck for a コスチューム", "search your deck for 1 costume card"),
        ("return a 斬撃 card from your discard area to your hand", "take back 1 slash card"),
        ("discard the top 2 cards of opponent's deck", "opponent mills 2"),
        ("discard opponent's costume", "remove opponent's costume"),
        ("add a slash card from your discard pile to your hand", "take back 1 slash card"),
        ("search your deck for a red card and add it to your hand", "search your deck for a red card"),
        (
            "search your deck for an item, reveal it, and put it into your hand. Then shuffle your deck.",
            "search your deck for 1 item card",
        ),
        ("deal 1 damage to your opponent", "deal 1 damage"),
        ("deal 1 damage to opponent and recover 1 damage", "deal 1 damage. heal 1"),
        ("opponent takes 2 damage and you take 1 damage", "deal 2 damage. take 1 damage"),
        ("you may take 1 damage to opponent draws 1", "you may take 1 damage. if you do, opponent draws 1"),
        ("your opponent's DF -2 and your AT +1", "opponent gets -2 DF. +1 AT"),
        ("opponent cannot play red cards", "opponent cannot use red cards"),
        ("if opponent has no cards in hand, heal 1", "if opponent's hand is 0, heal 1"),
        ("if there are 2 or more cards in their yin, heal 1", "if opponent's yin >= 2, heal 1"),
        ("if your hand is empty, heal 1", "if your hand has no cards, heal 1"),
        ("if you have 3 or more cards in your yin gauge, heal 1", "if your yin is at least 3, heal 1"),
        ("if you are wearing a costume, heal 1", "if you wear a costume, heal 1"),
        ("if your card is a slash card, heal 1", "if your card is slash, heal 1"),
        (
            'if your card is not "A" or "B", heal 1',
            'if your card is not "A" and your card is not "B", heal 1',
        ),
    ],
)
def test_another_wording_means_the_same(written, meant):
    assert read_back(f"When you use this card: {written}") == read_back(f"on use: {meant}")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("When this card hits", "on hit"),
        ("When this card attacks during an aerial battle", "on attack, if the battle is aerial"),
        ("on block if your level is 2, once per turn", "on block, once per turn, if your level is 2"),
        ("At the beginning of your turn", "at start of your turn"),
    ],
)
def test_another_wording_of_when_means_the_same(written, meant):
    assert read_back(f"{written}: draw 1") == read_back(f"{meant}: draw 1")


def test_the_opponents_defence_is_lowered_as_a_card_would_print_it():
    assert attack("When this card attacks: opponent's DF-2").do("pass").last_battle()[1] == -2


def test_both_changes_fall_on_the_opponent():
    assert attack("on attack: opponent gets -1 AT and -2 DF").do("pass").last_battle() == (0, -2, 1)


@pytest.mark.parametrize(("card", "total"), [(SLASH, 1), (GUARD, 0)])
def test_a_skill_type_quoted_in_japanese_finds_its_cards(card, total):
    position = use('on use: your trait "斬撃" cards get +1 AT', [card]).do("attack", card)
    assert position.view.sums().attack.total == total


@pytest.mark.parametrize(("trait", "total"), [("slash", 1), ("strike", 1), ("guard", 0)])
def test_a_card_may_be_one_of_several_kinds(trait, total):
    script = "on attack, if your card is slash or strike and your hand is 1: +1 AT"
    assert attack(script, [PLAIN], {"trait": trait}).do("pass").last_battle()[0] == total


def test_alternatives_within_a_longer_condition_are_read_back_in_brackets():
    script = "use only if your level is 3 and your card is slash or strike"
    assert "exactly 3 and (your first battle card is a slash card, or " in read_back(script)[0]
    assert "自分のレベルが3である、かつ（自分の" in read_back(script, "ja")[0]


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("on hit, draw 1 card.", "Put a colon"),
        ("on attack: +1 AT if your level is 3", "Put the condition first"),
        ("on attack, if your yang has 3 cards: +1 AT", "“at least”, “at most” or “exactly”"),
        ("on attack, if your character is 夜霧: +1 AT", 'Did you mean “"夜霧"”?'),
        ("on attack, if your character is Yogiri: +1 AT", 'Did you mean “"Yogiri"”?'),
        ("on attack, if your card is Slsh: +1 AT", "Did you mean “slash”?"),
        ("draw 1", "Start with when it happens"),
        ("when this hits: draw 1", "Did you mean “on”?"),
        ("on attack: opponent gets -1 DF and +1 AT", "not clear whose"),
        ("on attack: opponent gets -1 DF and gain chain", "not clear whose"),
    ],
)
def test_a_common_mistake_is_told_what_to_write(script, advice):
    assert advice in str(script_error(script))
