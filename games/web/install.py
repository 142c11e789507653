"""What makes the client an installable app: its manifest and its service worker."""

import hashlib
import json
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.images import piece_names
from games.rest.language import language_of
from games.web import client
from rules.registry import VARIANTS


@require_safe
@vary_on_headers("Accept-Language")
def manifest(request: HttpRequest) -> JsonResponse:
    language = language_of(request.META)
    icons = [
        {"src": f"/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Kingpost",
        "short_name": "Kingpost",
        "description": client.strings(language)["home.pitch"],
        "lang": language,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f4f1ea",
        "theme_color": "#f4f1ea",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest, pages: tuple[str, ...]) -> HttpResponse:
    """Served from the root, since a worker governs only what lies below its own address."""
    return HttpResponse(_worker_source(pages), content_type="text/javascript; charset=utf-8")


@cache
def _worker_source(pages: tuple[str, ...]) -> str:
    families = sorted({variant.family for variant in VARIANTS.values()})
    pieces = [f"/pieces/{family}/{name}.svg" for family in families for name in piece_names(family)]
    # The stored page names the public address and the languages, so a change in them is a new release.
    content = f"{client.digest()} {settings.PUBLIC_URL} {client.languages()}"
    release = {
        "version": hashlib.sha256(content.encode()).hexdigest()[:16],
        "files": ["/", *map(client.url_of, client.files()), *pieces],
        "pages": pages,
    }
    return f"const RELEASE = {json.dumps(release)};\n\n{client.WORKER.read_text('utf-8')}"
