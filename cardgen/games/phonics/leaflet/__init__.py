"""The phonics game's leaflet."""
