"""HTTP and WebSocket over `tables`, and the built web app."""
