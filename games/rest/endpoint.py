"""What every endpoint shares: who is asking, how often, in which language, and how errors leave."""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

from games import limits
from games.core.damage import note_damage
from games.core.expansions import NO_EXPANSION, Expansion, expanded_shapes
from games.core.guards import GameRequest, require_not_suspended
from games.core.shapes.base import encode
from games.errors import Damaged, ErrorCode, Refused
from games.limits import RateLimit
from games.rest import idempotency, rate_limits
from games.rest.auth import BearerToken
from games.rest.failures import failure
from games.rest.fields import Input
from games.rest.handling import API, Handling
from games.rest.language import language_of
from games.rest.parsing import parse_json, validated
from games.rest.rate_limits import OverLimit, Quota
from games.rest.schema.tags import Tag

if TYPE_CHECKING:
    from games.db.snapshot import Snapshot
    from games.models import Player


ENTITY_TAG = re.compile(r'"[^"]*"')


class Access(Enum):
    PLAYER = "a token is needed"
    VIEWER = "a token is optional, but a wrong one is refused"
    ANYONE = "a wrong token is ignored, so that a device that was signed out can start again"


def answer(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> HttpResponse:
    return HttpResponse(encode(data), status=status, content_type="application/json", headers=headers)


def no_content() -> HttpResponse:
    return without_body(204)


def without_body(status: int, headers: Mapping[str, str] | None = None) -> HttpResponse:
    response = HttpResponse(status=status, headers=headers)
    del response["Content-Type"]
    return response


def entity_tags(header: str) -> frozenset[str]:
    """Weak tags count as strong, since a compressing proxy weakens ours; so do bare ones."""
    return frozenset(ENTITY_TAG.findall(header) or [f'"{header.strip()}"'])


class Endpoint(APIView):
    authentication_classes = (BearerToken,)
    handling: ClassVar[Handling] = API
    access: ClassVar[Mapping[str, Access]] = {}  # By HTTP method; PLAYER where none is given.
    rate_limits: ClassVar[Mapping[str, limits.RateLimit]] = {}  # By HTTP method, on top of the general limit.
    open_to_suspended: ClassVar[Iterable[str]] = ("GET",)
    keeps_answers: ClassVar[bool] = True  # For idempotency keys. A POST that changes nothing need not.

    tag: Tag | None = None  # Set by `routes_of`.
    viewer: "Player | None" = None
    quotas: tuple[Quota, ...] = ()

    @property
    def player(self) -> "Player":
        if self.viewer is None:
            raise Refused(ErrorCode.UNAUTHENTICATED)
        return self.viewer

    @property
    def viewer_id(self) -> UUID | None:
        return self.viewer.id if self.viewer else None

    @property
    def device_id(self) -> UUID:
        return cast(UUID, self.request.auth)

    @property
    def meta(self) -> dict[str, Any]:
        return self.request._request.META

    @property
    def language(self) -> str:
        return language_of(self.meta, self.viewer.language if self.viewer else "en")

    @property
    def network(self) -> str:
        return rate_limits.network_of(self.meta.get("REMOTE_ADDR", ""))

    @cached_property
    def unchecked_body(self) -> Any:
        return parse_json(self.request._request.body)

    def body(self, shape: type[Input]) -> dict[str, Any]:
        return validated(shape, self.unchecked_body, self.language)

    def query(self, shape: type[Input]) -> dict[str, Any]:
        """A repeated parameter is a list, as one with commas is, so that no value is silently dropped."""
        given = self.request._request.GET.lists() if self.meta.get("QUERY_STRING") else ()
        joined = {name: ",".join(filter(None, values)) for name, values in given}
        return validated(shape, {name: value for name, value in joined.items() if value}, self.language)

    def spend(self, limit: RateLimit, who: object = None, cost: int = 1) -> None:
        """Count against the player or, with none, the address. Not for a POST's handler: it may be in a transaction."""
        try:
            quota = rate_limits.spend(limit, who or self.viewer_id or self.network, cost)
        except OverLimit as refusal:
            self.quotas += (refusal.quota,)
            raise
        if quota:
            self.quotas += (quota,)

    def rate_limit_of(self, method: str) -> RateLimit | None:
        return self.rate_limits.get(method)

    def game_request(self, game_id: UUID, body: Mapping[str, Any]) -> GameRequest:
        if_match = self.meta.get("HTTP_IF_MATCH", "*")
        etags = None if if_match.strip() == "*" else entity_tags(if_match)
        return GameRequest(self.player, game_id, body.get("turn_id"), etags)

    def game_answer(self, game: "Snapshot", status: int = 200, expansion: Expansion = NO_EXPANSION) -> HttpResponse:
        headers = {"ETag": game.etag(game.row.side_of(self.viewer_id))}
        return answer(expanded_shapes([game], self.viewer_id, expansion)[0], status, headers)

    def client_has(self, etag: str) -> bool:
        known = self.meta.get("HTTP_IF_NONE_MATCH")
        return known is not None and (known == "*" or etag in entity_tags(known))

    # DRF's hooks. There is one media type and no versioning scheme, so its negotiation is left out.

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {}

    def initialize_request(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Request:
        return Request(request, parsers=self.get_parsers(), authenticators=self.get_authenticators())

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        method = "GET" if request._request.method == "HEAD" else request._request.method or ""
        if method == "OPTIONS" or not hasattr(self, method.lower()) or method.lower() not in self.http_method_names:
            return
        access = self.access.get(method, Access.PLAYER)
        self.viewer = cast("Player | None", request.user)
        self.spend(limits.PER_PLAYER if self.viewer else limits.PER_ADDRESS)
        is_needed = access is Access.PLAYER or (access is Access.VIEWER and "HTTP_AUTHORIZATION" in self.meta)
        if is_needed and not self.viewer:
            raise Refused(ErrorCode.UNAUTHENTICATED)
        if access is Access.PLAYER and method not in self.open_to_suspended:
            # The action's own guard decides. This answers before the body is read or a limit is spent.
            require_not_suspended(self.player)
        if limit := self.rate_limit_of(method):
            self.spend(limit, self.network if access is Access.ANYONE else None)
        if method == "POST" and access is Access.PLAYER and self.keeps_answers and "HTTP_IDEMPOTENCY_KEY" in self.meta:
            self.post: Callable[..., HttpResponse] = partial(self._post_once, self.post)

    def _post_once(self, post: Callable[..., HttpResponse], request: Request, **kwargs: Any) -> HttpResponse:
        act = partial(post, request, **kwargs)
        return idempotency.once(request._request, act, scope=str(self.player.id), player_id=self.player.id)

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return without_body(204, {"Allow": ", ".join(self.allowed_methods)})

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Damaged):
            note_damage(exc.game_id)
        response = failure(exc, self.language)
        if response.status_code == 405:
            response["Allow"] = ", ".join(self.allowed_methods)
        return response

    def finalize_response(self, request: Request, response: HttpResponseBase, *args: Any, **kwargs: Any) -> Any:
        response.headers.setdefault("Cache-Control", "private, no-cache" if "ETag" in response else "no-store")
        response.headers["Vary"] = "Authorization, Accept-Language"
        if self.quotas:
            for name, value in rate_limits.quota_headers(list(self.quotas)).items():
                response.headers[name] = value
        return response
