"""The values that fields take."""

from rules import registry
from rules.clock import Kind
from rules.values import DrawRules, Side

VARIANTS = list(registry.VARIANTS)
COLORS = [side.value for side in Side]
COLOR_CHOICES = [*COLORS, "random"]
DRAW_RULES = [rules.value for rules in DrawRules]
VISIBILITIES = ["private", "link"]
ON_TIMEOUT = ["lose", "claim"]
STATUSES = ["waiting", "active", "finished", "aborted"]
TIME_CONTROL_KINDS = [kind.value for kind in Kind]
EXPANSIONS = ["legal_moves"]
