"""The dashboard and the panels. They hold no game state."""
