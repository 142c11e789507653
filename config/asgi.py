"""The served application."""

from config.gateway import application

__all__ = ["application"]
