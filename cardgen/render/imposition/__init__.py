"""This places cards and pages on sheets for a home printer, or on pages and images for a print shop."""
