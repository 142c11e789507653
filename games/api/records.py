"""Games as files, and positions as pictures."""

from collections.abc import Callable
from hashlib import blake2b
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request

from games import images, shapes
from games.actions.rates import Limit
from games.api.endpoint import Access, Endpoint, without_body
from games.api.fields import Choice, Input
from games.api.limits import HOUR, MINUTE
from games.api.schema import choices
from games.api.schema.operations import operation
from games.queries import records
from games.queries.games import invitation, visible_game
from rules import referee
from rules.registry import variant_for
from rules.variant import Variant

if TYPE_CHECKING:
    from games.models import Game

COLLECTIONS = Limit("collections", 120, HOUR)
PICTURES = Limit("pictures", 600, MINUTE)

RECORD_TYPES = {"pgn": "application/x-chess-pgn", "pdn": "application/x-draughts-pdn"}
RECORD_ANSWERS = {(200, media_type): OpenApiTypes.STR for media_type in RECORD_TYPES.values()}


class Picture(NamedTuple):
    media_type: str
    draw: Callable[..., str | bytes]


SVG, PNG = Picture("image/svg+xml", images.board_svg), Picture("image/png", images.board_png)


class CollectionQuery(Input):
    variant = Choice(choices.VARIANTS)


class PictureQuery(Input):
    ply = serializers.IntegerField(min_value=0, required=False, help_text="0 is the start. The default is the last.")
    orientation = Choice(choices.COLORS, default="white", help_text="The side at the bottom.")


def _file_headers(name: str, variant: Variant) -> dict[str, str]:
    return {
        "Content-Type": f"{RECORD_TYPES[variant.record_format]}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="kingpost-{name}.{variant.record_format}"',
    }


class RecordView(Endpoint):
    access = {"GET": Access.VIEWER}

    @operation("getRecord", RECORD_ANSWERS)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Download a game as PGN or PDN, whichever its variant uses."""
        self.query(Input)
        game = visible_game(game_id, self.viewer_id)
        return HttpResponse(records.record_of(game), headers=_file_headers(game.id.hex[:8], game.rules))


class CollectionView(Endpoint):
    limits = {"GET": COLLECTIONS}

    @operation("getMyRecords", RECORD_ANSWERS, query=CollectionQuery)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download all my games of one variant, played and imported, as one file."""
        variant = variant_for(self.query(CollectionQuery)["variant"])
        parts = records.records_of(self.player.id, variant.key)
        # Read the first part now, while a failure can still be answered as one.
        return StreamingHttpResponse(chain([next(parts, "")], parts), headers=_file_headers(variant.key, variant))


class PictureView(Endpoint):
    def picture(self, kind: Picture, game: "Game", ply: int, orientation: str) -> HttpResponse:
        move = records.move_at(game, ply)
        fen, steps = (move.fen, shapes.steps(move.step_list)) if move else (game.initial_fen, [])
        etag = f'"{blake2b(repr((kind.media_type, fen, steps, orientation)).encode(), digest_size=12).hexdigest()}"'
        if self.client_has(etag):
            return without_body(304, {"ETag": etag})
        image = kind.draw(referee.board_of(game.rules, fen), steps, family=game.rules.family, orientation=orientation)
        return HttpResponse(image, content_type=kind.media_type, headers={"ETag": etag})

    def game_picture(self, kind: Picture, game_id: UUID) -> HttpResponse:
        game, query = visible_game(game_id, self.viewer_id), self.query(PictureQuery)
        return self.picture(kind, game, query.get("ply", game.ply), query["orientation"])


class SvgView(PictureView):
    access = {"GET": Access.VIEWER}

    @operation("getBoardSvg", {(200, SVG.media_type): OpenApiTypes.STR, 304: None}, query=PictureQuery)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Draw a position of a game as SVG, with the move that led to it."""
        return self.game_picture(SVG, game_id)


class PngView(PictureView):
    access = {"GET": Access.VIEWER}
    limits = {"GET": PICTURES}

    @operation("getBoardPng", {(200, PNG.media_type): OpenApiTypes.BINARY, 304: None}, query=PictureQuery)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Draw a position of a game as PNG, 792 pixels square, with the move that led to it."""
        return self.game_picture(PNG, game_id)


class InvitationPictureView(PictureView):
    access = {"GET": Access.ANYONE}
    limits = {"GET": PICTURES}

    @operation("getInviteBoardPng", {(200, PNG.media_type): OpenApiTypes.BINARY, 304: None})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Draw the position that an invitation offers, from the free seat's side, for a link's preview."""
        game = invitation(code)
        # Never the current position: the code outlives the invitation, and the game may be private.
        return self.picture(PNG, game, game.first_ply, game.free_side)
