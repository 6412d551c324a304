"""The games, and what a game must provide."""
