"""The page for an address that leads nowhere. The API and the admin have their own answers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.rest.language import language_of
from games.web import client
from games.web.pages import POLICY, STYLES
from rules.text import Text

TITLE = Text("There is no such page")
ADVICE = Text("The address may be mistyped, or a part of it may have been lost when it was copied.")
WAY_HOME = Text("Go to the home page")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    language = language_of(request.META)
    context = {
        "language": language,
        "title": TITLE.say(language),
        "advice": ADVICE.say(language),
        "way_home": WAY_HOME.say(language),
        "styles": client.style_urls(STYLES),
    }
    response = render(request, "games/missing.html", context, status=404)
    response["Content-Security-Policy"] = POLICY
    response["Vary"] = "Accept-Language"
    return response
