"""Token -> player."""

from typing import TYPE_CHECKING, Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.actions.players import note_visit
from games.queries.players import bearer_of

if TYPE_CHECKING:
    from games.models import Player


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> "tuple[Player, Any] | None":
        """The player and the id of their device."""
        header = request._request.META.get("HTTP_AUTHORIZATION")
        bearer = bearer_of(header) if header else None
        if bearer is None:
            return None
        if not bearer.seen_lately:
            note_visit(bearer.token_id)
        return bearer.player, bearer.token_id
