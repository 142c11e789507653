"""From ASGI to Django's synchronous views. Clients are waited for on the event loop, never on a thread."""

from config.gateway.serving import application

__all__ = ["application"]
