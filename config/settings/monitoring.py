"""Logs and metrics."""

import os

from config.settings.environment import choice, flag, text

METRICS_TOKEN = text("KINGPOST_METRICS_TOKEN")

LOG_FORMAT = choice("KINGPOST_LOG_FORMAT", "text" if os.isatty(2) else "json", among=("json", "text"))
_level = choice("KINGPOST_LOG_LEVEL", "info", among=("debug", "info", "warning", "error")).upper()
LOG_REQUESTS = flag("KINGPOST_LOG_REQUESTS", not os.isatty(2)) and _level in ("DEBUG", "INFO")

# What follows these in a path lets one in: an invitation's code, the id of a `link` game or tournament, the code
# that unsubscribes, and a calendar's secret.
_SECRET_AFTER = [
    *(f"/{page}/" for page in ("i", "c", "ti", "g", "t")),
    *(f"/api/v1/{route}/" for route in ("invites", "club-invites", "tournament-invites", "games", "tournaments")),
    "/api/v1/email/unsubscribe/",
    "/api/v1/calendars/",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "config.http.logs.Formatter", "style": LOG_FORMAT, "secret_after": _SECRET_AFTER}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    # Libraries stay at warnings whatever the level: below that they log URLs and job arguments, which hold secrets.
    "root": {"handlers": ["stderr"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
    "loggers": {
        "config": {"level": _level},
        "games": {"level": _level},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
    },
}
