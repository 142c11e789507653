"""The admin's engine review."""

from config.settings.environment import number, text

STOCKFISH = text("KINGPOST_STOCKFISH", "stockfish")
ANALYSIS_SECONDS = number("KINGPOST_ANALYSIS_SECONDS", 30, least=1)
