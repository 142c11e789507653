"""Play, break things, and compare what the players were told with what the server holds."""

import random
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice

from tests.cluster.audit import Audit
from tests.cluster.crowd import Crowd
from tests.cluster.faults import FAULTS, OUTAGES
from tests.cluster.outages import bystander_through
from tests.servers import wait_until

# A process that starts while the database is away says so and ends, and is started again.
CANNOT_START = ("kingpost: cannot reach", "kingpost: cannot use", "kingpost: could not set up")


@dataclass
class Outcome:
    # By kind of fault: the seconds from each one's start until play went on.
    recoveries: dict = field(default_factory=lambda: defaultdict(list))
    figures: dict = field(default_factory=dict)
    findings: dict = field(default_factory=dict)

    @property
    def wrongs(self):
        return {heading: found for heading, found in self.findings.items() if found}


def schedule(seed, faults, outages):
    """Every kind comes once before any comes again."""
    chance = random.Random(seed)
    short = [*FAULTS, *chance.choices(list(FAULTS), list(FAULTS.values()), k=faults)][:faults]
    everything = [*short, *islice(cycle(OUTAGES), outages)]
    chance.shuffle(everything)
    return everything


def run_trial(machines, faults, *, seed, pairs):
    chance, outcome, bystanders = random.Random(seed), Outcome(), []
    with Crowd(machines.url, pairs=pairs, seed=seed) as crowd:
        with crowd.playing():
            crowd.wait_for_play()
            for fault in faults:
                began = time.monotonic()
                if fault in OUTAGES:
                    bystanders.append((fault.__name__, bystander_through(partial(fault, machines), machines.url)))
                else:
                    fault(machines, chance)
                # No more than this: the next fault may find a node or a worker still starting.
                crowd.wait_for_play()
                outcome.recoveries[fault.__name__.replace("_", " ")].append(time.monotonic() - began)
            ended = crowd.tournaments_over
            machines.wait_until_well()
            crowd.finish_tournaments()
        audit = Audit(machines, crowd)

    with suppress(AssertionError):
        wait_until(lambda: all(each.has_ended for _, each in bystanders))
    ours = [*machines.nodes, *machines.workers]
    lines = [f"{each.name}: {line[-600:]}" for each in ours for line in each.log.splitlines()]
    outcome.findings = audit.findings | {
        "overdue games that no worker ended": [name for name, each in bystanders if not each.has_ended],
        "games that an outage was held against": [
            name for name, each in bystanders if each.has_ended and each.was_robbed()
        ],
        "answers with status 500": [line for line in lines if "A request failed" in line],
        "nodes or workers that gave up": [
            *(f"{each.name}: {last}" for each in ours for last in each.own_exits if not last.startswith(CANNOT_START)),
            *(line for line in lines if '"exit_status":' in line and '"exit_status":-9' not in line.replace(" ", "")),
        ],
    }
    outcome.figures = {
        "faults": sum(map(len, outcome.recoveries.values())),
        "devices": len(crowd.devices),
        **audit.figures,
        "tournaments that finished among the faults": ended,
        "requests sent again": sum(device.retries for device in crowd.devices),
        "full resyncs": sum(device.mirror.resets - 1 for device in crowd.devices),
        "replies to a move that a failover took back": sum(len(device.refusals) for device in crowd.devices),
    }
    return outcome
