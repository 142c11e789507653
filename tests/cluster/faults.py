"""What can go wrong. Each fault returns once it has struck, and once whatever it held down has been let go."""

import signal
import time
from contextlib import ExitStack, contextmanager

from tests.cluster.services import signal_all
from tests.servers import wait_until


def _kill_a_child(service, chance):
    signal_all([chance.choice(wait_until(service.children, what=f"{service.name} to run"))], signal.SIGKILL)


def _a_moment(chance):
    time.sleep(chance.uniform(0.5, 2))


def kill_web_process(machines, chance):
    _kill_a_child(chance.choice(machines.nodes), chance)


def kill_node(machines, chance):
    chance.choice(machines.nodes).kill()


def freeze_node(machines, chance):
    with chance.choice(machines.nodes).frozen():
        _a_moment(chance)


def kill_worker(machines, chance):
    chance.choice(machines.workers).kill()


def kill_proxy(machines, chance):
    """This cuts every client's connection, streams included."""
    machines.proxy.kill()


def kill_pgbouncer(machines, chance):
    machines.database.pooler.kill()


def cut_database_connections(machines, chance):
    machines.database.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'kingpost'")


def kill_database_backend(machines, chance):
    """PostgreSQL answers by dropping every connection and recovering from its log."""
    ours = "SELECT pid FROM pg_stat_activity WHERE usename = 'kingpost'"

    def backends():
        pids = {pid for (pid,) in machines.database.sql(ours)}
        return [each for each in machines.database.primary.children() if each.pid in pids]

    signal_all([chance.choice(wait_until(backends, what="a connection"))], signal.SIGKILL)
    time.sleep(0.5)  # Or the next fault could connect to a server that has not noticed yet.


def crash_primary(machines, chance):
    machines.database.primary.kill()


def crash_standby(machines, chance):
    machines.database.standby.kill()


def fail_over(machines, chance):
    machines.database.fail_over()


def fail_over_to_a_standby_that_is_behind(machines, chance):
    """The worst order: commits wait for the standby, are released without it, and then the primary is lost."""
    database = machines.database
    with database.standby.down():
        for _ in range(3):
            time.sleep(chance.uniform(0.3, 0.8))
            release = chance.choice(["pg_cancel_backend", "pg_terminate_backend"])
            database.sql(f"SELECT {release}(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'")
        _a_moment(chance)
        database.primary.stop()
    database.promote()
    database.clone()


# How often each comes, beside the others.
FAULTS = {
    kill_web_process: 4,
    kill_node: 2,
    freeze_node: 1,
    kill_worker: 2,
    kill_proxy: 1,
    kill_pgbouncer: 2,
    cut_database_connections: 2,
    kill_database_backend: 1,
    crash_primary: 3,
    crash_standby: 1,
    fail_over: 2,
    fail_over_to_a_standby_that_is_behind: 2,
}


@contextmanager
def all_nodes_down(machines):
    """The workers go on running, and see deadlines pass."""
    with ExitStack() as stack:
        for node in machines.nodes:
            stack.enter_context(node.down())
        yield


def primary_down(machines):
    return machines.database.primary.down()


def standby_down(machines):
    """Games can be read, but no move can be confirmed."""
    return machines.database.standby.down()


OUTAGES = [all_nodes_down, primary_down, standby_down]
