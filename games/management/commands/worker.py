from typing import Any

from django.core.management.base import BaseCommand

from games.worker.running import run


class Command(BaseCommand):
    help = "Run the worker alone: it ends overdue games, sends notifications and prunes. Any number may run."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        run()
