"""What a player can do now. On their own turn that spans standby, support and attack, all offered at once."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Struct

from engine.unlimited.describe import Sum, Sums, Term
from engine.unlimited.game import Game, View
from engine.unlimited.questions import Question
from engine.unlimited.terms import Decision, Stat, Verb
from play.table.card_book import CardBook
from play.table.match import END_TURN, OWN_TIMINGS


class Offer(Struct, omit_defaults=True):
    move: int | str
    kind: str
    label: str
    card: str | None = None
    in_hand: bool = False
    """It is made by choosing its card in the hand."""
    sums: Sums | None = None
    """The battle as it would stand."""
    skips_support: bool = False


class Menu(Struct):
    kind: str
    """`turn`, or one of the engine's decisions."""
    prompt: str
    card: str | None
    """The card whose effect is asking."""
    offers: list[Offer]
    why_not: dict[str, str]


def menu_for(game: Game, seat: int, book: CardBook) -> Menu | None:
    timings = {question.kind: (copy, question) for copy, question in timings_ahead(game, seat)}
    if not timings:
        return None
    now = next(iter(timings.values()))[1]
    offers = [offer for copy, question in timings.values() for offer in offers_at(copy, seat, question, book)]
    if game.view(seat).decision() in OWN_TIMINGS:
        offers = [offer for offer in offers if offer.kind != "pass"]
        has_support = any(offer.kind == "support" for offer in offers)
        for offer in offers:
            offer.skips_support = has_support and offer.kind == "attack"
        kind, prompt = "turn", turn_prompt(game, seat, offers)
        offers.append(Offer(END_TURN, "pass", _("End the turn")))
    else:
        kind, prompt = now.kind, book.say(now.prompt)
    views = {name: copy.view(seat) for name, (copy, _question) in timings.items()}
    return Menu(kind, prompt, now.card, offers, reasons(views, offers, book))


def timings_ahead(game: Game, seat: int) -> list[tuple[Game, Question]]:
    """The pending question, then those that passing leads to. Nothing hidden comes to light between them."""
    timings: list[tuple[Game, Question]] = []
    turn = game.turn
    while question := game.view(seat).question(get_language() or "en"):
        decision = game.view(seat).decision()
        if timings and (game.turn != turn or decision not in OWN_TIMINGS):
            break
        timings.append((game, question))
        if decision not in (Decision.STANDBY, Decision.SUPPORT):
            break
        game = game.clone()
        game.table.player(seat).always_asked = True
        game.apply(seat, Verb.PASS)
    return timings


def offers_at(game: Game, seat: int, question: Question, book: CardBook) -> list[Offer]:
    from_own_hand = game.table.choosing_from is game.view(seat).hand
    return [
        Offer(
            move=choice.action,
            kind=choice.kind,
            label=book.say(choice.label),
            card=choice.card,
            in_hand=from_own_hand and choice.card is not None,
            sums=expected_sums(game, seat, option) if choice.kind in ("attack", "defend") else None,
        )
        for option, choice in enumerate(question.choices)
    ]


def expected_sums(game: Game, seat: int, option: int) -> Sums | None:
    """With the card played, and the boosts that it is sure to set off."""
    view = game.view(seat)
    sums, card = view.preview(view.action(option)), view.card(option)
    if sums is None:
        return None

    def with_boosts(plain: Sum, stat: int) -> Sum:
        total = view.forecast(view.me, card, stat)
        return (
            Sum(total, (*plain.terms, Term("boost", None, total - plain.total)))
            if total != plain.total
            else plain
        )

    attack, defense, dp = sums.attack, sums.defense, sums.dp
    if view.is_my_turn():
        attack, dp = with_boosts(attack, Stat.AT), with_boosts(dp, Stat.DP)
    else:
        defense = with_boosts(defense, Stat.DF)
    return Sums(attack, defense, dp, game.table.wins(attack.total, defense.total))


def turn_prompt(game: Game, seat: int, offers: list[Offer]) -> str:
    kinds = {offer.kind for offer in offers}
    if not kinds:
        return _("You have nothing to play.")
    if game.view(seat).is_aerial():
        return _("Aerial battle: attack with a green card.")
    if kinds == {"attack"}:
        return _("Choose a card to attack with.")
    return (
        _("Choose a card to attack with, or play another first.")
        if "attack" in kinds
        else _("Choose a card to play.")
    )


def reasons(views: dict[str, View], offers: list[Offer], book: CardBook) -> dict[str, str]:
    """Each card that is not on offer is judged at the timing that it belongs to, if that is still to come."""
    now = next(iter(views))
    refusals = {name: view.why_not() for name, view in views.items()}
    offered = {offer.card for offer in offers if offer.in_hand}
    found = {}
    for number in refusals[now].keys() - offered:
        timing = "support" if book.cards[number].type == "support" else "attack"
        if timing == "attack" and views[now].turn() == 1 and now in ("standby", "support"):
            found[number] = _("There is no battle on the game’s first turn.")
        else:
            found[number] = book.say(refusals.get(timing, refusals[now]).get(number) or refusals[now][number])
    return found
