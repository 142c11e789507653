"""The problem responses of an operation: one for each status, naming the codes that it can carry."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from games.api.problem_texts import KINDS
from games.api.problems import RETRY_SECONDS
from games.api.schema import examples, headers
from games.api.schema.advice import ADVICE
from games.errors import Code

CODES = "x-error-codes"

ANYWHERE = frozenset([Code.RATE_LIMITED, Code.SERVER_ERROR, Code.UNAVAILABLE])
OF_IDEMPOTENCY = frozenset([Code.INVALID_REQUEST, Code.REQUEST_IN_PROGRESS, Code.IDEMPOTENCY_KEY_REUSED])

_HEADERS = {
    **dict.fromkeys(RETRY_SECONDS, ("Retry-After",)),
    Code.RATE_LIMITED: ("Retry-After", *headers.RATE_LIMITS),
    Code.UNAUTHENTICATED: ("WWW-Authenticate",),
}


def status_of(code: Code) -> int:
    return KINDS[code].status


def responses(codes: Collection[Code]) -> dict[str, Any]:
    in_order = sorted((code for code in Code if code in codes), key=status_of)
    return {str(status): _response(list(group)) for status, group in groupby(in_order, status_of)}


def example_components() -> dict[str, Any]:
    return {code.value: {"summary": code.value, "value": examples.of_refusal(code)} for code in Code}


def _response(codes: Sequence[Code]) -> dict[str, Any]:
    content = {
        "schema": {"$ref": "#/components/schemas/Problem"},
        "examples": {code.value: {"$ref": f"#/components/examples/{code}"} for code in codes},
    }
    sent = headers.received(*(name for code in codes for name in _HEADERS.get(code, ())))
    return {
        "description": "\n\n".join(f"`{code}`: {ADVICE[code]}" for code in codes),
        CODES: [code.value for code in codes],
        **({"headers": sent} if sent else {}),
        "content": {"application/problem+json": content},
    }
