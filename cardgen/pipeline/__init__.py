"""This package loads, checks, builds and simulates a deck, for the command line and for the app."""
