"""A store keeps the user's decks, in the content/ folder or in the browser."""
