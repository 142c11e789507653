"""How this server names itself to a Web Push service: RFC 8292."""

import logging
import re
import time
from email.utils import parseaddr

import jwt
from django.conf import settings

from games.notifications.keys import vapid_key, vapid_public_key

TOKEN_SECONDS = 12 * 3600  # Half the longest allowed, which leaves room for a wrong clock.
REUSE_SECONDS = 6 * 3600  # Apple asks for no more than one new token an hour.
SERVICES_REMEMBERED = 1000  # Players choose the services, so there may be any number.
NO_CONTACT = "mailto:nobody@example.org"

_HOST = re.compile(r"(?:mailto:.*@|https://)([^/:?#]+)")
_PRIVATE_ENDINGS = ("localhost", "localdomain", "local", "lan", "home", "internal", "arpa", "test", "invalid")

logger = logging.getLogger(__name__)


class Signer:
    def __init__(self) -> None:
        self._key, self._public_key, self._contact = vapid_key(), vapid_public_key(), _contact()
        self._tokens: dict[str, tuple[str, int]] = {}

    def authorization(self, origin: str) -> str:
        now = int(time.time())
        token, signed_at = self._tokens.pop(origin, ("", 0))
        if not 0 <= now - signed_at < REUSE_SECONDS:
            claims = {"aud": origin, "exp": now + TOKEN_SECONDS, "sub": self._contact}
            token, signed_at = jwt.encode(claims, self._key, "ES256"), now
        self._tokens[origin] = token, signed_at
        if len(self._tokens) > SERVICES_REMEMBERED:
            del self._tokens[next(iter(self._tokens))]
        return f"vapid t={token}, k={self._public_key}"


def _contact() -> str:
    """An https: or mailto: address of the sender. Apple refuses every push if it is missing, or at `localhost`."""
    if settings.VAPID_SUBJECT and not _is_public(settings.VAPID_SUBJECT):
        logger.warning("KINGPOST_VAPID_SUBJECT is not used, since Apple takes only an address at a public domain.")
    known = (settings.VAPID_SUBJECT, settings.PUBLIC_URL, f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}")
    return next(filter(_is_public, known), NO_CONTACT)


def _is_public(address: str) -> bool:
    host = _HOST.match(address)
    name, _, ending = host[1].lower().rpartition(".") if host else ("", "", "")
    return bool(name) and ending[:1].isalpha() and ending not in _PRIVATE_ENDINGS
