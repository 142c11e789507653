"""Rate limits, counted in the database so that they hold across processes."""

import ipaddress
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings

from games.errors import Code, Refused
from games.models import sql


class Limit(NamedTuple):
    name: str
    hits: int
    seconds: int


class Quota(NamedTuple):
    limit: Limit
    remaining: int
    resets_in: int


class OverLimit(Refused):
    def __init__(self, quota: Quota) -> None:
        super().__init__(Code.RATE_LIMITED, retry_after=quota.resets_in)
        self.quota = quota


def spend(limit: Limit, who: object, cost: int = 1) -> Quota | None:
    """Count a request. Call it outside any transaction, so that refusals count and no shared row stays locked."""
    if not settings.RATE_LIMITS:
        return None
    hits, resets_in = sql.count_hit(f"{limit.name}:{who}", timedelta(seconds=limit.seconds), cost)
    quota = Quota(limit, max(limit.hits - hits, 0), resets_in)
    if hits > limit.hits:
        raise OverLimit(quota)
    return quota


def network_of(address: str) -> str:
    """Who is behind an address, for counting: one IPv6 customer holds a whole /64."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
