"""The riddle game. Start at game.py, which names each of its parts."""
