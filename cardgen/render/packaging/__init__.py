"""Boxes and sleeves to cut out, fold and glue: their geometry, their sizes and their artwork."""
