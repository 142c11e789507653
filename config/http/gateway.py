"""One request: choose its lane, read its body, have Django answer, send that and note it down."""

import asyncio
import logging
import os
import re
import time
from dataclasses import replace
from functools import partial
from io import BytesIO

from django.conf import settings

from config.http import messages
from config.http.askers import Asker, Askers
from config.http.handlers import Handlers
from config.http.lanes import LaneThreads, Patience, Unserved
from config.http.messages import ENVELOPE, Answer, Environ, Receive, Scope, Send
from config.http.refusals import refusal
from config.http.request_log import RequestLog
from config.http.routing import Route, route_of
from config.http.shares import Size, Visitors
from config.http.stream_reads import StreamReads
from config.http.transfers import Transfers
from games.core.refused_moves import RefusedMoves
from games.errors import ErrorCode
from games.rest.auth import player_id_of
from games.rest.handling import Handling, Lane, game_changed_by

logger = logging.getLogger(__name__)

_GIVEN_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{8,64}")
# A refusal costs the client nothing, so one who is over their share would ask again as fast as we can answer.
OVER_SHARE_PAUSE_SECONDS = 0.5
# After a full lane has turned someone away, it counts as full for so long: clients pause before they try again.
_FULL_SECONDS = 5
_OUR_TROUBLE = (Unserved.NO_TURN, Unserved.STALLED, Unserved.TOO_SLOW)
_LONGEST_TOKEN = 200
_CODES = {Unserved.OVER_SHARE: ErrorCode.RATE_LIMITED, Unserved.FAILED: ErrorCode.SERVER_ERROR}


def lane_plans() -> dict[Lane, tuple[Size, Patience]]:
    lock, work = settings.LOCK_SECONDS, settings.REQUEST_SECONDS
    return {
        Lane.QUICK: (Size(threads=4, places=256), Patience(2, lock, work)),
        Lane.PAGES: (Size(threads=3, places=512), Patience(5, lock, 3 * work)),
        Lane.SLOW: (Size(threads=3, places=64), Patience(30, 5 * lock, 30 * work)),
        # An import waits for the same player's import before it, however long that takes.
        Lane.UPLOADS: (Size(threads=2, places=16), Patience(120, 90 * work, 90 * work)),
    }


class Gateway:
    def __init__(self) -> None:
        self.refused_moves = RefusedMoves(player_id_of)
        self._handlers = Handlers()
        self._askers = Askers()
        visitors, limited = Visitors(), settings.RATE_LIMITS
        self._lanes = {
            lane: LaneThreads(lane.name.lower(), *plan, visitors, limited=limited, first=lane is Lane.QUICK)
            for lane, plan in lane_plans().items()
        }
        self.stream_reads = StreamReads(visitors, limited=limited)
        self._transfers = {
            lane: Transfers(self._lanes[lane].size, limited=limited) for lane in (Lane.SLOW, Lane.UPLOADS)
        }
        self._proxy_was_reported = False
        self._log = RequestLog()

    @property
    def takes_moves(self) -> bool:
        return time.monotonic() - self._lanes[Lane.QUICK].was_full_at > _FULL_SECONDS

    @property
    def has_lost_a_thread(self) -> bool:
        return any(
            lane.has_lost_a_thread(settings.HUNG_SECONDS) for lane in (*self._lanes.values(), self.stream_reads.lane)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        started = time.perf_counter()
        environ = messages.environ_of(scope)
        given_id = environ.get("HTTP_X_REQUEST_ID")
        request_id = given_id if given_id and _GIVEN_REQUEST_ID.fullmatch(given_id) else os.urandom(8).hex()
        if "HTTP_X_FORWARDED_FOR" in environ:
            self._report_untrusted_proxy(environ)
        try:
            route, answer = await _with_envelope(route_of(scope), environ, receive)
        except messages.ClientLeft:
            return
        asker, transfers = self._askers.of(environ), self._transfers.get(route.handling.lane)
        if transfers and ((is_over := transfers.has_had_share(asker)) or transfers.is_full):
            why = Unserved.OVER_SHARE if is_over else Unserved.NO_TURN
            transfers, answer = None, await _unserved(route, environ, why)
        if transfers:
            transfers.begin(asker)
        try:
            answer = answer or await self._answer(route, asker, environ, receive, request_id)
            await _send(answer, request_id, receive, send)
        except messages.ClientLeft:
            return
        finally:
            if transfers:
                transfers.end(asker)
        # The route's pattern and not its path, which may hold a secret.
        pattern = route.match.route if route.match else ""
        name = pattern or ("static" if scope["path"].startswith(settings.STATIC_URL) else "none")
        self._log.note(scope["method"], name, answer.status, time.perf_counter() - started, request_id)

    async def _answer(self, route: Route, asker: Asker, environ: Environ, receive: Receive, request_id: str) -> Answer:
        handling = route.handling
        if not handling.dialect and (refused := await _take_body(handling, environ, receive)):
            return refused
        work = partial(self._handlers.for_route(route).answer, environ, route, request_id, asyncio.get_running_loop())
        game_id = game_changed_by(environ["REQUEST_METHOD"], route.match.kwargs) if route.match else None
        attempt = environ[ENVELOPE].attempt if handling.dialect else None
        subject, sent_at = game_id or attempt, time.monotonic()
        outcome = await self._lanes[handling.lane].run(work, asker, subject, partial(self._askers.learn, environ))
        is_our_trouble = outcome.status == 503 if isinstance(outcome, Answer) else outcome in _OUR_TROUBLE
        if subject and is_our_trouble and handling.lane is Lane.QUICK and not self._is_overloading(environ):
            if attempt:
                self.refused_moves.note_attempt(attempt, sent_at=sent_at)
            elif game_id:
                token = environ.get("HTTP_AUTHORIZATION", "")[:_LONGEST_TOKEN]
                self.refused_moves.note(game_id, token, sent_at=sent_at)
        return outcome if isinstance(outcome, Answer) else await _unserved(route, environ, outcome)

    def _is_overloading(self, environ: Environ) -> bool:
        """Such a player may be waiting for locks that their own requests hold, so a refusal gives them no time."""
        asker, now = self._askers.of(environ), time.monotonic()
        is_heavy = any(lane.shares.is_heavy(asker, now) for lane in self._lanes.values())
        return is_heavy or self._lanes[Lane.QUICK].shares.is_overloading(asker, now)

    def _report_untrusted_proxy(self, environ: Environ) -> None:
        """Behind such a proxy all players share one rate limit, and with HTTPS every page redirects for ever."""
        if not self._proxy_was_reported and environ["REMOTE_ADDR"] not in environ["HTTP_X_FORWARDED_FOR"]:
            self._proxy_was_reported = True
            message = (
                "Ignoring the forwarded headers from %s. If that is your proxy, add it to KINGPOST_TRUSTED_PROXIES"
            )
            logger.warning(message, environ["REMOTE_ADDR"])


async def _take_body(handling: Handling, environ: Environ, receive: Receive) -> Answer | None:
    """Puts it in `environ`, or returns a refusal."""
    refuse, upload = partial(refusal, environ, handling), handling.lane is Lane.UPLOADS
    # A form wraps its file in a little more.
    slack = settings.BODY_LIMIT_BYTES if upload and "multipart/" in environ.get("CONTENT_TYPE", "") else 0
    seconds = messages.UPLOAD_SECONDS if upload else messages.BODY_SECONDS
    try:
        body = await messages.read_body(environ, receive, limit=handling.body_limit + slack, seconds=seconds)
    except messages.TooLarge:
        return refuse(ErrorCode.TOO_LARGE, limit=handling.body_limit, upload=upload)
    except TimeoutError:
        answer = refuse(ErrorCode.INVALID_REQUEST)
        answer.headers.append((b"connection", b"close"))
        return answer
    environ["wsgi.input"] = BytesIO(body)
    environ["CONTENT_LENGTH"] = str(len(body))
    return None


async def _with_envelope(route: Route, environ: Environ, receive: Receive) -> tuple[Route, Answer | None]:
    """In a dialect only the body tells the lane and the asker, so it is read first. It may be refused."""
    handling = route.handling
    if not handling.dialect:
        return route, None
    if refused := await _take_body(handling, environ, receive):
        return route, refused
    envelope = environ[ENVELOPE] = handling.dialect.envelope_of(environ["wsgi.input"].getvalue())
    return Route(route.match, replace(handling, lane=envelope.lane)), None


async def _unserved(route: Route, environ: Environ, why: Unserved) -> Answer:
    if why is Unserved.OVER_SHARE:
        await asyncio.sleep(OVER_SHARE_PAUSE_SECONDS)
    return refusal(environ, route.handling, _CODES.get(why, ErrorCode.UNAVAILABLE))


async def _send(answer: Answer, request_id: str, receive: Receive, send: Send) -> None:
    answer.headers.append((b"x-request-id", request_id.encode()))
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    if isinstance(answer.body, bytes):
        await send({"type": "http.response.body", "body": answer.body})
    else:
        await answer.body.send_all(receive, send)
