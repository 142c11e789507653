"""How often requests may come. Limits by address allow for a whole school behind one."""

from games.actions.rates import Limit, Quota

MINUTE, HOUR = 60, 3600

PER_PLAYER = Limit("player", 1200, MINUTE)
PER_ADDRESS = Limit("address", 6000, MINUTE)  # Requests with no valid token.
NEW_GUESTS = Limit("guests", 2000, HOUR)
NEW_GAMES = Limit("games", 300, HOUR)
MESSAGES = Limit("messages", 30, MINUTE)
PROFILE_CHANGES = Limit("profile", 60, HOUR)  # A new name or a vacation changes many games.
LINES = Limit("lines", 60, MINUTE)
GIFTS = Limit("gifts", 60, HOUR)
REPLAYED_MOVES = Limit("replayed-moves", 100_000, MINUTE)  # Moves sent to /positions.


def headers(quotas: list[Quota]) -> dict[str, str]:
    """As the IETF's draft on RateLimit header fields has them."""
    return {
        "RateLimit-Policy": ", ".join(f'"{limit.name}";q={limit.hits};w={limit.seconds}' for limit, _, _ in quotas),
        "RateLimit": ", ".join(f'"{limit.name}";r={left};t={seconds}' for limit, left, seconds in quotas),
    }
