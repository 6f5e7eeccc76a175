"""The front doors: the command line, the REST API and the web page."""
