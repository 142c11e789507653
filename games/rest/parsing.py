"""From a request's bytes to checked values."""

import codecs
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any

import orjson
from django.utils import translation
from rest_framework.exceptions import ErrorDetail, ValidationError

from games import limits
from games.errors import ErrorCode, Refused, invalid
from games.rest.fields import PLAIN, Input
from rules.text import Plural, Text

NOT_JSON = Text("The body is not valid JSON in UTF-8 (line {line}, column {column}).")
TOO_DEEP = Plural(
    "The body is nested deeper than the limit of {limit} level.",
    "The body is nested deeper than the limit of {limit} levels.",
    by="limit",
)
AS_GIVEN = Text("{detail}")


def parse_json(body: bytes) -> Any:
    """Whatever its Content-Type: curl's default is a form's, and no cookie here gives a forged form any power."""
    body = body.removeprefix(codecs.BOM_UTF8)
    try:
        data = orjson.loads(body.strip() or b"{}")
    except orjson.JSONDecodeError as error:
        raise invalid("", NOT_JSON, line=error.lineno, column=error.colno) from None
    if body.count(b"[") + body.count(b"{") > limits.JSON_NESTING and _is_deeper(data, limits.JSON_NESTING):
        raise invalid("", TOO_DEEP, limit=limits.JSON_NESTING)
    return data


def _is_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    inner = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inner)


@cache
def _checker(shape: type[Input]) -> Input:
    """Building a serializer costs more than using it, and validation leaves no state behind."""
    checker = shape()
    checker.fields  # noqa: B018
    return checker


def validated(shape: type[Input], data: Any, language: str) -> dict[str, Any]:
    data = [] if data is None else data  # So that `null` is refused as any other body that is no object.
    try:
        return dict(_checker(shape).run_validation(data))
    except ValidationError:
        pass
    # Only a failure pays for a language, and for a new serializer: a used one keeps its first wording.
    with translation.override(language):
        try:
            return dict(shape().run_validation(data))
        except ValidationError as error:
            found = list(islice(_flatten(error.detail, ""), 20))
    errors = [{"field": field, "detail": str(detail)} for field, detail in found]
    summary = " ".join(detail if detail.code == PLAIN or not field else f"{field}: {detail}" for field, detail in found)
    refusal = Refused(ErrorCode.INVALID_REQUEST, AS_GIVEN, extra={"errors": errors})
    refusal.values["detail"] = summary
    raise refusal


def _flatten(detail: Any, path: str) -> Iterator[tuple[str, ErrorDetail]]:
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            yield from _flatten(inner, path if name == "non_field_errors" else f"{path}.{name}".removeprefix("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, path)
    else:
        yield path, detail
