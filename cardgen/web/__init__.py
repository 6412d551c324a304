"""The local page shows what the pipeline gives, and decides nothing about a deck."""
