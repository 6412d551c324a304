"""What is printed beside the riddle cards: a module for each name that --only takes."""
