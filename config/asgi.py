"""The served application."""

from typing import Any

from config import gateway
from games.api.pulse import Pulse
from games.events import nudge


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await _live(receive, send)
    else:
        await gateway.application(scope, receive, send)


async def _live(receive: Any, send: Any) -> None:
    await receive()
    pulse = Pulse()
    pulse.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    pulse.stop()
    nudge.close()
    await send({"type": "lifespan.shutdown.complete"})
