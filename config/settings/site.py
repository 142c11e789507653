"""The server's address, and all that follows from it: hosts, HTTPS, proxies and other origins."""

import ipaddress
from urllib.parse import urlsplit

from config.console import Failure
from config.settings.environment import names, text


def _origin(url: str, *, setting: str) -> str:
    """`scheme://host[:port]`, spelt as a browser would send it."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port in (None, {"http": 80, "https": 443}.get(parts.scheme)) else f":{parts.port}"
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username or " " in host
        if parts.scheme in ("http", "https") and host and not extras:
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    except ValueError:
        pass
    raise Failure(f"{setting} takes an address with no path, such as https://games.example.org, not {url!r}.")


def _host(url: str) -> str:
    host = urlsplit(url).hostname or ""
    return f"[{host}]" if ":" in host else host


def _network(address: str) -> str:
    try:
        return str(ipaddress.ip_network(address, strict=False))
    except ValueError:
        raise Failure(f"KINGPOST_TRUSTED_PROXIES takes addresses or networks (10.0.0.0/8), not {address!r}.") from None


# `serve` passes on the address that it prints.
_served_at = text("_KINGPOST_SERVED_AT", "http://127.0.0.1:8000")

PUBLIC_URL_IS_SET = bool(text("KINGPOST_PUBLIC_URL"))
PUBLIC_URL = _origin(text("KINGPOST_PUBLIC_URL", _served_at), setting="KINGPOST_PUBLIC_URL")
_https = PUBLIC_URL.startswith("https:")

# Until it is given an address, the server answers to any name: a phone, an emulator and a tunnel each use their own.
_other_hosts = names("KINGPOST_ALLOWED_HOSTS")
ALLOWED_HOSTS = (
    [_host(PUBLIC_URL), _host(_served_at), "localhost", "127.0.0.1", "[::1]", *_other_hosts]
    if PUBLIC_URL_IS_SET or _other_hosts
    else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# Kingpost speaks no TLS itself, so an https address means a proxy, most often on this machine.
TRUSTED_PROXIES = [
    _network(address) for address in names("KINGPOST_TRUSTED_PROXIES") or (["127.0.0.1", "::1"] if _https else [])
]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = [r"^api/", r"^healthz/?$", r"^metrics$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# Browsers ignore this header over plain HTTP, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
# HSTS for subdomains, and preloading, bind a whole domain: that is for its owner to choose, at the proxy.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

_origins = names("KINGPOST_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = "*" in _origins
CORS_ALLOWED_ORIGINS = [
    # Apps built on a web view have origins of their own, such as capacitor://localhost.
    origin.rstrip("/")
    if "://" in origin and not origin.lower().startswith("http")
    else _origin(origin, setting="KINGPOST_CORS_ORIGINS")
    for origin in _origins
    if origin != "*"
]
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "accept-language",
    "authorization",
    "cache-control",
    "content-type",
    "idempotency-key",
    "if-match",
    "if-none-match",
    "last-event-id",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = [
    "content-disposition",
    "etag",
    "idempotent-replayed",
    "location",
    "ratelimit",
    "ratelimit-policy",
    "retry-after",
    "x-request-id",
]
