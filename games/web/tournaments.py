"""A tournament's addresses. The server knows no visitor here, so only a `link` tournament says anything of itself."""

from typing import TYPE_CHECKING
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games import limits
from games.db.isolation import one_moment
from games.errors import Refused
from games.rest.handling import SLOW_PAGE
from games.rest.language import language_of
from games.rest.rate_limits import OverLimit, network_of, spend
from games.tournaments.queries import public
from games.tournaments.queries.tournaments import invited_to, visible_tournament
from games.web import client
from games.web.framed_table import framed_table
from games.web.pages import origin_of, render_page

if TYPE_CHECKING:
    from games.models import Tournament

FRAMED_POLICY = "default-src 'none'; style-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors *"
FRAMED_STYLES = ("base", "tournaments")
FRAMED_KEPT_SECONDS = 30
LEADERS_NAMED = 3


def _public(key: str) -> "Tournament | None":
    try:
        return visible_tournament(UUID(key), None)
    except (ValueError, Refused):
        return None


def _picture(request: HttpRequest, tournament: "Tournament") -> dict[str, str]:
    if tournament.visibility != "link":
        return {"image": f"{origin_of(request)}/icon-512.png"}
    query = f"language={language_of(request.META)}&version={tournament.version}"
    image = f"{origin_of(request)}/api/v1/tournaments/{tournament.id}/preview.png?{query}"
    return {"image": image, "card": "summary_large_image"}


@require_safe
@gzip_page
def public_page(request: HttpRequest, key: str, module: str) -> HttpResponse:
    """A private tournament gets the same page as one that does not exist. The client then asks with its token."""
    language = language_of(request.META)
    with one_moment():
        if not (tournament := _public(key)):
            return render_page(request, module)
        lines = public.top_lines(tournament, language)[:LEADERS_NAMED]
    leaders = ", ".join(f"{line.name} {line.points}".strip() for line in lines)
    preview = {
        "title": tournament.name,
        "description": ". ".join(filter(None, [public.subtitle_of(tournament, language), leaders])),
        "url": f"{origin_of(request)}/t/{tournament.id}",
    }
    return render_page(request, module, preview=preview | _picture(request, tournament))


@require_safe
@gzip_page
def entry_page(request: HttpRequest, code: str, module: str) -> HttpResponse:
    """Its preview says only what the invitation does."""
    try:
        tournament = invited_to(code)
    except Refused:
        return render_page(request, module, status=404)
    language = language_of(request.META)
    strings = client.strings(language)
    preview = {
        "title": tournament.name,
        "description": f"{public.subtitle_of(tournament, language)}. {strings['invite.no_account']}",
        "url": f"{origin_of(request)}/ti/{code}",
    }
    return render_page(request, module, preview=preview | _picture(request, tournament))


@SLOW_PAGE
@xframe_options_exempt
@require_safe
@gzip_page
def framed_page(request: HttpRequest, key: str) -> HttpResponse:
    """Any site may frame it: it has no script, no form and no secret."""
    asked = request.GET.get("language", "")
    language = asked if asked in client.languages() else language_of(request.META)
    try:
        spend(limits.TABLE_VIEWS, network_of(request.META.get("REMOTE_ADDR", "")))
    except OverLimit as refusal:
        wait = {"Retry-After": str(refusal.retry_after)}
        return HttpResponse(client.strings(language)["error.server"], "text/plain; charset=utf-8", 429, headers=wait)
    with one_moment():
        if not (tournament := _public(key)):
            raise Http404
        context = framed_table(tournament, language)
    styles = client.style_urls(FRAMED_STYLES)
    response = render(request, "games/framed_table.html", context | {"language": language, "styles": styles})
    response["Content-Security-Policy"] = FRAMED_POLICY
    response["Referrer-Policy"] = "no-referrer"
    response["Cache-Control"] = f"public, max-age={FRAMED_KEPT_SECONDS}"
    response["Vary"] = "Accept-Language"
    return response
