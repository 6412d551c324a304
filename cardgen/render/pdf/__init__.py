"""This package turns pages of shapes into PDF, in RGB or for a press, and PDF into PNG."""
