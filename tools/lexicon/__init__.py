"""Rebuilds the two dictionaries of cardgen/french/data from their sources."""
