"""This package prints part of a deck, and records what is in the box."""
