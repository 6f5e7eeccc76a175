"""The web page: static files that need no build, and the routes that only they use."""
