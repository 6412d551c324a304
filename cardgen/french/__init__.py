"""The French language: letters, typography and words. Knows no game."""
