"""A short run of what `python -m tests.benchmarks.faults` does at length."""

from tests.cluster.crowd import Crowd
from tests.cluster.faults import FAULTS
from tests.cluster.machines import Machines
from tests.cluster.trial import run_trial, schedule


def test_nothing_is_lost_through_every_kind_of_fault_and_an_outage():
    faults = schedule(seed=1, faults=len(FAULTS), outages=1)
    with Machines() as machines:
        outcome = run_trial(machines, faults, seed=1, pairs=2)

    assert outcome.wrongs == {}
    assert outcome.figures["faults"] == len(FAULTS) + 1
    assert outcome.figures["requests sent again"] > 0
    assert outcome.figures["full resyncs"] > 0


def test_the_audit_notices_a_lost_move_and_a_change_that_was_not_synced(machines):
    with Crowd(machines.url, pairs=1, seed=1) as crowd:
        with crowd.playing():
            crowd.wait_for_play()
        assert not any(crowd.audit()[1].values())
        (game_id, ply), move = next(entry for device in crowd.devices for entry in device.ledger.items())

        # Replaced, not deleted: a gap in a short history may leave the game unreadable, and the audit must read it.
        machines.database.sql("UPDATE games_move SET move = 'other' WHERE game_id = %s AND ply = %s", [game_id, ply])
        machines.database.sql("UPDATE games_game SET white_name = 'Another' WHERE id = %s", [game_id])
        _, findings = crowd.audit(patience=0)

    assert findings["acknowledged moves lost"] == [((game_id, ply), move)]
    assert len(findings["devices out of step with the server"]) == len(crowd.devices)
