"""The local proofing page. It shows what the pipeline gives, and decides nothing about a deck."""
