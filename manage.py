#!/usr/bin/env python3
"""Django's entry point in a checkout: the `kingpost` command, which also starts the private PostgreSQL."""

from config.cli import main

if __name__ == "__main__":
    main()
