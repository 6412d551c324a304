"""The riddle game's checks, which game.py runs."""
