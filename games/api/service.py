"""Routes about the server itself."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from games.api.endpoint import answer
from games.api.failures import failure
from games.api.problems import preferred_language
from games.errors import Code, Refused
from games.queries.players import now


def _language(request: HttpRequest) -> str:
    return preferred_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


def health(request: HttpRequest) -> HttpResponse:
    try:
        return answer({"status": "ok", "time": now()}, headers={"Cache-Control": "no-store"})
    except Exception as error:
        return failure(error, _language(request))


@csrf_exempt
def no_such_route(request: HttpRequest, **_: Any) -> HttpResponse:
    return failure(Refused(Code.NOT_FOUND), _language(request))
