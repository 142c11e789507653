"""A short run of what `python -m tests.benchmarks.faults` does at length."""

from tests.api import Caller
from tests.cluster.audit import Audit
from tests.cluster.crowd import Crowd
from tests.cluster.faults import FAULTS
from tests.cluster.machines import Machines
from tests.cluster.trial import run_trial, schedule
from tests.servers import wait_until


def test_nothing_is_lost_through_every_kind_of_fault_and_an_outage():
    faults = schedule(seed=1, faults=len(FAULTS), outages=1)
    with Machines() as machines:
        outcome = run_trial(machines, faults, seed=1, pairs=2)

    assert outcome.wrongs == {}
    assert outcome.figures["faults"] == len(FAULTS) + 1
    assert outcome.figures["requests sent again"] > 0
    assert outcome.figures["full resyncs"] > 0
    assert outcome.figures["tournament rounds"] >= 5
    assert outcome.figures["the computer's moves"] > 0


def test_the_audit_notices_each_kind_of_damage(machines):
    sql = machines.database.sql
    with Crowd(machines.url, pairs=2, seed=1) as crowd:
        with crowd.playing():
            crowd.wait_for_play()
            crowd.finish_tournaments()
        assert {heading: found for heading, found in Audit(machines, crowd).findings.items() if found} == {}
        all_play_all, groups = list(crowd.tournaments)[:2]

        (game_id, ply), move = next(entry for device in crowd.devices for entry in device.ledger.items())
        sql("UPDATE games_move SET move = 'other' WHERE game_id = %s AND ply = %s", [game_id, ply])
        sql("UPDATE games_game SET white_name = 'Another' WHERE id = ANY(%s)", [crowd.game_ids])

        resigned, side = next(entry for device in crowd.devices for entry in device.resigned.items())
        sql("UPDATE games_game SET winner = %s WHERE id = %s", [side, resigned])

        # The groups' final becomes one more game of the other tournament's first round.
        place = "jsonb_build_object('id', %s::text, 'name', 'Cup', 'stage', 1, 'round', 1)"
        final = "SELECT game_id FROM games_pairing WHERE tournament_id = %s AND stage = 2"
        sql(f"UPDATE games_game SET tournament = {place} WHERE id = ({final})", [all_play_all, groups])
        last_round = "SELECT game_id FROM games_pairing WHERE tournament_id = %s AND round = 3"
        sql(f"UPDATE games_game SET started_at = '2000-01-01' WHERE id IN ({last_round})", [all_play_all])
        sql("UPDATE games_tournament SET status = 'running', ended_at = NULL WHERE id = %s", [groups])
        sql("UPDATE games_standing SET points = 9 WHERE tournament_id = %s", [all_play_all])
        sql("UPDATE games_rating SET rating = 3000")

        # The computer has White. It is credited with the reply to its own move, and is then never asked again.
        player = Caller(machines.url, crowd.players[0].token)
        stuck = player.post("games", {"variant": "chess", "color": "black", "computer": {"level": 1}})["id"]
        wait_until(lambda: player.get(f"games/{stuck}")["ply"] == 1, what="the computer's move")
        again = "ply + 1, game_id, key, marks, conditional, color, move, notation, steps, fen"
        columns = again.replace("ply + 1", "ply")
        sql(f"INSERT INTO games_move ({columns}) SELECT {again} FROM games_move WHERE game_id = %s", [stuck])
        sql("UPDATE games_game SET ply = 2, turn = 'white' WHERE id = %s", [stuck])

        findings = Audit(machines, crowd, patience=0).findings

    assert findings["acknowledged moves lost"] == [((game_id, ply), move)]
    assert len(findings["devices out of step with the server"]) == len(crowd.devices)
    assert set(findings["acknowledged resignations lost"]) == {resigned}
    assert [each[:2] for each in findings["pairings lost"]] == [(groups, 2)]
    # The pair has met twice, and each of the two has two games in one round.
    assert [each[0] for each in findings["pairings or rounds made twice"]] == [all_play_all] * 3
    assert (all_play_all, 1, 3) in findings["rounds begun before the last had ended"]
    assert findings["tournaments that never finished"] == [groups]
    assert any(all_play_all in line and "points 9 ->" in line for line in findings["tables that differ from a rebuild"])
    assert any("had 3000.00" in line for line in findings["ratings that differ from a rebuild"])
    assert findings["computer moves doubled"] == [(stuck, 2)]
    assert findings["computer games left waiting"] == [stuck]
