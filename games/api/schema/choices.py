"""The values that fields take."""

from games.events import kinds
from rules import registry
from rules.clock import Kind
from rules.values import DrawRules, Reason, Side

VARIANTS = list(registry.VARIANTS)
COLORS = [side.value for side in Side]
COLOR_CHOICES = [*COLORS, "random"]
DRAW_RULES = [rules.value for rules in DrawRules]
VISIBILITIES = ["private", "link"]
ON_TIMEOUT = ["lose", "claim"]
STATUSES = ["waiting", "active", "finished", "aborted"]
TIME_CONTROL_KINDS = [kind.value for kind in Kind]
EXPANSIONS = ["legal_moves"]
RESULTS = ["1-0", "0-1", "1/2-1/2", "*"]
TERMINATIONS = [reason.value for reason in Reason]
ABORT_REASONS = ["player", "declined", "expired", "no_first_move", "arbiter"]
EVENT_KINDS = [kind.value for kind in kinds.Kind]
ACTORS = [*COLORS, kinds.ARBITER]
FAMILIES = sorted({variant.family for variant in registry.VARIANTS.values()})
RECORD_FORMATS = sorted({variant.record_format for variant in registry.VARIANTS.values()})
PIECES = list(dict.fromkeys(piece for variant in registry.VARIANTS.values() for piece in variant.pieces))
