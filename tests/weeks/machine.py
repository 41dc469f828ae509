"""Hypothesis chooses the steps, and shrinks a run that fails."""

from collections import Counter

from hypothesis import HealthCheck, Phase, assume, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.weeks import checks, pages
from tests.weeks.acts import ACTS
from tests.weeks.site import Site
from tests.weeks.week import Week

# Hypothesis mixes in the numbers from 100 up that it finds in the source, so any edit would change the run.
ROLLS = st.tuples(*[st.integers(0, 99)] * 4)
OPENING = ["arrive"] * 6 + ["found"] + ["join"] * 8


def live(new_database, number, steps, servers=1, shrink=False, acts=ACTS):
    """One family's weeks, which follow from `number`. Counts how each act was answered."""
    counts = Counter()

    @seed(number)
    class Weeks(RuleBasedStateMachine):
        week, is_between_steps = None, False

        @initialize(roll=ROLLS)
        def begin(self, roll):
            assume(any(roll))  # Hypothesis first tries all zeros
            self.week = Week(Site(new_database(), servers))
            for index, name in enumerate(OPENING):
                self.week.step(ACTS[name], (*roll, index), follow=False)

        # One rule, since Hypothesis turns off a random share of them in each run, and few runs would get far.
        @rule(act=st.sampled_from(list(acts)), roll=ROLLS)
        def step(self, act, roll):
            self.is_between_steps = False
            self.week.step(ACTS[act], roll)
            pages.agree(self.week)
            assert not self.week.site.errors, self.week.site.errors[0]
            self.is_between_steps = True

        def teardown(self):
            if week := self.week:
                try:
                    if self.is_between_steps:
                        pages.agree(week, everywhere=True)
                        checks.no_trace(week.family, week.site)
                        week.site.restart(meanwhile=lambda: checks.rebuilt_the_same(week.site))
                finally:
                    week.site.close()
                    note("\n".join(week.story))
                counts.update(week.counts)
                counts["requests", "sent"] += week.site.requests

    # One example for each seed: further ones would be near copies of the first.
    options = settings(
        max_examples=1,
        stateful_step_count=steps,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Weeks, settings=options)
    return counts
