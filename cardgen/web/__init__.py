"""The app: one set of operations and one front end, served by Flask or run inside a browser."""
