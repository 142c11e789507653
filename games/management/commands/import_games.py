"""Imports PGN and PDN files of any size."""

import gc
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from io import BufferedReader
from pathlib import Path
from typing import Any, cast
from uuid import UUID

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import InterfaceError, OperationalError
from tqdm import tqdm

from games.errors import ErrorCode, Refused
from games.models import Player
from games.players.queries.profiles import living_player
from games.records.actions import archive, imports
from games.records.actions.unpacking import CannotUnpack, Source, unpack
from rules.records.decoding import decode, is_encoding
from rules.records.faults import Fault
from rules.records.reading import check_games
from rules.records.splitting import split_games
from rules.registry import VARIANTS

SECONDS_BETWEEN_LINES = 10
WARNINGS_SHOWN = 100
CARRY_ON = "What was imported stays; run the same command again to carry on."


class Command(BaseCommand):
    help = "Import the games of PGN or PDN files of any size. The same file again makes no duplicates."
    requires_system_checks = ()  # They would load the whole API first.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            nargs="+",
            metavar="FILE",
            help="Plain, .gz, .bz2, .xz, .zip or .eml; - for standard input.",
        )
        parser.add_argument(
            "--player", metavar="ID", help="Whose games they become. By default, a player named Archive."
        )
        parser.add_argument("--variant", choices=list(VARIANTS), help="For games whose tags name none.")
        parser.add_argument("--encoding", help="Such as koi8-u. By default it is worked out.")

    def handle(self, *args: Any, files: list[str], verbosity: int, **options: Any) -> None:
        self.encoding, self.variant = options["encoding"], VARIANTS.get(options["variant"])
        self.verbosity = verbosity
        if self.encoding and not is_encoding(self.encoding):
            raise CommandError(f"{self.encoding} is not a character set. Try one such as cp1250 or koi8-u.")
        for name in files:
            if name != "-" and (not Path(name).exists() or Path(name).is_dir()):
                raise CommandError(f"{name} is not a file.")
        self.player = _player(options["player"]) if options["player"] else archive.archive_player()
        self.counts: Counter[str] = Counter()
        self.warnings = 0
        self.started = time.monotonic()
        self.last_line = self.started - SECONDS_BETWEEN_LINES  # The first line shows that the work has begun.
        size = sum(Path(name).stat().st_size for name in files if name != "-")
        hidden = not (verbosity and self.stderr.isatty())
        self.bar = tqdm(total=size or None, unit="B", unit_scale=True, leave=False, disable=hidden)
        self.size, self.bytes_read = size, 0
        gc.freeze()  # Each batch's plies set the collector off, and it need not walk Django's objects every time.
        try:
            with self.bar:
                unread = [name for name in files if not self._import_file(name)]
        except (KeyboardInterrupt, OperationalError, InterfaceError, Refused) as error:
            raise CommandError(f"{_why_stopped(error)}. {CARRY_ON}") from None
        finally:
            gc.unfreeze()
            self._sum_up()
        if self._kept() and not options["player"]:
            self.stdout.write("To import for someone else, give --player ID.")
            if link := archive.link_to_archive():
                self.stdout.write(f"To see them, open this in a private window, once, within a day: {link}")
        if unread:
            raise CommandError(f"Not read to the end, or with no game that could be read: {', '.join(unread)}")

    def _import_file(self, name: str) -> bool:
        before, read_before, bytes_before = self._kept(), self.counts.total(), self.bytes_read
        try:
            with nullcontext(cast(BufferedReader, sys.stdin.buffer)) if name == "-" else Path(name).open("rb") as file:
                for source in unpack(file):
                    text = decode(self._pieces(source, file, bytes_before), self.encoding or source.encoding)
                    self._import(f"{name}/{source.name!r}" if source.name else name, text)
        except (CannotUnpack, OSError) as error:
            self._tell(f"{name}: {error}" + (f" ({error.__cause__})" if error.__cause__ else ""))
            return False
        if self.counts.total() == read_before:
            self._tell(f"{name}: No game was found.")
        return self._kept() > before

    def _import(self, label: str, text: Iterator[str]) -> None:
        games = check_games(split_games(text), self.variant)
        for index, result in enumerate(imports.import_in_batches(player=self.player, games=games)):
            place = f"{label}: game {index + 1} (index {index})"
            if isinstance(result, Fault):
                self.counts["refused"] += 1
                self._tell(f"{place}: {result.explain('en')}")
                continue
            self.counts["already there" if result.duplicate else "imported"] += 1
            for mend in result.mends:
                self.warnings += 1
                if self.warnings <= WARNINGS_SHOWN or self.verbosity > 1:
                    self._tell(f"{place}: warning: {mend.explain('en')}")
            if self.verbosity > 1:
                self.stdout.write(f"{index} {result.id} {result.variant} {result.ply} {result.result} {result.fen}")

    def _pieces(self, source: Source, file: BufferedReader, bytes_before: int) -> Iterator[bytes]:
        for piece in source.pieces:
            yield piece
            self._show_progress(bytes_before + file.tell() if file.seekable() else self.bytes_read + len(piece))

    def _show_progress(self, bytes_read: int) -> None:
        self.bar.set_postfix_str(self._tally(), refresh=False)
        self.bar.update(bytes_read - self.bytes_read)
        self.bytes_read = bytes_read
        if self.verbosity and self.bar.disable and time.monotonic() - self.last_line >= SECONDS_BETWEEN_LINES:
            self.last_line = time.monotonic()
            self._tell(f"{min(bytes_read / self.size, 1):.0%}: {self._tally()}" if self.size else self._tally())

    def _kept(self) -> int:
        return self.counts["imported"] + self.counts["already there"]

    def _tally(self) -> str:
        return ", ".join(f"{self.counts[kind]} {kind}" for kind in ("imported", "already there", "refused"))

    def _tell(self, line: str) -> None:
        self.bar.clear()
        self.stderr.write(line, style_func=str)

    def _sum_up(self) -> None:
        seconds = time.monotonic() - self.started
        self.stdout.write(f"Games: {self._tally()} ({seconds:.1f} s, {self.counts.total() / seconds:.0f} a second).")
        if self._kept():
            self.stdout.write(f"They belong to {self.player.name} ({self.player.id}).")
        if self.warnings:
            all_shown = self.warnings <= WARNINGS_SHOWN or self.verbosity > 1
            self.stdout.write(f"Warnings: {self.warnings}." + ("" if all_shown else " To see them all, give -v 2."))


def _why_stopped(error: BaseException) -> str:
    if isinstance(error, Refused) and error.code is ErrorCode.LIMIT_REACHED:
        return f"Less than {settings.MIN_FREE_DISK_MB} MB of disk is free (KINGPOST_MIN_FREE_DISK_MB)"
    if isinstance(error, Refused):
        return "The player was erased"
    return "Interrupted" if isinstance(error, KeyboardInterrupt) else f"The database failed: {str(error).strip()}"


def _player(text: str) -> Player:
    try:
        player = living_player(UUID(text))
    except ValueError:
        player = None
    if player is None:
        raise CommandError(f"No player has the id {text}. Ids are shown in the admin, and by GET /api/v1/me.")
    return player
