"""The board: its graph, which the rules walk, and its drawing. Importing the first loads no font."""
