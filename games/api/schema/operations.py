"""How a view's method is described in the OpenAPI document."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiExample, extend_schema

from games.errors import Code

Method = TypeVar("Method", bound=Callable[..., Any])

MOVE_REFUSALS = (Code.UNREADABLE_MOVE, Code.AMBIGUOUS_MOVE, Code.ILLEGAL_MOVE)
GAME_ACTION_REFUSALS = (Code.NOT_A_PLAYER, Code.STALE_TURN, Code.GAME_NOT_ACTIVE, Code.STALE_VERSION)


def operation(
    name: str,
    answers: Mapping[Any, Any],
    *,
    body: Any = None,
    query: Any = None,
    example: Mapping[str, Any] | None = None,
    refusals: Iterable[Code] = (),
    game_action: bool = False,
    summary: str | None = None,
    **more: Any,
) -> Callable[[Method], Method]:
    """The docstring's first line is the summary. `refusals` are the codes beyond those that any route can give."""

    def describe(method: Method) -> Method:
        first_line, _, rest = (summary or method.__doc__ or "").partition("\n")
        method.refusals = (*refusals, *(GAME_ACTION_REFUSALS if game_action else ()))  # type: ignore[attr-defined]
        return extend_schema(
            operation_id=name,
            summary=first_line,
            description=" ".join(rest.split()) or first_line,
            request=body,
            responses=dict(answers),
            parameters=[*filter(None, [query]), *more.pop("parameters", [])],
            examples=[OpenApiExample("example", example, request_only=True)] if example else [],
            **more,
        )(method)

    return describe
