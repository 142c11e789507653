"""Web Push, and Google's and Apple's push services."""
