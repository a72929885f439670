"""All that a page shows of a run, whichever kind it is and however far it has got."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.catalog import Catalog
from engine.unlimited.batch import Matchup
from engine.unlimited.table_rules import RULES_VERSION
from engine.unlimited.tally import Tally
from play.jobs.models import Status
from play.lab import answers
from play.lab.experiments import Comparison, Duel, Findings, Series
from play.lab.models import Kind, Simulation
from play.lab.sheets import Sheet, comparison_sheets, matrix_sheets, series_sheets


class Sample(NamedTuple):
    matchup: Matchup
    game: int
    names: tuple[str, str]


@dataclass
class Report:
    """A run that has counted no game yet."""

    simulation: Simulation
    catalog: Catalog

    @property
    def title(self) -> str:
        experiment, kind = self.simulation.experiment, self.simulation.kind
        names = [entrant.name for entrant in experiment.entrants]
        count = len(names) if kind == Kind.MATRIX else len(names) - 1
        titles: dict[str, str] = {
            Kind.GOLDFISH: _("%(deck)s against the practice dummy"),
            Kind.MATCHUP: _("%(deck)s against %(other)s"),
            Kind.GAUNTLET: ngettext(
                "%(deck)s against %(count)s deck", "%(deck)s against %(count)s decks", count
            ),
            Kind.COMPARISON: _("%(deck)s or %(other)s?"),
            Kind.MATRIX: ngettext("Matrix of %(count)s deck", "Matrix of %(count)s decks", count),
        }
        return titles[kind] % {"deck": names[0], "other": names[1] if count else "", "count": count}

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return {}

    def answer(self) -> answers.Answer | None:
        return None

    def own_tallies(self) -> list[Tally]:
        """The first deck's games in each pairing, if there is one deck to take samples of."""
        return []

    def samples(self) -> dict[str, Sample]:
        """A win against the hardest opponent and a loss to it, or else to the next that gave one."""
        experiment, tallies = self.simulation.experiment, self.own_tallies()
        if experiment.rules_version != RULES_VERSION:
            return {}  # The same seed would now give another game.
        opponents = [entrant.name for entrant in experiment.opponents()] or [_("Practice dummy")]
        found: dict[str, Sample] = {}
        for index, tally in sorted(enumerate(tallies), key=lambda each: each[1].wins):
            for outcome, game in (("win", tally.sample_win), ("loss", tally.sample_loss)):
                if game is not None and outcome not in found:
                    names = experiment.entrants[0].name, opponents[index]
                    found[outcome] = Sample(experiment.matchup(index), game, names)
        return found


@dataclass
class DeckReport(Report):
    series: Series
    findings: Findings

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return series_sheets(self.series, self.findings, self.catalog)

    def answer(self) -> answers.Answer:
        return answers.series_answer(self.series, self.findings.total())

    def observations(self) -> list[answers.Answer]:
        return list(answers.observations(self.series, self.sheets, self.findings.watched))

    def own_tallies(self) -> list[Tally]:
        return self.findings.by_pairing


@dataclass
class MatrixReport(Report):
    series: Series
    findings: Findings

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return matrix_sheets(self.series, self.findings)

    def answer(self) -> answers.Answer:
        return answers.matrix_answer(self.sheets["standings"])


@dataclass
class ComparisonReport(Report):
    comparison: Comparison
    duels: list[Duel]

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return comparison_sheets(self.comparison, self.duels)

    def answer(self) -> answers.Answer:
        finished = self.simulation.job.status == Status.DONE
        return answers.comparison_answer(self.comparison, self.duels, finished=finished)

    def own_tallies(self) -> list[Tally]:
        return [duel.first for duel in self.duels]


def report_on(simulation: Simulation, catalog: Catalog) -> Report:
    experiment = simulation.experiment
    counted = simulation.job.tally(experiment)
    if counted is None:
        return Report(simulation, catalog)
    if isinstance(experiment, Comparison):
        return ComparisonReport(simulation, catalog, experiment, counted)
    assert isinstance(experiment, Series)
    kind = MatrixReport if simulation.kind == Kind.MATRIX else DeckReport
    return kind(simulation, catalog, experiment, counted)
