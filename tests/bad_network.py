"""A proxy that spoils a share of all requests, answers and events. For clients that send `Connection: close`.

Dropped: a request never arrives; an answer or an event is lost or cut short, and its connection with it.
Delayed: it arrives late; a request perhaps after its own retry, and an answer perhaps only in reply to the retry.
Repeated: it arrives twice, and an answer once more if the same is ever asked again.
"""

import asyncio
import random
import re
import threading
from collections import Counter
from contextlib import suppress
from urllib.parse import urlsplit

FAULTS = ("drop", "delay", "repeat")


class BadNetwork:
    def __init__(self, url, *, seed, share=1 / 3, longest_delay=0.1):
        self._upstream = urlsplit(url)
        self._random, self._share, self._longest_delay = random.Random(seed), share, longest_delay
        self._old_answers = {}
        self._copies = set()
        self.counts = Counter()  # (what, fault or None) -> times
        self.old_answers_given = 0

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        started.wait()
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def wait_for_copies(self):
        """Until every late request has been answered."""

        async def drain():
            while self._copies:
                await asyncio.sleep(0.01)

        asyncio.run_coroutine_threadsafe(drain(), self._loop).result()

    async def _serve(self, started):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        started.set()
        await self._stopped.wait()
        server.close()

    def _fault(self, what):
        fault = self._random.choice(FAULTS) if self._random.random() < self._share else None
        self.counts[what, fault] += 1
        return fault

    def _delay(self):
        return self._random.uniform(0, self._longest_delay)

    async def _relay(self, client_in, client_out):
        with suppress(OSError, EOFError, asyncio.CancelledError):
            request = await client_in.readuntil(b"\r\n\r\n")
            if length := re.search(rb"(?i)content-length: (\d+)", request):
                request += await client_in.readexactly(int(length[1]))
            if await self._lets_through(request):
                await self._answer(request, client_out)
        client_out.close()

    async def _lets_through(self, request):
        fault = self._fault("request")
        if fault == "repeat":
            self._send_copy(request, after=self._random.choice([0, 10 * self._delay()]))
        elif fault == "delay" and self._random.random() < 0.5:
            self._send_copy(request, after=10 * self._delay())  # So late that the client has given up.
            return False
        elif fault == "delay":
            await asyncio.sleep(self._delay())
        return fault != "drop"

    def _send_copy(self, request, *, after):
        async def send():
            await asyncio.sleep(after)
            with suppress(OSError):
                server_in, server_out = await self._send(request)
                with suppress(TimeoutError):  # Nobody waits for a long poll's copy.
                    await asyncio.wait_for(server_in.readline(), None if request.startswith(b"POST") else 0.2)
                server_out.close()

        copy = asyncio.create_task(send())
        self._copies.add(copy)
        copy.add_done_callback(self._copies.discard)

    async def _send(self, request):
        server_in, server_out = await asyncio.open_connection(self._upstream.hostname, self._upstream.port)
        server_out.write(request)
        return server_in, server_out

    async def _answer(self, request, client_out):
        if request in self._old_answers:
            self.old_answers_given += 1
            self._send_copy(request, after=0)
            client_out.write(self._old_answers.pop(request))
            return
        server_in, server_out = await self._send(request)
        try:
            head = await server_in.readuntil(b"\r\n\r\n")
            if b"text/event-stream" in head:
                client_out.write(head.replace(b"transfer-encoding: chunked\r\n", b""))
                await self._pass_events(server_in, client_out)
                return
            answer, fault = head + await server_in.read(), self._fault("answer")
        finally:
            server_out.close()
        if fault == "drop":
            answer = self._random.choice([b"", answer[: self._random.randrange(len(head), len(answer) + 1) - 1]])
        elif fault == "delay" and self._random.random() < 0.5:
            self._old_answers[request], answer = answer, b""
        elif fault == "delay":
            await asyncio.sleep(self._delay())
        elif fault == "repeat":
            self._old_answers[request], answer = answer, 2 * answer
        client_out.write(answer)

    async def _pass_events(self, server_in, client_out):
        while size := int(await server_in.readuntil(b"\r\n"), 16):
            for event in re.findall(rb"(?s).*?\n\n", await server_in.readexactly(size + 2)):
                fault = self._fault("event")
                if fault == "drop":
                    client_out.write(event[: self._random.randrange(len(event))])
                    return
                if fault == "delay":
                    await asyncio.sleep(self._delay())
                client_out.write(event * (2 if fault == "repeat" else 1))
                await client_out.drain()
