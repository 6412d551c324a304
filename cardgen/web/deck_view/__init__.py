"""What the app shows of a deck: its cards, their pictures, and the findings with their cures."""
