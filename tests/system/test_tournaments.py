"""A tournament on a real server: workers that are killed, and a backup."""

import psycopg

from tests.servers import Server, wait_until
from tests.system.playing import WAITING
from tests.tournaments import Cup, news_kinds


def count(server, table):
    return server.sql(f"SELECT count(*) FROM {table}")[0][0]


def test_a_worker_killed_in_the_middle_of_a_start_loses_no_game_and_doubles_none():
    with Server(worker=False) as server:
        cup, workers = Cup(64, url=server.url, group_size=2, max_players=64), []
        try:
            # A batch's last step waits for this feed, with its games written and not committed.
            with psycopg.connect(server.database_url) as holder:
                holder.execute("SELECT FROM games_feed WHERE player_id = %s FOR UPDATE", [cup.players[20].id])
                server.sql("DELETE FROM games_broadcast")
                workers.append(server.spawn("worker"))
                wait_until(lambda: count(server, "games_game") and server.sql(WAITING))
                workers[0].kill()
                workers[0].wait()
            assert 0 < count(server, "games_game") < 32

            server.sql("UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 minute'")
            workers += [server.spawn("worker"), server.spawn("worker")]
            wait_until(lambda: news_kinds(cup.players[-1]))
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()

        assert sorted(number for game in cup.games() for number in cup.pair(game)) == list(range(64))
        assert (count(server, "games_game"), count(server, "games_newsitem")) == (32, 65)


def test_a_restored_tournament_goes_on_from_where_it_was_saved():
    with Server(worker=False) as old, Server(private=True) as new:
        cup = Cup(3, url=old.url, max_players=3, pace="by_round")
        old.manage("backup", old.folder / "saved.tar")
        new.stop()
        new.manage("restore", old.folder / "saved.tar", "--force")
        new.start()
        for caller in (cup, cup.organiser, *cup.players):
            caller.url = new.url

        for _ in range(3):
            wait_until(cup.running)
            cup.play_out()

        assert wait_until(cup.winners) == [0]
        assert "agrees" in new.manage("rebuild_results", "--check").stdout
