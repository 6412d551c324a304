"""What the operations that start a deck are made of."""
