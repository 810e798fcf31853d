"""The practice site as static files, with our own graders running in the browser."""
