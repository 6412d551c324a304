"""Draws what is printed beside the riddle cards. There is a module for each name that --only takes."""
