"""Kinds of job that know no game. Workers import them too."""

import time

import msgspec

from play.jobs.work import Work


class Squares(Work[tuple[int, int]], frozen=True):
    """Counts its steps and adds their squares, so that a step lost or counted twice shows."""

    steps: int
    seconds_a_step: float = 0

    def step_count(self):
        return self.steps

    def run(self, steps) -> tuple[int, int]:
        time.sleep(self.seconds_a_step * len(steps))
        return len(steps), sum(step * step for step in steps)

    def merge(self, first, second):
        return first[0] + second[0], first[1] + second[1]

    def answer(self):
        return self.steps, sum(step * step for step in range(self.steps))


class Halving(Squares, frozen=True):
    """Each round has half the steps of the one before, and remembers the earlier tallies."""

    earlier: tuple[int, ...] = ()

    def next_round(self, tally, seconds):
        if self.steps == 1:
            return None
        return msgspec.structs.replace(self, steps=self.steps // 2, earlier=(*self.earlier, tally[1]))


class Broken(Squares, frozen=True):
    def run(self, steps) -> tuple[int, int]:
        if self.steps - 1 in steps:
            raise ValueError("the last step is broken")
        return super().run(steps)
