"""The Settings tab is described here, so that the page holds no rule of the games."""
