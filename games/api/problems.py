"""A refusal as an RFC 9457 problem, in the reader's language. Needs no request and no database."""

import re
from functools import lru_cache
from typing import NamedTuple

import orjson

from games.api.problem_texts import KINDS, UPLOAD_TOO_LARGE
from games.errors import Code, Refused
from rules.values import LANGUAGES

RETRY_SECONDS = {Code.UNAVAILABLE: 2, Code.REQUEST_IN_PROGRESS: 1}
LANGUAGE_RANGE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*")


class Problem(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


@lru_cache(maxsize=256)
def preferred_language(accept_language: str, fallback: str = "en") -> str:
    ranges = filter(None, map(LANGUAGE_RANGE.fullmatch, accept_language[:200].lower().split(",")))
    weights = [(found[1], float(found[2] or 1)) for found in ranges if found[1] in LANGUAGES]
    language, weight = max(weights, key=lambda pair: pair[1], default=(fallback, 1))
    return language if weight else fallback


def problem(refusal: Refused, language: str, detail: str | None = None) -> Problem:
    kind = KINDS[refusal.code]
    detail = detail or (refusal.detail or kind.detail).say(language, **refusal.values)
    body: dict[str, object] = {
        "type": f"/api/docs#{refusal.code}",
        "status": kind.status,
        "code": refusal.code,
        "title": kind.title.say(language),
        "detail": detail,
    }
    if refusal.code is Code.INVALID_REQUEST:
        body["errors"] = [{"field": refusal.field or "", "detail": detail}]
    headers = [("Content-Type", "application/problem+json"), ("Content-Language", language)]
    if retry_after := refusal.retry_after or RETRY_SECONDS.get(refusal.code):
        headers.append(("Retry-After", str(retry_after)))
    if refusal.code is Code.UNAUTHENTICATED:
        headers.append(("WWW-Authenticate", "Bearer"))
    return Problem(kind.status, headers, orjson.dumps(body | refusal.extra))


def bare_problem(code: str, accept_language: str, *, limit: int = 0, upload: bool = False) -> Problem:
    """For a request that is refused before it reaches Django."""
    refusal = Refused(Code(code), UPLOAD_TOO_LARGE if upload else None, limit=limit)
    return problem(refusal, preferred_language(accept_language))
