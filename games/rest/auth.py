"""From a bearer token to its player and device."""

import hashlib
from typing import Any
from uuid import UUID

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.db import database
from games.db.bearers import Bearer, load_bearer
from games.models import Device, Player

# Where a request's META says whose id its token stood for, if anyone's. The gateway shares out its lanes by that.
SIGNED_IN = "kingpost.signed_in"


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Any] | None:
        """The player and the id of their device."""
        header = request._request.META.get("HTTP_AUTHORIZATION")
        bearer = bearer_of(header) if header else None
        request._request.META[SIGNED_IN] = bearer and bearer.player.id
        if bearer is None:
            return None
        if not bearer.seen_lately:
            note_visit(bearer.device_id)
        return bearer.player, bearer.device_id


def note_visit(device_id: UUID) -> None:
    Device.objects.filter(id=device_id).update(last_seen_at=database.now())


def token_digest(token: str) -> bytes:
    # A token is 256 random bits, so a fast hash is enough.
    return hashlib.sha256(token.encode(errors="replace")).digest()


def bearer_of(authorization: str) -> Bearer | None:
    """Whom an Authorization header signs in."""
    scheme, _, token = authorization.strip().partition(" ")
    return load_bearer(token_digest(token.strip())) if scheme.lower() == "bearer" else None


def player_id_of(authorization: str) -> UUID | None:
    return bearer.player.id if (bearer := bearer_of(authorization)) else None
