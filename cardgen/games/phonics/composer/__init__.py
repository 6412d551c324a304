"""Composes a whole deck, and proposes single words. Start reading at cards.py."""
