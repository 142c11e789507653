"""The OpenAPI document, and the page that shows it. Neither needs the database."""

from collections.abc import Callable
from threading import Lock

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.errors import ErrorCode, Refused
from games.rest.endpoint import answer, without_body
from games.rest.failures import failure
from games.rest.handling import API, Handling, Lane
from games.rest.language import language_of

View = Callable[[HttpRequest], HttpResponse]

ALLOWED = "GET, HEAD, OPTIONS"
# Swagger UI sets style attributes, and draws its icons and downloaded pictures from data: and blob: URLs.
CONTENT_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "base-uri 'none'; frame-ancestors 'none'"
)

_building = Lock()


def _read_only(view: View) -> View:
    def guarded(request: HttpRequest) -> HttpResponse:
        try:
            if request.method not in ("GET", "HEAD", "OPTIONS"):
                raise Refused(ErrorCode.METHOD_NOT_ALLOWED)
            response = without_body(204) if request.method == "OPTIONS" else view(request)
        except Exception as error:
            response = failure(error, language_of(request.META))
        response["Allow"], response["Cache-Control"] = ALLOWED, "no-cache"
        return response

    return guarded


@Handling(Lane.SLOW)
@_read_only
def document(request: HttpRequest) -> HttpResponse:
    with _building:
        from games.rest.schema.document import document as built

        schema = built()
    server = settings.PUBLIC_URL if settings.PUBLIC_URL_IS_SET else f"{request.scheme}://{request.get_host()}"
    return answer(schema | {"servers": [{"url": server}]})


@API
@_read_only
def reference(request: HttpRequest) -> HttpResponse:
    # Split at its backticks, every second part of the advice is code.
    codes = [{"code": code, "status": code.status, "advice": code.advice.split("`")} for code in ErrorCode]
    response = render(request, "games/api/docs.html", {"codes": codes})
    response["Content-Security-Policy"] = CONTENT_POLICY
    return response
