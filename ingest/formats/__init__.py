"""Files in any supported format to messages."""
