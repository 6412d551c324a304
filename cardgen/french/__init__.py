"""Facts about French letters, typography and words. This package knows nothing about the games."""
