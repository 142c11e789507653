"""The one HTML page, which every address of the client answers with."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.clubs.queries.clubs import club_preview
from games.errors import Refused
from games.lobby.queries import invitation_preview
from games.rest.language import language_of
from games.web import client
from rules.registry import variant_for

# Later ones override earlier ones.
STYLES = ("base", "controls", "board", "pages", "panel", "game")

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self' data:",  # QR codes hold secrets, so they cannot have a URL of their own.
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    ]
)


@require_safe
@gzip_page
def page(request: HttpRequest, module: str, **_: str) -> HttpResponse:
    """`module` is the one that draws this address."""
    return render_page(request, module)


@require_safe
@gzip_page
def invitation_page(request: HttpRequest, code: str, module: str) -> HttpResponse:
    """With a preview for chat apps, which run no script."""
    try:
        terms = invitation_preview(code)
    except Refused:
        return render_page(request, module, status=404)
    language = language_of(request.META)
    origin, strings = origin_of(request), client.strings(language)
    preview = {
        "title": strings["invite.title"].format(name=terms["inviter"]["name"]),
        "description": f"{variant_for(terms['variant']).name.say(language)}. {strings['invite.no_account']}",
        "url": f"{origin}/i/{code}",
        "image": f"{origin}/api/v1/invites/{code}/board.png",
    }
    return render_page(request, module, preview=preview)


@require_safe
@gzip_page
def club_invitation_page(request: HttpRequest, code: str, module: str) -> HttpResponse:
    try:
        club = club_preview(code, None)
    except Refused:
        return render_page(request, module, status=404)
    origin, strings = origin_of(request), client.strings(language_of(request.META))
    preview = {
        "title": strings["club.preview_title"].format(name=club["name"]),
        "description": f"{strings['club.offers']}. {strings['invite.no_account']}",
        "url": f"{origin}/c/{code}",
        "image": f"{origin}/icon-512.png",
    }
    return render_page(request, module, preview=preview)


def origin_of(request: HttpRequest) -> str:
    """Unless the host has named an address, the one by which this request came is known to work."""
    return settings.PUBLIC_URL if settings.PUBLIC_URL_IS_SET else f"{request.scheme}://{request.get_host()}"


def render_page(
    request: HttpRequest, module: str, *, preview: dict[str, str] | None = None, status: int = 200
) -> HttpResponse:
    language = language_of(request.META)
    strings = client.strings(language)
    context = {
        "language": language,
        "languages": json.dumps(client.languages()),
        "whole_languages": " ".join(client.whole_languages()),
        "description": strings["home.pitch"],
        "needs_script": strings["page.needs_script"],
        "public_url": settings.PUBLIC_URL,
        "styles": client.style_urls(STYLES),
        "modules": client.modules("main.js", module),
        "preview": preview,
        "is_home": request.path == "/",
    }
    response = render(request, "games/client/page.html", context, status=status)
    response["Content-Security-Policy"] = POLICY
    # A game's or an invitation's address is what lets one in.
    response["Referrer-Policy"] = "no-referrer"
    response["Cache-Control"] = "no-cache"
    response["Vary"] = "Accept-Language"
    return response
