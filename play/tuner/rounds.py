"""The tuner's job. It surveys and races in turn until most of its budget is spent, and then confirms.

In every round a step is about `GAMES_A_BOUT` games, so that the workers' pace carries over.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.rng import game_seed
from play.jobs.work import Tally, Work, deal
from play.lab.experiments import Comparison, Duel, Entrant, Pairing
from play.tuner.beliefs import Beliefs, Trial
from play.tuner.moves import COST_OF_A_CHANGE, Variants, proposals
from play.tuner.search import Search, Task
from play.tuner.space import Build
from play.tuner.sparring import GAMES_A_BOUT, MARGIN_OF_A_WIN, POINTS_OF_A_WIN

# Shares of the budget.
SURVEY_SHARE = 0.06
HEAT_SHARE = 0.018
CONFIRMATION_SHARE = 0.1
CONFIRMATION_ROUND_SHARE = 0.04
# A large budget buys more rounds, not longer ones, since each step forward changes what cards are worth.
MOST_SURVEY_GAMES = 40_000
MOST_HEAT_GAMES = 30_000
# Confirming goes past the budget for the fewest seeds, and the most pin a gain to half a point.
FEWEST_CONFIRMING_SEEDS = 100
MOST_CONFIRMING_SEEDS = 50_000
# About what the smallest survey, race and confirmation take together.
FEWEST_GAMES_TO_GO_ON = 650

TRIALS_A_BLOCK = 12
FINALISTS = 3
SEEDS_A_STEP = GAMES_A_BOUT // 2


class Round(Work[Tally], frozen=True):
    search: Search
    steps: int

    def step_count(self) -> int:
        return self.steps

    def following(self, tally: Tally, search: Search) -> "Round[Any] | None":
        raise NotImplementedError

    def next_round(self, tally: Tally, seconds: float) -> Any:
        search = self.search
        games = search.games + self.steps * GAMES_A_BOUT
        return self.following(tally, replace(search, rounds=search.rounds + 1, games=games, seconds=seconds))

    def progress(self, round_done: float, seconds: float) -> float:
        games = self.search.games + round_done * self.steps * GAMES_A_BOUT
        return min(0.99, self.search.task.budget.share_spent(games, seconds))


def first_round(task: Task, starts: Sequence[Build]) -> Round[Any]:
    """A race among the decks to start from. Even with one, it measures the pace."""
    start = starts[0]
    return Heat.among(Search(task, start, start, Beliefs.at_first(task.space, start)), starts[1:])


def carry_on(search: Search) -> Round[Any]:
    """Another survey and its race, if there is time for the race and a survey worth having."""
    left = 1 - CONFIRMATION_SHARE - search.spent
    race = min(search.games_in(2 * HEAT_SHARE), 2 * MOST_HEAT_GAMES)
    games = min(search.games_in(SURVEY_SHARE), MOST_SURVEY_GAMES, search.games_in(left) - race)
    # Early on, the pace still counts the time that workers took to start.
    is_too_slow = search.spent > 0.5 and search.games_in(1 - search.spent) < FEWEST_GAMES_TO_GO_ON
    if games <= 0 or is_too_slow:
        return Confirmation.of(search)
    return Survey(search, TRIALS_A_BLOCK * max(1, games // (GAMES_A_BOUT * TRIALS_A_BLOCK)))


class Survey(Round[list[Trial]], frozen=True):
    """Plays random variants of the best deck, to learn what each card is worth in it."""

    def run(self, steps: range) -> list[Trial]:
        search = self.search
        sparring, parts = search.sparring(), search.best.parts()
        variants = Variants(search.task.space, search.best, search.beliefs)
        trials = []
        for step in steps:
            block, place = divmod(step, TRIALS_A_BLOCK)
            build = variants.draw(Random(game_seed(~search.round_seed, step))) if place else search.best
            change = build.parts()
            change.subtract(parts)
            changed = {part: copies for part, copies in change.items() if copies}
            trials.append(Trial(block, changed, sparring.bout(build, block).margin))
        return trials

    def merge(self, first: list[Trial], second: list[Trial]) -> list[Trial]:
        return first + second

    def following(self, tally: list[Trial], search: Search) -> Round[Any]:
        # In one order however the chunks came in, since rounding would otherwise steer the search.
        trials = sorted(tally, key=lambda trial: (trial.block, trial.points, sorted(trial.change.items())))
        search = replace(search, beliefs=search.beliefs.after(trials, GAMES_A_BOUT * MARGIN_OF_A_WIN))
        challengers = proposals(search.task.space, search.best, search.beliefs, Random(search.round_seed))
        return Heat.among(search, challengers) if challengers else carry_on(search)


class Heat(Round[list[int]], frozen=True):
    """Plays the best deck and its challengers on the same seeds. The leaders go on to a final."""

    builds: tuple[Build, ...]
    earlier_points: tuple[int, ...]
    earlier_bouts: int

    @classmethod
    def among(
        cls, search: Search, challengers: Sequence[Build], points: Sequence[int] = (), bouts: int = 0
    ) -> "Heat":
        builds, opponents = (search.best, *challengers), len(search.task.opponents)
        games = min(search.games_in(HEAT_SHARE), MOST_HEAT_GAMES) if challengers else 0
        each = max(1, games // (GAMES_A_BOUT * len(builds)))
        if each > opponents:
            each -= each % opponents
        return cls(search, each * len(builds), builds, tuple(points) or (0,) * len(builds), bouts)

    def run(self, steps: range) -> list[int]:
        sparring, first = self.search.sparring(), self.search.rounds
        return [
            # Starting from the round's number, heats too short for all the opponents meet them in turn.
            sum(sparring.bout(build, first + bout).points for bout in bouts)
            for build, bouts in zip(self.builds, deal(steps, len(self.builds)), strict=True)
        ]

    def merge(self, first: list[int], second: list[int]) -> list[int]:
        return [one + other for one, other in zip(first, second, strict=True)]

    def following(self, tally: list[int], search: Search) -> Round[Any]:
        points = self.merge(list(self.earlier_points), tally)
        bouts = self.earlier_bouts + self.steps // len(self.builds)
        standings = [
            each / (bouts * GAMES_A_BOUT * POINTS_OF_A_WIN)
            - COST_OF_A_CHANGE * search.task.space.changes(build)
            for build, each in zip(self.builds, points, strict=True)
        ]
        order = sorted(range(len(self.builds)), key=lambda place: -standings[place])
        finalists = [place for place in order if place][:FINALISTS]
        if finalists and not self.earlier_bouts and search.spent < 1 - CONFIRMATION_SHARE:
            challengers = [self.builds[place] for place in finalists]
            return Heat.among(search, challengers, [points[place] for place in (0, *finalists)], bouts)
        winner = self.builds[order[0]]
        changes = (winner.parts() - search.best.parts()).total()
        return carry_on(replace(search, best=winner, beliefs=search.beliefs.faded(changes)))


class Confirmation(Round[list[Duel]], frozen=True):
    """The lab's comparison of the first deck with the best, on seeds that had no part in choosing it.

    It comes in short rounds so as to end on time. When it stops never depends on who is winning.
    """

    earlier: list[Duel] | None = None
    earlier_steps: int = 0

    @classmethod
    def of(cls, search: Search, earlier: list[Duel] | None = None, steps: int = 0) -> "Confirmation":
        opponents = len(search.task.opponents)
        games = search.games_in(min(CONFIRMATION_ROUND_SHARE, 1 - search.spent))
        seeds = min(max(games // 2, FEWEST_CONFIRMING_SEEDS), MOST_CONFIRMING_SEEDS - steps * SEEDS_A_STEP)
        return cls(search, opponents * -(-seeds // (SEEDS_A_STEP * opponents)), earlier, steps)

    def run(self, steps: range) -> list[Duel]:
        start, stop = (SEEDS_A_STEP * (self.earlier_steps + step) for step in (steps.start, steps.stop))
        return comparison_of(self.search).run(range(start, stop))

    def merge(self, first: list[Duel], second: list[Duel]) -> list[Duel]:
        return [one + other for one, other in zip(first, second, strict=True)]

    def duels(self, tally: list[Duel]) -> list[Duel]:
        """One for each opponent, over all the rounds."""
        return self.merge(self.earlier, tally) if self.earlier else tally

    def following(self, tally: list[Duel], search: Search) -> Round[Any] | None:
        steps = self.earlier_steps + self.steps
        if search.spent >= 0.99 or steps * SEEDS_A_STEP >= MOST_CONFIRMING_SEEDS:
            return None
        return Confirmation.of(search, self.duels(tally), steps)


def comparison_of(search: Search) -> Comparison:
    task = search.task
    decks = (Entrant(task.name, task.space.deck(build)) for build in (search.start, search.best))
    return Comparison(
        entrants=(*decks, *task.opponents),
        pairings=tuple(Pairing(0, 2 + place) for place in range(len(task.opponents))),
        games_each=MOST_CONFIRMING_SEEDS,
        conditions=task.conditions,
    )
