"""A person at a browser of their own. The API is used to set a scene, and to check what the server holds."""

import json
from functools import cached_property

import httpx

from tests.browser.chromium import PATIENCE_MS

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def expect(subject):
    from playwright.sync_api import expect

    return expect(subject)


class Visitor:
    def __init__(self, browser, url, api_url, name, **options):
        """With a name, the browser already holds that guest's token."""
        self.url, self.faults = url, []
        self._browser = browser
        self._options = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"} | DESKTOP | options
        self._http = httpx.Client(base_url=f"{api_url}/api/v1", timeout=PATIENCE_MS / 1000, trust_env=False)
        if name:
            answer = self.api("POST", "/players", name=name)
            self.id = answer["player"]["id"]
            self._http.headers["Authorization"] = f"Bearer {answer['token']}"
            stored = {"guests": [{"id": self.id, "name": name, "token": answer["token"]}], "guest": self.id}
            items = [{"name": f"kingpost:{key}", "value": json.dumps(value)} for key, value in stored.items()]
            self._options["storage_state"] = {"origins": [{"origin": url, "localStorage": items}]}

    @cached_property
    def page(self):
        context = self._browser.new_context(base_url=self.url, **self._options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        return page

    def close(self):
        if "page" in vars(self):
            self.page.context.close()
        self._http.close()

    def api(self, method, path, **body):
        response = self._http.request(method, path, json=body or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def moves(self, game):
        return [row["move"] for row in self.api("GET", f"/games/{game}/moves")["results"]]

    def open(self, game):
        self.page.goto(f"/g/{game}")
        expect(self.page.get_by_role("grid")).to_be_visible()
        return self

    def button(self, name):
        """In the dialog, if one is open."""
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role(
            "button", name=name, exact=True
        )

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def sees(self, text):
        shown = self.page.locator("header, main, dialog, #toasts").get_by_text(text).locator("visible=true")
        expect(shown.first).to_be_visible()

    def hears(self, text):
        expect(self.page.locator("#announcements")).to_contain_text(text)

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def sees_piece(self, square, piece):
        expect(self.square(square)).to_have_attribute("data-piece", piece)

    def sees_marked(self, mark, squares):
        marked = self.page.locator(f".square.{mark}")
        expect(marked).to_have_count(len(squares.split()))
        assert sorted(each.get_attribute("data-square") for each in marked.all()) == sorted(squares.split())

    def awaits_turn(self):
        expect(self.page.locator(".square.movable").first).to_be_visible()

    def tap(self, squares):
        for name in squares.split():
            self.square(name).tap() if self._options.get("has_touch") else self.square(name).click()

    def play(self, squares, promotion=None):
        self.awaits_turn()
        self.tap(squares)
        if promotion:
            self.press(promotion)
        self.page.locator("#confirm").click()


def start(white, black, *moves, variant="chess", **terms):
    """The id of a running game, after these moves."""
    game = white.api("POST", "/games", variant=variant, color="white", **terms)
    game = black.api("POST", f"/invites/{game['invite']['code']}/accept")
    for move in moves:
        mover = white if game["turn"] == "white" else black
        game = mover.api("POST", f"/games/{game['id']}/moves", move=move)
    return game["id"]


def play_out(white, black, moves):
    """Moves as the squares to tap, with commas between them."""
    for ply, squares in enumerate(moves.split(",")):
        (black if ply % 2 else white).play(squares)
