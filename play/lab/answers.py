"""What a run's numbers mean, in a player's words."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine.unlimited.tally import Tally
from play.figures import Share
from play.lab.experiments import Comparison, Duel, Series
from play.lab.sheets import CardUse, Difference, Rate, Sheet, ending_turns

TONES = {1: "good", 0: "neutral", -1: "bad"}
# One card of twenty is picked out for being extreme, so it must clear a higher bar than 95%.
SURE_OF_A_CARD = 3
OFTEN_STUCK = 0.5
OFTEN_STALLED = 0.1


class Answer(NamedTuple):
    headline: str
    detail: str = ""
    tone: str = "neutral"
    card_number: str = ""
    """The card that it is about, if any."""


def interval(rate: Rate) -> str:
    message = _("Over %(games)s games, the win rate is %(rate)s (95%% interval: %(low)s to %(high)s).")
    return message % {"games": rate.games, "rate": rate.value, "low": rate.low, "high": rate.high}


def goldfish_answer(total: Tally) -> Answer:
    rate = Rate.of("", total.wins, total.games)
    turns = ending_turns(total).rows
    half, most = (next((row for row in turns if row.won_by_now >= part), None) for part in (0.5, 0.9))
    if half is None:
        headline = (
            _("Beats the dummy in only %(rate)s of games") if total.wins else _("Never beats the dummy")
        )
        return Answer(headline % {"rate": rate.value}, interval(rate), "bad")
    headline = _("Usually wins by turn %(turn)s") % {"turn": half.turn}
    fastest = min(total.win_own_turns)
    if most is None:
        detail = _("Its fastest win is on turn %(fastest)s, but it fails to win %(rest)s of games.")
        return Answer(headline, detail % {"fastest": fastest, "rest": Share(1 - rate.value)}, "warn")
    detail = _("Its fastest win is on turn %(fastest)s, and %(share)s of games are won by turn %(turn)s.")
    return Answer(
        headline, detail % {"fastest": fastest, "share": most.won_by_now, "turn": most.turn}, "good"
    )


def series_answer(series: Series, total: Tally) -> Answer:
    if not series.opponents():
        return goldfish_answer(total)
    rate = Rate.of("", total.wins, total.games)
    headlines = {
        1: _("Favoured: wins %(rate)s of games"),
        0: _("About even: wins %(rate)s of games"),
        -1: _("The underdog: wins %(rate)s of games"),
    }
    side = rate.side_of_even()
    return Answer(headlines[side] % {"rate": rate.value}, interval(rate), TONES[side])


def matrix_answer(standings: Sheet) -> Answer:
    best, runner_up, *_rest = standings.rows
    names = {"deck": best.label, "other": runner_up.label}
    if best.low > runner_up.high:
        return Answer(_("“%(deck)s” is the strongest of these") % names, interval(best), "good")
    detail = _("They win %(first)s and %(second)s of their games, and their intervals overlap.")
    return Answer(
        _("Too close to tell between “%(deck)s” and “%(other)s”") % names,
        detail % {"first": best.value, "second": runner_up.value},
    )


def comparison_answer(comparison: Comparison, duels: list[Duel], *, finished: bool) -> Answer:
    """A verdict waits for the last game: stopping whenever one looks likely would find it too often."""
    lead = Difference.of("", sum(duels[1:], duels[0]))
    values = lead._asdict() | {"deck": comparison.entrants[0].name, "other": comparison.entrants[1].name}
    detail = _(
        "On the same %(seeds)s seeds, “%(deck)s” wins %(first)s and “%(other)s” wins %(second)s: "
        "a difference of %(value)s points (95%% interval: %(low)s to %(high)s)."
    )
    if not finished:
        return Answer(_("No verdict until every game is played"), detail % values)
    headlines = {
        1: _("“%(deck)s” is better than “%(other)s”"),
        0: _("Too close to tell"),
        -1: _("“%(deck)s” is worse than “%(other)s”"),
    }
    side = lead.side_of_even()
    return Answer(headlines[side] % values, detail % values, TONES[side])


def observations(series: Series, sheets: dict[str, Sheet], watched: Tally) -> Iterator[Answer]:
    """What stands out about one deck. Whatever could be chance is left unsaid."""
    if "opponents" in sheets and len(opponents := sheets["opponents"].rows) > 1:
        best, worst = opponents[0], opponents[-1]
        if best.low > worst.high:
            detail = _("It wins %(worst)s there, and %(best)s against “%(deck)s”, its best matchup.")
            yield Answer(
                _("Hardest opponent: %(deck)s") % {"deck": worst.label},
                detail % {"worst": worst.value, "best": best.value, "deck": best.label},
                TONES[worst.side_of_even()],
            )
    yield from turn_order(sheets["win-rate"])
    yield from stalling(sheets["stalls"], watched)
    if series.opponents():  # Nothing attacks in a goldfish run, so every defence would look useless.
        yield from stuck_card(sheets["cards"])
    yield from early_cards(sheets["cards"], watched)


def turn_order(sheet: Sheet) -> Iterator[Answer]:
    if len(sheet.rows) == 3:
        _all, first, second = sheet.rows
        if first.low > second.high or second.low > first.high:
            headline = _("Better going first") if first.value > second.value else _("Better going second")
            detail = _("It wins %(first)s going first, and %(second)s going second.")
            yield Answer(headline, detail % {"first": first.value, "second": second.value}, "info")


def stalling(sheet: Sheet, watched: Tally) -> Iterator[Answer]:
    usual = (row for row in sheet.rows if row.games * 2 >= watched.games)
    worst = max(usual, key=lambda row: row.nothing_to_play, default=None)
    if worst and worst.nothing_to_play >= OFTEN_STALLED:
        detail = _("%(share)s of hands have nothing to play on that turn. Cards with lower GP may help.")
        headline = _("Often stalls on turn %(turn)s") % {"turn": worst.turn}
        yield Answer(headline, detail % {"share": worst.nothing_to_play}, "warn")


def stuck_card(sheet: Sheet) -> Iterator[Answer]:
    drawn = [row for row in sheet.rows if row.used is not None]
    card = min(drawn, key=lambda row: row.used, default=None)
    if card and 1 - card.used >= OFTEN_STUCK:
        detail = _("It is used in only %(share)s of the games in which it is drawn.") % {"share": card.used}
        yield Answer(_("Least used: %(card)s") % {"card": card.name}, detail, "warn", card.number)


def early_cards(sheet: Sheet, watched: Tally) -> Iterator[Answer]:
    def is_sure(card: CardUse) -> bool:
        assert watched.statistics
        early, rate = watched.statistics.cards[card.number].drawn_early, watched.wins / watched.games
        error = sqrt(rate * (1 - rate) * (1 / early + 1 / (watched.games - early)))
        return abs(card.early_gain or 0) > max(SURE_OF_A_CARD * error, 0.01)

    sure = sorted(
        (row for row in sheet.rows if row.early_gain and is_sure(row)), key=lambda row: row.early_gain
    )
    detail = _("With it in hand by turn 3, the deck wins %(rate)s, and otherwise %(other)s.")
    for cards, sign, headline in (
        (sure[-1:], 1, _("Best early draw: %(card)s")),
        (sure[:1], -1, _("Worst early draw: %(card)s")),
    ):
        for card in cards:
            if card.early_gain * sign > 0:
                values = {"rate": card.early_win_rate, "other": Share(card.early_win_rate - card.early_gain)}
                yield Answer(headline % {"card": card.name}, detail % values, TONES[sign], card.number)
