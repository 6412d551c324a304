"""Cards and pages onto paper: sheets for a home printer, pages and images for a shop."""
