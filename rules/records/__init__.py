"""Whole games as text: PGN and PDN, in and out."""
