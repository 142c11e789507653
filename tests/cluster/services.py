"""Programs that are started again whenever they end, as systemd's Restart=always would have it."""

import random
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from string import Template

import psutil

from tests.servers import is_alive, wait_until

RESTART_SECONDS = 0.2

_ports_given = set()


def lasting_port():
    """Below the range that the system hands out, so that nothing takes it while its service is down."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        if port not in _ports_given:
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                _ports_given.add(port)
                return port


def configuration(name, **values):
    """One of the files beside this one, with its @names filled in."""

    class AtTemplate(Template):
        delimiter = "@"

    return AtTemplate(Path(__file__).with_name(name).read_text()).substitute(values)


def signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Service:
    def __init__(self, name, command, folder, *, stop_signal=signal.SIGKILL, **process_options):
        self.name = name
        self.own_exits = []  # Its last line, each time that it ended without being made to.
        self._command, self._options, self._stop_signal = [*map(str, command)], process_options, stop_signal
        self._log = folder / f"{name}.log"
        self._log.touch()
        self._process = self._keeper = None
        self._was_killed = False
        self._stopped = threading.Event()
        self._lock = threading.Lock()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def start(self):
        self._stopped.clear()
        self._launch()
        self._keeper = threading.Thread(target=self._keep, daemon=True)
        self._keeper.start()

    def stop(self):
        """At once, with no chance to finish anything; and it stays down."""
        with self._lock:
            self._stopped.set()
        victims = self.processes()
        signal_all(victims, signal.SIGCONT)
        self._end(victims, self._stop_signal)
        if self._keeper:
            self._keeper.join()

    def kill(self):
        """`kill -9` all its processes."""
        self._end(wait_until(self.processes, what=f"{self.name} to run"), signal.SIGKILL)

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing comes through them."""
        victims = wait_until(self.processes, what=f"{self.name} to run")
        signal_all(victims, signal.SIGSTOP)
        try:
            yield
        finally:
            signal_all(victims, signal.SIGCONT)

    def processes(self):
        """The main process, then its children."""
        with suppress(psutil.NoSuchProcess):
            if self._process and self._process.returncode is None:
                main = psutil.Process(self._process.pid)
                return [each for each in (main, *main.children(recursive=True)) if is_alive(each)]
        return []

    def children(self):
        return self.processes()[1:]

    def _end(self, victims, number):
        self._was_killed = True
        signal_all(victims, number)
        wait_until(lambda: not any(map(is_alive, victims)), what=f"{self.name} to end")

    def _launch(self):
        self._was_killed = False
        with self._log.open("ab") as log:
            options = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **self._options}
            self._process = subprocess.Popen(self._command, start_new_session=True, **options)

    def _keep(self):
        while True:
            self._process.wait()
            if not self._was_killed:
                self.own_exits.append(self.log.rstrip().rpartition("\n")[2])
            self._stopped.wait(RESTART_SECONDS)
            with self._lock:
                if self._stopped.is_set():
                    return
                self._launch()
