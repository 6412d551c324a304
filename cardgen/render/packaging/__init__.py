"""This package sizes and draws the boxes and sleeves that are cut out, folded and glued."""
