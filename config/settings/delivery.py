"""Notification channels and app links. docs/notifications.md describes each setting."""

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import flag, names, number, text

WEBPUSH_ENABLED = flag("KINGPOST_WEBPUSH", True)
WEBHOOKS_ENABLED = flag("KINGPOST_WEBHOOKS", True)
# Host names, addresses and networks that players' URLs may lead to although they are not public.
OUTBOUND_ALLOWED_HOSTS = names("KINGPOST_OUTBOUND_ALLOWED_HOSTS")
OUTBOUND_TIMEOUT_SECONDS = number("KINGPOST_OUTBOUND_TIMEOUT_SECONDS", 15)
MAX_CHANNELS = number("KINGPOST_MAX_CHANNELS", 20)

VAPID_PRIVATE_KEY = text("KINGPOST_VAPID_PRIVATE_KEY")
VAPID_SUBJECT = text("KINGPOST_VAPID_SUBJECT")

FCM_CREDENTIALS_FILE = text("KINGPOST_FCM_CREDENTIALS_FILE")
FCM_URL = text("KINGPOST_FCM_URL", "https://fcm.googleapis.com").rstrip("/")

APNS_KEY_FILE = text("KINGPOST_APNS_KEY_FILE")
APNS_KEY_ID = text("KINGPOST_APNS_KEY_ID")
APNS_TEAM_ID = text("KINGPOST_APNS_TEAM_ID")
APNS_TOPIC = text("KINGPOST_APNS_TOPIC")
APNS_URL = text("KINGPOST_APNS_URL", "https://api.push.apple.com").rstrip("/")
APNS_SANDBOX_URL = text("KINGPOST_APNS_SANDBOX_URL", "https://api.sandbox.push.apple.com").rstrip("/")

_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_smtp_security = text("KINGPOST_EMAIL_SECURITY", "starttls").lower()
if _smtp_security not in _SMTP_PORTS:
    raise ImproperlyConfigured(f"KINGPOST_EMAIL_SECURITY must be starttls, tls or none, not {_smtp_security!r}.")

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
ANDROID_FINGERPRINTS = names("KINGPOST_ANDROID_FINGERPRINTS")

# Half a configuration would fail only when the first message is sent, where nobody is looking.
_NEEDS = {
    "KINGPOST_EMAIL_HOST": ["KINGPOST_EMAIL_FROM", "KINGPOST_PUBLIC_URL"],
    "KINGPOST_APNS_KEY_FILE": ["KINGPOST_APNS_KEY_ID", "KINGPOST_APNS_TEAM_ID", "KINGPOST_APNS_TOPIC"],
    "KINGPOST_ANDROID_PACKAGE": ["KINGPOST_ANDROID_FINGERPRINTS"],
}
for _name, _others in _NEEDS.items():
    if text(_name) and (_missing := [other for other in _others if not text(other)]):
        raise ImproperlyConfigured(f"{_name} is set, so {' and '.join(_missing)} must be set too.")
