"""The riddle game's rulebook."""
