"""Noting each answered request, in the log and in the metrics."""

import asyncio
import os
from contextlib import suppress

from django.conf import settings

from config.http import logs, metrics


class RequestLog:
    def __init__(self) -> None:
        self._style = settings.LOG_FORMAT if settings.LOG_REQUESTS else None
        self._lines: list[bytes] = []
        self._has_metrics = bool(settings.METRICS_TOKEN)

    def note(self, method: str, route: str, status: int, seconds: float, request_id: str) -> None:
        if self._has_metrics:
            metrics.count_request(method, route, status, seconds)
        if self._style:
            # Straight to the file and a few at a time: through `logging`, a line would cost a tenth of a read.
            if not self._lines:
                asyncio.get_running_loop().call_later(0.05, self._write)
            milliseconds = round(seconds * 1000, 1)
            fields = {"method": method, "route": route, "status": status, "ms": milliseconds, "request_id": request_id}
            self._lines.append(logs.line(self._style, "info", "request", "request", fields) + b"\n")

    def _write(self) -> None:
        lines, self._lines = self._lines, []
        with suppress(OSError):  # A full disk must not stop the server.
            # A pipe keeps a write of up to 4 KB whole, so lines of two processes never mix.
            for start in range(0, len(lines), 10):
                os.write(2, b"".join(lines[start : start + 10]))
