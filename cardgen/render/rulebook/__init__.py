"""This package sets the rules of a game, from an editor's text to numbered pages."""
