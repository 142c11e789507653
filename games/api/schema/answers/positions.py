"""Variants, moves and positions."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
)

from games.api.schema import choices
from games.api.schema.answers.base import Shape, shape

Step = shape(
    "Step",
    "One piece going from one square to another.",
    {
        "from": CharField(help_text="A square, such as `e2`."),
        "to": CharField(),
        "captures": CharField(allow_null=True, help_text="The victim's square. Victims leave when the move ends."),
        "becomes": ChoiceField(choices.PIECES, allow_null=True, help_text="The new piece, on a promotion."),
    },
)


class LegalMove(Shape):
    """A move that could be played, and where it leads."""

    move = CharField(help_text="As `legal_moves` has it: `g1f3`, `e7e8q`, `c3-d4`, `c3:e5:g7`.")
    notation = CharField(help_text="To show to people: `Nf3`.")
    steps = Step(many=True, help_text="To animate: one per jump, and two for castling (lift both pieces first).")
    fen = CharField(help_text="The position after the move.")


class TriedMove(LegalMove):
    """A move that was judged and not stored."""

    ply = IntegerField(help_text="Its place in the game; the first move is 1.")
    color = ChoiceField(choices.COLORS, help_text="Who made it.")


class Move(TriedMove):
    """A stored move."""

    played_at = DateTimeField()
    conditional = BooleanField(help_text="The server played it from a saved conditional line.")


class DrawCounter(Shape):
    """How near one draw rule is."""

    rule = ChoiceField(choices.TERMINATIONS, help_text="The rule.")
    count = IntegerField(help_text="Occurrences of the position, or moves per player, as the rule counts.")
    limit = IntegerField(help_text="The count at which the rule applies.")


class Draw(Shape):
    offered_by = ChoiceField(choices.COLORS, allow_null=True, help_text="Whose offer stands.")
    claimable = ListField(
        child=ChoiceField(choices.TERMINATIONS), help_text="Rules under which the side to move may claim a draw now."
    )
    counters = DrawCounter(many=True)


class Standing(Shape):
    status = ChoiceField(choices.STATUSES)
    winner = ChoiceField(choices.COLORS, allow_null=True, help_text="Null in a draw, and unless `finished`.")
    termination = ChoiceField(choices.TERMINATIONS, allow_null=True, help_text="Why it ended; null unless `finished`.")
    fen = CharField(help_text="The position, as FEN or PDN FEN. There is no need to read it: see `board`.")
    ply = IntegerField(help_text="Moves made so far by both sides; 0 at the start, whatever the FEN says.")
    turn = ChoiceField(choices.COLORS, help_text="The side to move.")
    check = BooleanField(help_text="The side to move is in check.")
    board = DictField(child=ChoiceField(choices.PIECES), help_text="The piece on each occupied square.")
    legal_moves = ListField(child=CharField(), help_text="Those of the side to move; empty unless `active`.")
    legal_move_details = LegalMove(many=True, required=False, help_text="Only with `expand=legal_moves`.")
    draw = Draw()


class Position(Standing):
    """Where some moves lead. Its `status` is `active` or `finished`."""

    last_move = TriedMove(allow_null=True)


class Variant(Shape):
    """All that a client needs to offer and draw a game, even one that it has never heard of."""

    key = ChoiceField(choices.VARIANTS, help_text="What `variant` takes.")
    name = CharField(help_text="In the language asked for.")
    family = ChoiceField(choices.FAMILIES)
    initial_fen = CharField()
    board = DictField(child=ChoiceField(choices.PIECES), help_text="The pieces at the start, by square.")
    squares = ListField(child=CharField(), help_text="The squares that are played on.")
    pieces = ListField(child=ChoiceField(choices.PIECES), help_text="Every piece that can stand on its board.")
    record_format = ChoiceField(choices.RECORD_FORMATS)
    random_start = BooleanField(help_text="Each game draws its own start, so `initial_fen` is only one of them.")
    rules = ListField(child=CharField(), help_text="Paragraphs of plain text for players, in the language asked for.")
