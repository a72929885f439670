"""Reading a compiled script back in words, so that it can be checked against the printed card.

Both languages are written here side by side, not translated, because their word order differs.
"""

from engine.unlimited.cards import CardType
from engine.unlimited.effects import phrases
from engine.unlimited.effects.phrases import Phrase
from engine.unlimited.effects.program import (
    WHOLE_ZONE,
    Ability,
    Amount,
    Check,
    Condition,
    Filter,
    Measure,
    Op,
    Pick,
    Script,
    Step,
)
from engine.unlimited.terms import STAT_NAMES, Lasts, Place


def word_script(script: Script, language: str, card_type: CardType | None = None) -> list[str]:
    wording = _Wording(language, card_type)
    lines = []
    if script.one_person:
        lines.append(
            wording.say("Your character deck must be one person.", "キャラクターデッキは同一人物で構成する。")
        )
    if script.use_condition:
        condition = wording.condition(script.use_condition)
        lines.append(
            wording.say("Use this card only if {}.", "このカードは、{}場合のみ使用できる。", condition)
        )
    return lines + [wording.ability(ability) for ability in script.abilities]


def word_steps(steps: list[Step], language: str) -> str:
    return _Wording(language, None).sentences(steps)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Wording:
    def __init__(self, language: str, card_type: CardType | None) -> None:
        self.japanese = language.startswith("ja")
        self.use_lasts = (
            Lasts.USE if card_type is None else Lasts.TURN if card_type == "support" else Lasts.BATTLE
        )

    def say(self, english: str, japanese: str, *values: object) -> str:
        return (japanese if self.japanese else english).format(*values)

    def named(self, names: dict[int, Phrase], tags: int) -> list[str]:
        return [self.say(*name) for tag, name in names.items() if tags & tag]

    # Nouns

    def whose(self, opponent: bool) -> str:
        return self.say("your opponent's", "相手の") if opponent else self.say("your", "自分の")

    def zone(self, opponent: bool, place: int) -> str:
        return self.say("{} {}", "{}{}", self.whose(opponent), self.say(*phrases.PLACES[place]))

    def does(self, opponent: bool, verb: str) -> str:
        """The subject of a clause, with the English verb."""
        return (
            self.say("your opponent {}s", "相手は", verb) if opponent else self.say("you {}", "自分は", verb)
        )

    def cards(self, kind: Filter | None, plural: bool = False) -> str:
        noun = self.say("cards" if plural else "card", "カード")
        if kind is None:
            return noun
        words = (
            [self.say(" or ", "または").join(self.named(phrases.COLORS, kind.colors))] if kind.colors else []
        )
        if kind.min_level:
            words.append(self.levels(kind.min_level, kind.max_level))
        words += self.named(phrases.ICONS, kind.tags)
        if kind.trait:
            words.append(self.say("{0}", "{1}", kind.trait, phrases.TRAITS.get(kind.trait, kind.trait)))
        words += [self.say("“{}”", "「{}」", name) for name in (kind.person, kind.number) if name]
        return "".join(
            [*(self.say("{} ", "{}の", word) for word in words), *self.named(phrases.TYPES, kind.tags), noun]
        )

    def levels(self, lowest: int, highest: int) -> str:
        if lowest == highest:
            return self.say("level {}", "レベル{}", lowest)
        if highest:
            return self.say("level {} or lower", "レベル{}以下", highest)
        return self.say("level {} or higher", "レベル{}以上", lowest)

    def amount(self, amount: Amount) -> str:
        if amount.measure == Measure.NUMBER:
            return str(amount.number)
        if amount.measure == Measure.LEVEL:
            return self.say("{} level", "{}レベル", self.whose(amount.opponent))
        zone = self.zone(amount.opponent, amount.place)
        return self.say("the number of cards in {}", "{}の枚数", zone)

    # Conditions

    def condition(self, condition: Condition, holds: bool = True) -> str:
        check, left, right = condition.check, condition.left, condition.right
        if check == Check.NOT:
            return self.condition(condition.parts[0], False)
        if check == Check.ALL:
            return self.say(" and ", "、かつ").join(map(self.bracketed, condition.parts))
        if check == Check.ANY:
            return self.say(", or ", "、または").join(map(self.condition, condition.parts))
        if check > Check.LESS:
            return self.say(*phrases.FACTS[check, holds])
        if left.measure == Measure.FIRST_CARD:
            return self.first_card(left, holds)
        if left.measure == Measure.CARDS and right.measure == Measure.NUMBER:
            bound = self.say(*phrases.COMPARISONS[check], self.say("{}", "{}枚", right.number))
            if (check, right.number) == (Check.EQUAL, 0):
                bound = self.say("no", "ない")
            zone, cards = self.zone(left.opponent, left.place), self.cards(left.kind, right.number != 1)
            return self.say("{0} has {2} {1}", "{0}の{1}が{2}", zone, cards, bound)
        bound = self.say(*phrases.COMPARISONS[check], self.amount(right))
        return self.say("{} is {}", "{}が{}", self.amount(left), bound)

    def bracketed(self, condition: Condition) -> str:
        """An "or" that is joined to something by "and"."""
        words = self.condition(condition)
        return self.say("({})", "（{}）", words) if condition.check == Check.ANY else words

    def first_card(self, amount: Amount, holds: bool) -> str:
        if amount.kind is not None:
            zone, card = self.zone(amount.opponent, amount.place), self.cards(amount.kind)
            card = self.say("an {}" if card.lstrip("“")[0].lower() in "aeiou" else "a {}", "{}", card)
            phrase = ("{} is {}", "{}が{}である") if holds else ("{} is not {}", "{}が{}でない")
            return self.say(*phrase, zone, card)
        who = self.say("your opponent has", "相手が") if amount.opponent else self.say("you have", "自分が")
        if amount.place == Place.COSTUME:
            phrase = ("{} {} costume on", "{}コスチュームを装備して{}")
        else:
            phrase = ("{} played {} battle card", "{}バトルカードを出して{}")
        return self.say(*phrase, who, self.say("a", "いる") if holds else self.say("no", "いない"))

    # Abilities

    def ability(self, ability: Ability) -> str:
        parts = [self.say(*phrases.TRIGGERS[ability.trigger])]
        if ability.condition:
            parts.append(self.say("if {}", "{}場合", self.condition(ability.condition)))
        if ability.once_per_turn:
            parts.append(self.say("once per turn", "1ターンに1回"))
        if ability.even_if_not_first:
            parts.append(self.say("even if this is not the first card", "重撃の2枚目以降でも有効"))
        return self.say("{}: {}", "{}：{}", self.say(", ", "、").join(parts), self.sentences(ability.steps))

    def sentences(self, steps: list[Step]) -> str:
        sentences = (self.say("{}.", "{}。", _capital(self.step(step))) for step in steps)
        return self.say(" ", "").join(sentences)

    def clauses(self, steps: list[Step]) -> str:
        *earlier, last = map(self.step, steps)
        return "".join(map(self.going_on, earlier)) + last

    def going_on(self, clause: str) -> str:
        if not self.japanese:
            return f"{clause} and "
        ending = next(ending for ending in phrases.CONTINUATIVE if clause.endswith(ending))
        return f"{clause.removesuffix(ending)}{phrases.CONTINUATIVE[ending]}、"

    def step(self, step: Step) -> str:
        if step.condition is not None:
            return self.say(
                "if {}, {}", "{}場合、{}", self.condition(step.condition), self.clauses(step.branches[0])
            )
        if step.op == Op.MAY:
            return self.may(step)
        if step.op == Op.CHOOSE:
            options = self.say("; or ", "／").join(map(self.clauses, step.branches))
            return self.say("choose one: {}", "次から1つを選ぶ：{}", options)
        if step.op == Op.DAMAGE:
            return self.say(
                "{} {} damage", "{}{}ダメージを受ける", self.does(step.opponent, "take"), step.number
            )
        if step.op == Op.MOVE:
            return self.for_each(self.move(step), step.per)
        lasts = self.use_lasts if step.lasts == Lasts.USE else step.lasts
        return self.say(
            *phrases.DURATIONS.get(lasts, ("{}", "{}")), self.for_each(self.modifier(step), step.per)
        )

    def may(self, step: Step) -> str:
        steps = step.branches[0]
        offer = self.clauses(steps[:1] if step.has_cost else steps)
        english = f"you may {offer[4:]}" if offer.startswith("you ") else f"you may choose that {offer}"
        offer = self.say("{0}", "望むなら、{1}", english, offer)
        if step.has_cost:
            return self.say("{}. If you do, {}", "{}。そうした場合、{}", offer, self.clauses(steps[1:]))
        return offer

    def for_each(self, clause: str, per: Amount | None) -> str:
        if per is None:
            return clause
        if per.measure == Measure.LEVEL:
            return self.say(
                "{0} for each of {1} levels", "{1}レベル1につき、{0}", clause, self.whose(per.opponent)
            )
        zone = self.zone(per.opponent, per.place)
        return self.say(
            "{0} for each {1} in {2}", "{2}の{1}1枚につき、{0}", clause, self.cards(per.kind), zone
        )

    def modifier(self, step: Step) -> str:
        cards = self.cards(step.kind, plural=True)
        if step.op == Op.FORBID:
            who = self.say("your opponent", "相手") if step.opponent else self.say("you", "自分")
            return self.say("{} cannot use {}", "{}は{}を使用できない", who, cards)
        whose_cards = self.say("{} {}", "{}{}", self.whose(step.opponent), cards)
        if step.op == Op.GRANT:
            return self.say(
                "{} gain the {} icon", "{}は{}を得る", whose_cards, self.say(*phrases.ICONS[step.icon])
            )
        subject = self.say("{} get", "{}は", whose_cards) if step.kind else self.does(step.opponent, "get")
        return self.say(
            "{0} {1:+} {2}", "{0}{2}{1:+}を得る", subject, step.number, STAT_NAMES[step.stat].upper()
        )

    def move(self, step: Step) -> str:
        if step.pick == Pick.THIS:
            return self.put(step, self.say("this card", "このカードを"))
        source = self.zone(step.opponent, step.source)
        cards = self.cards(step.kind, step.number != 1)
        many = self.say(
            *(("up to {} {}", "{1}を{0}枚まで") if step.up_to else ("{} {}", "{1}を{0}枚")),
            step.number,
            cards,
        )
        if step.pick == Pick.TOP:
            return self.move_from_top(step, source, many)
        if step.pick == Pick.RANDOM:
            return self.say(
                "{} {} at random", "{}手札からランダムに{}捨てる", self.does(step.opponent, "discard"), many
            )
        if step.pick == Pick.OWNER:
            place = self.say(*phrases.PLACES[step.source])
            clause = self.say(
                "your opponent discards {} from their {}", "相手は自身の{1}から{0}捨てる", many, place
            )
        else:
            clause = self.put(step, self.say("{} from {}", "{1}から{0}", many, source))
        if step.source == Place.DECK:
            return self.say("{}the deck is shuffled", "{}バトルデッキをシャッフルする", self.going_on(clause))
        return clause

    def move_from_top(self, step: Step, source: str, many: str) -> str:
        if step.number == WHOLE_ZONE:
            subject = self.does(step.opponent, "discard")
            return self.say(
                "{} {} hand", "{}手札をすべて捨てる", subject, "their" if step.opponent else "your"
            )
        if step.source == Place.COSTUME:
            return self.say("you discard {}", "{}を捨て札にする", source)
        if step.source == Place.DAMAGE:
            return self.say("you heal {} damage", "自分のダメージを{}回復する", step.number)
        if step.target == Place.HAND:
            return self.say("{} {}", "{}{}引く", self.does(step.opponent, "draw"), many)
        clause = self.say("{} from the top of {}", "{1}の上から{0}", many, source)
        return self.put(
            step, clause if step.target == Place.DISCARD else self.say("{} face down", "{}裏向きで", clause)
        )

    def put(self, step: Step, what: str) -> str:
        if step.target == Place.DISCARD:
            return self.say("you discard {}", "{}捨てる", what)
        target = self.zone(step.opponent, step.target)
        if step.target == Place.DECK:
            return self.say("you put {} on top of {}", "{}{}の上に置く", what, target)
        return self.say(
            "you put {} into {}", "{}{}に加える" if step.target == Place.HAND else "{}{}に置く", what, target
        )
