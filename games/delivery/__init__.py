"""News leaves the server here. Only the worker calls it."""
