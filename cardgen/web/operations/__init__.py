"""What the front end can ask for. These are plain functions, with no Flask, thread or sleep in them."""
