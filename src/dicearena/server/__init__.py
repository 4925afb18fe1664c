"""HTTP and WebSocket over `hosting` and `club`, and the built web app."""
