"""Notification channels and app links. docs/hosts/notifications.md says how to set them up."""

import json
import os
import re
from email.utils import parseaddr
from pathlib import Path

from config.console import Failure
from config.settings.environment import choice, flag, names, number, text


def _key_file(name: str, *, what: str, fields: tuple[str, ...] = ()) -> str:
    """The path of a private key: a PEM file, or with `fields` a JSON file that holds one."""
    if not (path := text(name)):
        return ""
    try:
        content = Path(path).read_bytes()
        if b"PRIVATE KEY" in content and (not fields or all(field in json.loads(content) for field in fields)):
            return os.path.abspath(path)
    except OSError as error:
        raise Failure(f"{name} names {path}, which cannot be read: {error.strerror}.") from None
    except ValueError:
        pass
    raise Failure(f"{name} must name {what}, and {path} is not one.")


def _require_form(name: str, pattern: str, what: str) -> None:
    if not all(re.fullmatch(pattern, value) for value in names(name)):
        raise Failure(f"{name} takes {what}.")


WEBPUSH_ENABLED = flag("KINGPOST_WEBPUSH", True)
WEBHOOKS_ENABLED = flag("KINGPOST_WEBHOOKS", True)
# Host names, addresses and networks that players' URLs may lead to although they are not public.
OUTBOUND_ALLOWED_HOSTS = names("KINGPOST_OUTBOUND_ALLOWED_HOSTS")
OUTBOUND_TIMEOUT_SECONDS = number("KINGPOST_OUTBOUND_TIMEOUT_SECONDS", 15, least=1)
MAX_CHANNELS = number("KINGPOST_MAX_CHANNELS", 20)

VAPID_PRIVATE_KEY = text("KINGPOST_VAPID_PRIVATE_KEY")
VAPID_SUBJECT = text("KINGPOST_VAPID_SUBJECT")

FCM_CREDENTIALS_FILE = _key_file(
    "KINGPOST_FCM_CREDENTIALS_FILE",
    what="a service account's JSON key",
    fields=("project_id", "private_key_id", "private_key", "client_email", "token_uri"),
)
FCM_URL = text("KINGPOST_FCM_URL", "https://fcm.googleapis.com").rstrip("/")

APNS_KEY_FILE = _key_file("KINGPOST_APNS_KEY_FILE", what="a .p8 key")
APNS_KEY_ID = text("KINGPOST_APNS_KEY_ID")
APNS_TEAM_ID = text("KINGPOST_APNS_TEAM_ID")
APNS_TOPIC = text("KINGPOST_APNS_TOPIC")
APNS_URL = text("KINGPOST_APNS_URL", "https://api.push.apple.com").rstrip("/")
APNS_SANDBOX_URL = text("KINGPOST_APNS_SANDBOX_URL", "https://api.sandbox.push.apple.com").rstrip("/")

_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_smtp_security = choice("KINGPOST_EMAIL_SECURITY", "starttls", among=tuple(_SMTP_PORTS))

EMAIL_HOST = text("KINGPOST_EMAIL_HOST")
EMAIL_PORT = number("KINGPOST_EMAIL_PORT", _SMTP_PORTS[_smtp_security])
EMAIL_HOST_USER = text("KINGPOST_EMAIL_USER")
EMAIL_HOST_PASSWORD = text("KINGPOST_EMAIL_PASSWORD")
EMAIL_USE_TLS = _smtp_security == "starttls"
EMAIL_USE_SSL = _smtp_security == "tls"
EMAIL_TIMEOUT = OUTBOUND_TIMEOUT_SECONDS
DEFAULT_FROM_EMAIL = text("KINGPOST_EMAIL_FROM")

IOS_APP_IDS = names("KINGPOST_IOS_APP_IDS")
ANDROID_PACKAGE = text("KINGPOST_ANDROID_PACKAGE")
ANDROID_FINGERPRINTS = [each.upper() for each in names("KINGPOST_ANDROID_FINGERPRINTS")]

# Half a configuration would fail only when the first message is sent, where nobody is looking.
_NEEDS = {
    "KINGPOST_EMAIL_HOST": ["KINGPOST_EMAIL_FROM", "KINGPOST_PUBLIC_URL"],
    "KINGPOST_APNS_KEY_FILE": ["KINGPOST_APNS_KEY_ID", "KINGPOST_APNS_TEAM_ID", "KINGPOST_APNS_TOPIC"],
    "KINGPOST_ANDROID_PACKAGE": ["KINGPOST_ANDROID_FINGERPRINTS"],
}
for _name, _others in _NEEDS.items():
    if text(_name) and (_missing := [other for other in _others if not text(other)]):
        raise Failure(f"{_name} is set, so {' and '.join(_missing)} must be set too.")
if EMAIL_HOST and "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1]:
    raise Failure("KINGPOST_EMAIL_FROM takes an address, such as Kingpost <games@example.org>.")
_require_form("KINGPOST_VAPID_PRIVATE_KEY", r"[\w-]{43}=?", "a P-256 private key: 32 bytes in URL-safe base64")
_require_form("KINGPOST_VAPID_SUBJECT", r"(mailto:|https://).+", "a mailto: or https: address")
_require_form("KINGPOST_IOS_APP_IDS", r"[A-Z0-9]{10}\.[\w.-]+", "team and bundle ids, as in ABCDE12345.org.example.app")
_require_form("KINGPOST_ANDROID_FINGERPRINTS", r"(?i)[0-9A-F]{2}(:[0-9A-F]{2}){31}", "SHA-256 fingerprints: 14:6D:…")
