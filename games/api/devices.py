"""Keeping a seat: codes, signing in with one, and the list of devices."""

from contextlib import suppress
from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.serializers import BooleanField, CharField, DateTimeField

from games import shapes
from games.actions import codes, rates
from games.actions.rates import Limit, OverLimit
from games.api import idempotency, paging
from games.api.endpoint import Access, Endpoint, answer, no_content
from games.api.fields import Input, Name, String
from games.api.limits import HOUR, MINUTE
from games.api.players import NAME_LENGTH
from games.api.schema import answers
from games.api.schema.operations import operation
from games.errors import Code
from games.queries.devices import code_digest, device_shape, devices_of, usable_code

NEW_CODES = Limit("codes", 60, HOUR)
WRONG_CODES = Limit("wrong-codes", 30, 5 * MINUTE)
SIGN_INS = Limit("sign-ins", 120, HOUR)


class SignIn(Input):
    code = String(500, help_text="A link code, a recovery code, or the link or code from an e-mail or from staff.")
    device = Name(NAME_LENGTH, required=False, allow_blank=True, help_text="A name for the device list.")


class LinkCode(answers.Shape):
    code = CharField()
    expires_at = DateTimeField()


class RecoveryCode(answers.Shape):
    code = CharField()


class Device(answers.Shape):
    id = CharField()
    current = BooleanField(help_text="Whether this is the device that asks.")
    device = CharField(help_text="The name that it gave, or empty.")
    created_at = DateTimeField()
    last_seen_at = DateTimeField(help_text="To within an hour.")


class LinkCodesView(Endpoint):
    limits = {"POST": NEW_CODES}
    open_to_suspended = ("POST",)

    @operation("createLinkCode", {201: LinkCode})
    def post(self, request: Request) -> HttpResponse:
        """Make a short code that signs another device in.

        It works once, within 10 minutes, and only while this device stays signed in.
        """
        self.body(Input)
        code, expires_at = codes.make_link_code(player=self.player, token_id=self.token_id)
        return answer({"code": code, "expires_at": expires_at}, 201)


class RecoveryCodeView(Endpoint):
    limits = {"POST": NEW_CODES}
    open_to_suspended = ("POST",)

    @operation("createRecoveryCode", {201: RecoveryCode})
    def post(self, request: Request) -> HttpResponse:
        """Make a lasting code for when every device is lost.

        It is shown only now, works any number of times, and replaces the one before.
        """
        self.body(Input)
        return answer({"code": codes.make_recovery_code(player=self.player, token_id=self.token_id)}, 201)


class StaffRecoveryView(Endpoint):
    open_to_suspended = ("DELETE",)

    @operation("cancelStaffRecovery", {204: None})
    def delete(self, request: Request) -> HttpResponse:
        """Cancel a recovery link that staff made for me, if it is still unused."""
        codes.cancel_staff_link(player=self.player)
        return no_content()


class TokensView(Endpoint):
    access = {"POST": Access.ANYONE}

    @operation(
        "signIn",
        {201: answers.SignedIn},
        body=SignIn,
        example={"code": "7K3M-Q9ZD-4HWT", "device": "Ola's tablet"},
        refusals=[Code.UNAUTHENTICATED, Code.IDEMPOTENCY_KEY_REUSED, Code.REQUEST_IN_PROGRESS],
    )
    def post(self, request: Request) -> HttpResponse:
        """Sign this device in with a code.

        Send a random `Idempotency-Key`: if the answer is lost, a retry then gets it again although the code is spent.
        """
        body = self.body(SignIn)
        digest = code_digest(body["code"])
        code = usable_code(digest)
        sign_in = partial(_sign_in, body["code"], body.get("device", ""))
        if "HTTP_IDEMPOTENCY_KEY" in self.meta:
            scope = f"code {digest.hex()}"
            sign_in = partial(
                idempotency.once, request._request, sign_in, scope=scope, player_id=code.player_id if code else None
            )
        # A long code cannot be guessed, so someone else's guessing from the same address never shuts its owner out.
        if code and code.kind != "link":
            self.spend(SIGN_INS, code.player_id)
            return sign_in()
        # Counted first and given back after, so that guesses made all at once are counted too.
        self.spend(WRONG_CODES, self.network)
        response = sign_in()
        with suppress(OverLimit):
            rates.spend(WRONG_CODES, self.network, -1)
        return response


def _sign_in(code: str, device: str) -> HttpResponse:
    player, token = codes.sign_in(typed=code, device=device)
    return answer({"player": shapes.player(player), "token": token}, 201)


class DevicesView(Endpoint):
    @operation("listDevices", {200: answers.page_of(Device)}, query=paging.IdPageQuery)
    def get(self, request: Request) -> HttpResponse:
        """List my signed-in devices."""
        query = self.query(paging.IdPageQuery)
        rows = devices_of(self.player.id, after=query.get("cursor"), limit=query["limit"] + 1)
        return paging.page(
            request,
            rows,
            query["limit"],
            show=lambda shown: [device_shape(row, self.token_id) for row in shown],
            cursor_of=lambda row: row.id,
        )


class DeviceView(Endpoint):
    open_to_suspended = ("DELETE",)

    @operation("signOutDevice", {204: None})
    def delete(self, request: Request, token_id: UUID) -> HttpResponse:
        """Sign a device out, this one included.

        Its push channels and link codes go with it.
        """
        codes.sign_out(player=self.player, token_id=token_id)
        return no_content()
