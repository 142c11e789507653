"""Serves the browser client. The client itself is in static/games/client, and talks only to the public API."""
