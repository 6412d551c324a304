"""Referees logs and simulates play, for any game."""
