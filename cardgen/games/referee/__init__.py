"""Refereeing and simulating, for any game."""
