"""Works out what a class has been taught, and so which words it can read."""
