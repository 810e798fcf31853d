"""Self-check practice in the browser and the terminal."""
