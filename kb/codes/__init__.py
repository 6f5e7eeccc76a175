"""The numbers in a log that carry meaning."""
