"""Whole games over a network that spoils a third of everything. KINGPOST_TEST_GAMES=100 is the long run."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from tests.bad_network import FAULTS, BadNetwork
from tests.devices import Device, Playing, assert_in_step
from tests.servers import PATIENCE_SECONDS, Server, wait_until

GAMES = int(os.environ.get("KINGPOST_TEST_GAMES", "6"))
# Random chess takes some 300 plies, so a short run has none.
VARIANTS = ("shashki", "antichess") * 4 + ("chess",)


def test_no_move_is_lost_or_doubled_and_both_clients_end_in_the_servers_state():
    with Server(web_processes=2) as server, BadNetwork(server.url, seed=1, longest_delay=0.05) as network:
        ola, taras = Device.sign_up(network.url, "Ola"), Device.sign_up(network.url, "Тарас", live="poll")
        with ola, taras:
            with ThreadPoolExecutor(4) as pool:
                games = list(pool.map(lambda variant: ola.start_game(taras, variant), islice(cycle(VARIANTS), GAMES)))
            with Playing([ola, taras], seed=1) as playing:
                wait_until(
                    lambda: playing.failures or ola.refusals or taras.refusals or ola.has_finished(games),
                    seconds=PATIENCE_SECONDS + 20 * GAMES,
                    what="the games to end",
                )
            network.wait_for_copies()
            assert ola.refusals == taras.refusals == []
            assert_in_step([ola, taras], server.url)

        assert set(ola.mirror.games) == set(taras.mirror.games) == set(games)
        assert taras.has_finished(games)
        assert ola.mirror.resets == taras.mirror.resets == 1
        assert all(network.counts[what, fault] for what in ("request", "answer", "event") for fault in FAULTS)
        assert network.old_answers_given
        assert "Traceback" not in server.log
        print(f"\n{len(ola.ledger) + len(taras.ledger)} moves, {len(ola.said) + len(taras.said)} messages")
        print(f"{ola.retries + taras.retries} retries; {dict(sorted(network.counts.items(), key=str))}")
