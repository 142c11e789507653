"""What the server says once it is ready."""

import difflib
import shlex
import socket

from django.conf import settings
from django.contrib.auth import get_user_model

from config.console import command_name
from config.database.addresses import describe
from config.hosting.server import listening
from config.settings import environment


def message(listener: socket.socket) -> str:
    address = listening.url(listener)
    public = settings.PUBLIC_URL
    kept = settings.DATA_DIR if settings.DATABASE_IS_PRIVATE else describe(settings.MAIN_DATABASE)
    lines = [
        f"Kingpost is ready at {address}",
        "",
        f"  Play      open {public}, start a game and send its link to a friend",
        f"  API       {public}/api/docs",
        f"  Admin     {public}/admin/",
    ]
    if not get_user_model().objects.filter(is_superuser=True, is_active=True).exists():
        lines.append(f"            There is no admin yet. {_how_to_make_an_admin()}")
    lines += [f"  Games     are kept in {kept}", "", *_reach(listener), *_mistyped_settings(), "Ctrl-C stops it."]
    return "\n".join(["", *lines, ""])


def _how_to_make_an_admin() -> str:
    """Another terminal lacks this one's variables, and would make the admin in another database."""
    command = f"{command_name()} createsuperuser"
    if environment.text("KINGPOST_DATA_DIR") or environment.text("XDG_DATA_HOME"):
        command = f"KINGPOST_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {command}"
    # Named and not shown, since it holds a password.
    database = "" if settings.DATABASE_IS_PRIVATE else ", with the same DATABASE_URL"
    return f"In another terminal{database}: {command}"


def _reach(listener: socket.socket) -> list[str]:
    if settings.PUBLIC_URL.startswith("https:"):
        return []
    if listening.is_local_only(listener):
        return [] if settings.PUBLIC_URL_IS_SET else ["Only this machine can reach it. For your network, add --host."]
    return [
        "Other devices on your network can play at that address. It is plain HTTP, so trust that network.",
        "Push notifications, installing as an app, offline use and the share button need HTTPS.",
        "To set it up, see docs/hosts/going-public.md.",
    ]


def _mistyped_settings() -> list[str]:
    warnings = []
    for name in environment.unknown():
        nearest = difflib.get_close_matches(name, environment.asked, n=1, cutoff=0.85)
        warnings.append(f"{name} is not a setting, and is ignored." + (f" Is it {nearest[0]}?" if nearest else ""))
    return warnings
