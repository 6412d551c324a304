"""The phonics game."""
