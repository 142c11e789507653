"""Sends notifications."""


def tick() -> None:
    """Called once a second, on a thread that may use the database."""


def stop() -> None:
    """Called as the worker ends."""


def prune() -> None:
    """Called hourly."""
