"""Loading, checking, building and simulating a deck. The command line and the page come in here."""
