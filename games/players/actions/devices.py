"""Keeping a seat: the codes that sign a player in on another device, and signing a device out."""

import secrets
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet

from games import limits
from games.core.change import Change, changing
from games.core.guards import lock_player
from games.db import database
from games.db.bulk_locking import sweep
from games.errors import ErrorCode, Refused
from games.models import Calendar, Channel, ConditionalLines, Device, Note, Notice, Player, SignInCode, Study
from games.players.actions.profiles import issue_token
from games.players.queries.devices import CODE_ALPHABET, STAFF_LINK_SHOWN_FOR, code_digest, usable_code
from rules.text import Text

SHORT_CODE_LENGTH = 12  # 60 bits
LONG_CODE_LENGTH = 28  # 140 bits
LIFETIMES = {
    SignInCode.Kind.LINK: timedelta(minutes=10),
    SignInCode.Kind.EMAIL: timedelta(hours=1),
    SignInCode.Kind.STAFF: timedelta(days=1),
}

WRONG_CODE = Text("This code is wrong, has expired or has already been used.")


def make_link_code(*, player: Player, device_id: UUID) -> tuple[str, datetime]:
    with changing() as change:
        lock_device(change, player, device_id)
        code = _issue(change, player.id, SignInCode.Kind.LINK, device_id=device_id)
        return code, change.now + LIFETIMES[SignInCode.Kind.LINK]


def make_recovery_code(*, player: Player, device_id: UUID) -> str:
    with changing() as change:
        lock_device(change, player, device_id)
        SignInCode.objects.filter(player=player, kind=SignInCode.Kind.RECOVERY).delete()
        change.news.profiles.add(player.id)
        return _issue(change, player.id, SignInCode.Kind.RECOVERY)


def make_email_link(channel: Channel) -> str | None:
    """None if the address has been removed meanwhile."""
    with changing(in_background=True) as change:
        change.lock_players(channel.player_id)
        if not Channel.objects.filter(id=channel.id).exists():
            return None
        return _link(_issue(change, channel.player_id, SignInCode.Kind.EMAIL, channel_id=channel.id))


def make_staff_link(*, player_id: UUID) -> tuple[str, datetime]:
    """A link and its expiry. The caller checks the permission, and signs the audit log in the same change."""
    with changing() as change:
        player = next(iter(change.lock_players(player_id).values()), None)
        if player is None or player.erased_at:
            raise Refused(ErrorCode.NOT_FOUND)
        _unspent_staff_links(player).delete()
        _announce(change, player, used=False)
        return _link(_issue(change, player.id, SignInCode.Kind.STAFF)), change.now + LIFETIMES[SignInCode.Kind.STAFF]


def cancel_staff_link(*, player: Player) -> None:
    """A player who still has a device did not need the link, and may not be who asked for it."""
    with changing() as change:
        lock_player(change, player, even_if_suspended=True)
        if _unspent_staff_links(player).delete()[0]:
            change.news.profiles.add(player.id)


def sign_in(*, typed: str, device: str = "") -> tuple[Player, str]:
    digest = code_digest(typed)
    with changing() as change:
        code = usable_code(digest)
        owners = change.lock_players(code.player_id) if code else {}
        # Read again under the lock: of two devices that race for one code, the second finds it spent.
        if not owners or not (code := usable_code(digest)):
            raise Refused(ErrorCode.UNAUTHENTICATED, WRONG_CODE)
        player = owners[code.player_id]
        if code.kind == SignInCode.Kind.STAFF:
            _drop_secrets_of_running_games(change, player)
            Calendar.objects.filter(player=player).delete()
            # Whoever has the lost device may have these too, and they would go on playing unseen.
            player.devices.filter(kind=Device.Kind.XFCC).delete()
            SignInCode.objects.filter(id=code.id).update(used_at=change.now)
            _announce(change, player, used=True)
        elif code.kind != SignInCode.Kind.RECOVERY:
            code.delete()
        if settings.RATE_LIMITS:
            # Signing in is never refused for lack of room: the device that was seen longest ago gives way.
            oldest = player.apps.order_by("-last_seen_at", "-created_at")[limits.DEVICES_PER_PLAYER - 1 :]
            Device.objects.filter(id__in=oldest).delete()
        change.news.profiles.add(player.id)
        return player, issue_token(player, device=device, now=change.now)


def sign_out(*, player: Player, device_id: UUID) -> None:
    """The device's push channels and link codes go with it."""
    with changing() as change:
        lock_player(change, player, even_if_suspended=True)
        if not Device.objects.filter(player=player, id=device_id).delete()[0]:
            raise Refused(ErrorCode.NOT_FOUND)
        # Wakes the device's open streams, which then find their token gone.
        change.news.profiles.add(player.id)


def lock_device(change: Change, player: Player, device_id: UUID) -> Player:
    """A device that was signed out while its request waited must not leave itself a way back in."""
    player = lock_player(change, player, even_if_suspended=True)
    if not Device.objects.filter(id=device_id).exists():
        raise Refused(ErrorCode.UNAUTHENTICATED)
    return player


def prune_codes() -> None:
    now = database.now()
    sweep(SignInCode.objects.filter(expires_at__lt=now).exclude(kind=SignInCode.Kind.STAFF))
    for code in SignInCode.objects.filter(kind=SignInCode.Kind.STAFF, expires_at__lt=now - STAFF_LINK_SHOWN_FOR):
        with changing(in_background=True) as change:
            code.delete()
            change.news.profiles.add(code.player_id)


def _issue(change: Change, player_id: UUID, kind: SignInCode.Kind, **belongs_to: UUID) -> str:
    length = SHORT_CODE_LENGTH if kind == SignInCode.Kind.LINK else LONG_CODE_LENGTH
    letters = "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))
    code = "-".join(letters[start : start + 4] for start in range(0, length, 4))
    expires_at = change.now + LIFETIMES[kind] if kind in LIFETIMES else None
    SignInCode.objects.create(
        player_id=player_id,
        kind=kind,
        digest=code_digest(code),
        created_at=change.now,
        expires_at=expires_at,
        **belongs_to,
    )
    return code


def _link(code: str) -> str:
    # A browser never sends the fragment, so no log holds it and no link scanner spends it.
    return f"{settings.PUBLIC_URL}/signin#{code}"


def _unspent_staff_links(player: Player) -> QuerySet[SignInCode]:
    return SignInCode.objects.filter(player=player, kind=SignInCode.Kind.STAFF, used_at=None)


def _announce(change: Change, player: Player, *, used: bool) -> None:
    change.notify(player.id, Notice.Kind.RECOVERY, used=used)
    change.news.profiles.add(player.id)


def _drop_secrets_of_running_games(change: Change, player: Player) -> None:
    """The arbiter who made the link may be the opponent."""
    running = [game.row.id for game in change.lock_games_of(player, only_open=True)]
    notes = Note.objects.filter(player=player, game__in=running)
    studies = Study.objects.filter(player=player, game__in=running)
    own_side = Q(side="white", game__white=player) | Q(side="black", game__black=player)
    lines = ConditionalLines.objects.filter(own_side, game__in=running)
    for game_id in notes.values_list("game", flat=True):
        change.news.work_of(player.id, game_id).note = True
    for game_id in studies.values_list("game", flat=True):
        change.news.work_of(player.id, game_id).analysis = True
    for game_id in lines.values_list("game", flat=True):
        change.news.work_of(player.id, game_id).lines = True
    notes.delete()
    studies.delete()
    lines.delete()
